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

/// The first `count` of a list.
pub const fn first<T>(count: usize, list: &'static [T]) -> &'static [T] {
    list.split_at(count).0
}

/// A copy of a table, with `changed` in place of the entries of the same names.
pub const fn amended<const N: usize>(table: &[ItemKind], changed: &[ItemKind]) -> [ItemKind; N] {
    assert!(table.len() == N, "the copy is as long as the table");
    let mut copy = [table[0]; N];
    copy.copy_from_slice(table);
    let mut next = 0;
    while next < changed.len() {
        copy[ItemKind::place_in(table, changed[next].name)] = changed[next];
        next += 1;
    }
    copy
}
