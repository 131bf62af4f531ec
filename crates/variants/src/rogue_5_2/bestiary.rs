use yendor_engine::rules::Effect::{ChangeMaxHp, Grip, Only, StealItem, Tell, Unless};
use yendor_engine::rules::Trait::*;

use crate::rogue_5_4::RULES as LATER;
use crate::rogue_5_4::powers::{LIFE_DRAINS, RUSTS, VENOMOUS_STING, confusing_gaze};
use crate::table::*;

const fn later(name: &str) -> Species {
    Species::from_table(LATER.monsters.species, name)
}

#[rustfmt::skip]
const TRANSFIXES: Power = touch("transfixing stare", &[
    Unless(Check::Is(Condition::Blind)),
    either(Check::Is(Condition::Frozen), &[], &[Tell("The stare of {it} holds you still.")]),
    stun(Amount::between(2, 3)),
]);
#[rustfmt::skip]
const DRAINS_LIFE: Power = touch("life drain", &[Only(chance(30, 100)), LIFE_DRAINS, ChangeMaxHp(Amount::roll(1, 5).times(-1))]);
const CONFUSING_GAZE: Power = confusing_gaze!(Amount::between(18, 21).plus_below(20));

/// In the order in which they are met.
#[rustfmt::skip]
pub const SPECIES: &[Species] = &[
    monster('K', "kobold",             1,  7, &[d(1, 4)]).xp(1).traits(set!(Mean)),
    monster('J', "jackal",             1,  7, &[d(1, 2)]).xp(2).traits(set!(Mean)),
    later("bat").traits(set!(Flits)),
    later("snake"),
    later("hobgoblin"),
    monster('E', "floating eye",       1,  9, &[d(0, 0)]).xp(5).traits(set!(Sedentary | Silent)).powers(&[TRANSFIXES]),
    monster('A', "giant ant",          2,  3, &[d(1, 6)]).xp(9).traits(set!(Mean)).powers(&[VENOMOUS_STING]),
    later("orc"),
    later("zombie"),
    monster('G', "gnome",              1,  5, &[d(1, 6)]).xp(7).loot(10),
    later("leprechaun"),
    later("centaur").swings(&[d(1, 6), d(1, 6)]).xp(15),
    monster('R', "rust monster",       5,  2, &[d(0, 0), d(0, 0)]).xp(20).traits(set!(Mean)).powers(&[RUSTS]),
    monster('Q', "quasit",             3,  2, &[d(1, 2), d(1, 2), d(1, 4)]).xp(32).loot(30).traits(set!(Mean)),
    later("nymph").powers(&[touch("item theft", &[StealItem { bundles: true }])]),
    later("yeti"),
    later("troll"),
    later("wraith"),
    monster('F', "violet fungi",       8,  3, &[d(0, 0)]).xp(80).traits(set!(Mean | Sedentary | Rooted | Crushes)).powers(&[touch("grip", &[Grip])]),
    monster('I', "invisible stalker",  8,  3, &[d(4, 4)]).xp(120).traits(set!(Drifts | Invisible)),
    monster('X', "xorn",               7, -2, &[d(1, 3), d(1, 3), d(1, 3), d(4, 6)]).xp(190).traits(set!(Mean)),
    monster('U', "umber hulk",         8,  2, &[d(3, 4), d(3, 4), d(2, 5)]).xp(200).loot(40).traits(set!(Mean)).powers(&[CONFUSING_GAZE]),
    monster('M', "mimic",              7,  7, &[d(3, 4)]).xp(100).loot(30).traits(set!(Sedentary | Mimics)),
    later("vampire").powers(&[DRAINS_LIFE]),
    monster('P', "purple worm",       15,  6, &[d(2, 12), d(2, 4)]).xp(4000).loot(70),
    later("dragon").xp(6800),
];
