use enumset::enum_set as set;
use yendor_engine::rules::Ability::*;
use yendor_engine::rules::Species;

use super::LATER;

const fn later(name: &str) -> Species {
    Species::from_table(LATER.monsters.species, name)
}

/// In the order in which they are met.
pub const SPECIES: &[Species] = &[
    later("kobold"),
    later("jackal"),
    later("bat"),
    later("snake").xp(3),
    later("hobgoblin"),
    later("floating eye"),
    later("giant ant").xp(10),
    later("orc").abilities(set!()),
    later("zombie").xp(7),
    later("gnome").xp(8),
    later("leprechaun"),
    later("centaur"),
    later("rust monster").xp(25),
    later("quasit").xp(35),
    later("nymph").xp(40),
    later("yeti"),
    later("troll").xp(55).abilities(set!(Mean | Regenerates | Sedentary)),
    later("wraith"),
    later("violet fungi").xp(85),
    later("invisible stalker"),
    later("xorn").xp(120),
    later("umber hulk").xp(130),
    later("mimic").xp(140),
    later("vampire").xp(380).abilities(set!(Mean | Regenerates)),
    later("dragon").xp(9000).abilities(set!(GuardsGold | Sedentary)),
    later("purple worm").xp(7000).abilities(set!(Sedentary)),
];
