//! Spells, prayers and chants. Each works the effects of an item, and goes by its name.

use super::potions::POTIONS;
use super::scrolls::SCROLLS;
use super::sticks::STICKS;
use crate::advanced::powers::{AGE, MISSILE};
use crate::table::*;

pub const SCHOOLS: [&[Spell]; 3] = [SPELLS, PRAYERS, CHANTS];

const fn plain(table: &[ItemKind], name: &'static str, cost: i32) -> Spell {
    Spell { name, cost, effects: ItemKind::from_table(table, name).magic.effects }
}

const fn blessed(table: &[ItemKind], name: &'static str, cost: i32) -> Spell {
    let effects = ItemKind::from_table(table, name).magic.if_blessed;
    Spell { name, cost, effects: effects.expect("the item has a blessed form") }
}

const SPELLS: &[Spell] = &[
    plain(POTIONS, "magic detection", 3),
    plain(SCROLLS, "identify", 5),
    blessed(SCROLLS, "light", 7),
    plain(SCROLLS, "remove curse", 7),
    plain(SCROLLS, "monster confusion", 10),
    Spell { name: "magic missile", cost: 15, effects: &[MISSILE] },
    plain(SCROLLS, "teleportation", 20),
    plain(SCROLLS, "sleep", 20),
    plain(POTIONS, "flying", 20),
    plain(POTIONS, "see invisible", 20),
    plain(STICKS, "cold", 25),
    plain(STICKS, "lightning", 25),
    plain(STICKS, "fire", 25),
    plain(POTIONS, "haste self", 30),
    plain(STICKS, "cancellation", 30),
    plain(POTIONS, "phasing", 40),
    plain(SCROLLS, "hold monster", 50),
    blessed(STICKS, "charging", 55),
    plain(SCROLLS, "protection", 60),
    Spell {
        name: "enchantment",
        cost: 70,
        effects: &[AGE, Effect::Alter { purpose: Purpose::Enchant, potency: 1 }],
    },
];

const PRAYERS: &[Spell] = &[
    plain(POTIONS, "monster detection", 3),
    plain(POTIONS, "magic detection", 7),
    blessed(SCROLLS, "light", 10),
    plain(SCROLLS, "remove curse", 15),
    plain(POTIONS, "healing", 20),
    plain(POTIONS, "food detection", 24),
    plain(SCROLLS, "trap finding", 26),
    plain(SCROLLS, "cure disease", 27),
    blessed(STICKS, "paralyzation", 30),
    plain(SCROLLS, "magic mapping", 31),
    plain(POTIONS, "clear thought", 32),
    blessed(STICKS, "fear", 33),
    plain(POTIONS, "see invisible", 35),
    plain(POTIONS, "restore abilities", 40),
    plain(POTIONS, "phasing", 43),
    plain(SCROLLS, "teleportation", 45),
    blessed(STICKS, "curing", 50),
    plain(STICKS, "drain life", 50),
];

const CHANTS: &[Spell] = &[
    plain(POTIONS, "magic detection", 3),
    plain(POTIONS, "monster detection", 3),
    blessed(SCROLLS, "light", 7),
    plain(SCROLLS, "monster confusion", 10),
    plain(SCROLLS, "magic mapping", 10),
    plain(POTIONS, "food detection", 15),
    plain(POTIONS, "healing", 20),
    plain(SCROLLS, "cure disease", 25),
    blessed(POTIONS, "flying", 27),
    blessed(POTIONS, "fire resistance", 30),
    blessed(POTIONS, "cold resistance", 30),
    blessed(POTIONS, "lightning protection", 30),
    plain(SCROLLS, "hold monster", 35),
    blessed(STICKS, "curing", 40),
    plain(POTIONS, "phasing", 45),
    blessed(SCROLLS, "charm monster", 50),
];
