//! Shorthand that lets content read like the table that it came from.

use yendor_engine::Dice;
use yendor_engine::rules::{ItemKind, Species};

pub const fn d(count: u8, sides: u8) -> Dice {
    Dice::new(count, sides)
}

/// A species: letter, name, level, armour class and the dice of each swing.
pub const fn monster(
    letter: char,
    name: &'static str,
    level: i32,
    armor: i32,
    swings: &'static [Dice],
) -> Species {
    Species::new(letter, name).level(level).armor(armor).swings(swings)
}

/// A kind of item: name, odds within its class, and worth.
pub const fn item(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    ItemKind::new(name).odds(odds).worth(worth)
}
