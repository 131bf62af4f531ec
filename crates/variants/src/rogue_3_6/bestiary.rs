use yendor_engine::rules::Check::{All, FrozenFor, Starving};
use yendor_engine::rules::Trait::*;

use crate::rogue_5_2::RULES as LATER;
use crate::rogue_5_4::powers::confusing_gaze;
use crate::table::*;

const fn later(name: &str) -> Species {
    Species::from_table(LATER.monsters.species, name)
}

/// Its stare can last until the hero starves.
const STARE: [Effect; 4] = joined(
    later("floating eye").powers[0].effects,
    &[when(All(&[FrozenFor(100), Starving]), &[harm(HitPoints::All)])],
);
const GAZE: Power = confusing_gaze!(Amount::between(20, 39)).innate(true);

/// In the order in which they are met.
pub const SPECIES: &[Species] = &[
    later("kobold"),
    later("jackal"),
    later("bat"),
    later("snake").xp(3),
    later("hobgoblin"),
    later("floating eye").powers(&[touch("transfixing stare", &STARE)]),
    later("giant ant").xp(10),
    later("orc").traits(set!()),
    later("zombie").xp(7),
    later("gnome").xp(8),
    later("leprechaun"),
    later("centaur"),
    later("rust monster").xp(25),
    later("quasit").xp(35),
    later("nymph").xp(40),
    later("yeti"),
    later("troll").xp(55).traits(set!(Mean | Sedentary | Regenerates)),
    later("wraith"),
    later("violet fungi").xp(85),
    later("invisible stalker"),
    later("xorn").xp(120),
    later("umber hulk").xp(130).powers(&[GAZE]),
    later("mimic").xp(140),
    later("vampire").xp(380).traits(set!(Mean | Regenerates)).powers(&[]),
    later("dragon").xp(9000).traits(set!(GuardsGold | Sedentary)).resists(set!()).powers(&[]),
    later("purple worm").xp(7000).traits(set!(Sedentary)),
];
