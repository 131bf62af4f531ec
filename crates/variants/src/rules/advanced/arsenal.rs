use yendor_engine::rules::{Armory, Relic, RelicPower, Rider};

use crate::rules::table::d;

#[rustfmt::skip]
pub const ARMORY: Armory = Armory {
    ammunition: &[("crossbow bolt", 10), ("arrow", 60), ("rock", 30)],
    weapons: &[
        "dagger", "dart", "battle axe", "mace", "long sword", "pike", "halberd", "spetum",
        "bardiche", "trident", "bastard sword", "two-handed sword",
    ],
    daggers: "dagger",
    thrown: &["crossbow bolt", "arrow", "spear", "dagger", "rock", "dart"],
    wielded: &[
        "two-handed sword", "bastard sword", "trident", "bardiche", "halberd", "spetum", "pike",
        "long sword", "mace", "battle axe", "dagger", "spear",
    ],
    relics: RELICS,
};

#[rustfmt::skip]
const RELICS: &[Relic] = &[
    Relic { swings: &[d(1, 4).plus(1); 2], pluses: (6, 6), needs_finesse: true, ..Relic::new("Daggers of Musty Doit") },
    Relic { swings: &[d(3, 6); 3], pluses: (3, 3), riders: &[(1, Rider::Hold), (2, Rider::Confuse)], ..Relic::new("Flail of Yeenoghu") },
    Relic { swings: &[d(3, 10)], pluses: (3, 3), ..Relic::new("Morning Star of Hruggek") },
    Relic { swings: &[d(3, 6); 2], pluses: (5, 5), riders: &[(1, Rider::Drain)], thrown: Some(&[d(1, 6); 2]), ..Relic::new("Axe of Aklad") },
    Relic { swings: &[d(0, 0)], riders: &[(0, Rider::Slay)], ..Relic::new("Wand of Orcus") },
    Relic { swings: &[d(1, 8)], pluses: (2, 2), power: Some(RelicPower::Missile), ..Relic::new("Staff of Ming") },
    Relic { swings: &[d(2, 8).plus(1)], power: Some(RelicPower::Bolt), ..Relic::new("Rod of Asmodeus") },
    Relic { power: Some(RelicPower::Terrify), ..Relic::new("Horn of Geryon") },
    Relic { power: Some(RelicPower::Lull), ..Relic::new("Mandolin of Brian") },
    Relic { power: Some(RelicPower::Stun), ..Relic::new("Cloak of Emori") },
    Relic { scrolls: d(4, 3), ..Relic::new("Quill of Nagrom") },
    Relic { petrifies: true, ..Relic::new("Eye of Vecna") },
];
