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

/// Defines a function that copies a table, with `changed` in place of the entries of the same names.
macro_rules! amender {
    ($name:ident, $entry:ident) => {
        pub const fn $name<const N: usize>(table: &[$entry], changed: &[$entry]) -> [$entry; N] {
            let mut copy = joined(table, &[]);
            let mut next = 0;
            while next < changed.len() {
                copy[$entry::place_in(table, changed[next].name)] = changed[next];
                next += 1;
            }
            copy
        }
    };
}
amender!(amended, ItemKind);
amender!(amended_species, Species);

/// One list and then another.
pub const fn joined<T: Copy, const N: usize>(first: &[T], second: &[T]) -> [T; N] {
    let mut both = [first[0]; N];
    let (head, tail) = both.split_at_mut(first.len());
    head.copy_from_slice(first);
    tail.copy_from_slice(second);
    both
}

/// One set with another added.
macro_rules! plus {
    ($set:expr, $more:expr) => {{
        let (set, more) = ($set, $more);
        enumset::enum_set_union!(set, more)
    }};
}
pub(super) use plus;
