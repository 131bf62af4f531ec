use enumset::enum_set as set;
use yendor_engine::rules::Ability::*;
use yendor_engine::rules::Species;

use super::LATER;
use crate::rules::table::{d, monster};

const fn later(name: &str) -> Species {
    Species::from_table(LATER.monsters.species, name)
}

/// In the order in which they are met.
#[rustfmt::skip]
pub const SPECIES: &[Species] = &[
    monster('K', "kobold",             1,  7, &[d(1, 4)]).xp(1).abilities(set!(Mean)),
    monster('J', "jackal",             1,  7, &[d(1, 2)]).xp(2).abilities(set!(Mean)),
    later("bat").abilities(set!(Flits)),
    later("snake"),
    later("hobgoblin"),
    monster('E', "floating eye",       1,  9, &[d(0, 0)]).xp(5).abilities(set!(Sedentary | Silent | Transfixes)),
    monster('A', "giant ant",          2,  3, &[d(1, 6)]).xp(9).abilities(set!(Mean | VenomousSting)),
    later("orc"),
    later("zombie"),
    monster('G', "gnome",              1,  5, &[d(1, 6)]).xp(7).loot(10),
    later("leprechaun"),
    later("centaur").swings(&[d(1, 6), d(1, 6)]).xp(15),
    monster('R', "rust monster",       5,  2, &[d(0, 0), d(0, 0)]).xp(20).abilities(set!(Mean | Rusts)),
    monster('Q', "quasit",             3,  2, &[d(1, 2), d(1, 2), d(1, 4)]).xp(32).loot(30).abilities(set!(Mean)),
    later("nymph"),
    later("yeti"),
    later("troll"),
    later("wraith"),
    monster('F', "violet fungi",       8,  3, &[d(0, 0)]).xp(80).abilities(set!(Mean | Sedentary | Rooted | Crushes | Grips)),
    monster('I', "invisible stalker",  8,  3, &[d(4, 4)]).xp(120).abilities(set!(Invisible | Drifts)),
    monster('X', "xorn",               7, -2, &[d(1, 3), d(1, 3), d(1, 3), d(4, 6)]).xp(190).abilities(set!(Mean)),
    monster('U', "umber hulk",         8,  2, &[d(3, 4), d(3, 4), d(2, 5)]).xp(200).loot(40).abilities(set!(Mean | ConfusingGaze)),
    monster('M', "mimic",              7,  7, &[d(3, 4)]).xp(100).loot(30).abilities(set!(Sedentary | Mimics)),
    later("vampire"),
    monster('P', "purple worm",       15,  6, &[d(2, 12), d(2, 4)]).xp(4000).loot(70),
    later("dragon").xp(6800),
];
