//! The vocabulary of the rules, and shorthand that lets content read like a table.

pub use enumset::{EnumSet, enum_set as set};
pub use yendor_engine::rules::*;
pub use yendor_engine::{Amount, Chance, Dice};

pub const fn d(count: u8, sides: u8) -> Dice {
    Dice::new(count, sides)
}

/// A species: letter, name, level, armor class and the dice of each swing.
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

pub const fn exactly(n: i32) -> Amount {
    Amount::exactly(n)
}

pub const fn chance(times: i32, out_of: i32) -> Check {
    Check::Chance(Chance::new(times, out_of))
}

pub const fn saves(against: Save) -> Check {
    Check::Saves(against.at(0))
}

pub const fn when(check: Check, then: &'static [Effect]) -> Effect {
    either(check, then, &[])
}

pub const fn either(check: Check, then: &'static [Effect], otherwise: &'static [Effect]) -> Effect {
    Effect::If { check, then, otherwise }
}

pub const fn ray(effects: &'static [Effect]) -> Effect {
    Effect::On(Targets::Ray, effects)
}

pub const AGGRAVATE: Effect = Effect::On(Targets::Level, &[Effect::Rouse]);

pub const fn dose(condition: Condition, rounds: Amount, stacking: Stacking, told: Told) -> Effect {
    Effect::Apply { condition, rounds: Some(rounds), stacking, told }
}

/// A condition for some more rounds.
pub const fn inflict(condition: Condition, rounds: Amount) -> Effect {
    dose(condition, rounds, Stacking::Extends, Told::Always)
}

/// A condition that does not run out.
pub const fn make(condition: Condition) -> Effect {
    Effect::Apply { condition, rounds: None, stacking: Stacking::Extends, told: Told::Always }
}

/// Lost turns, of which the hero is told by something else.
pub const fn stun(turns: Amount) -> Effect {
    Effect::Paralyze { turns, cause: None }
}

pub const fn helpless(cause: HelplessCause, turns: Amount) -> Effect {
    Effect::Paralyze { turns, cause: Some(cause) }
}

pub const fn points(n: i16) -> HitPoints {
    HitPoints::Roll(Dice::NONE.plus(n))
}

/// Damage from a monster, or to one.
pub const fn harm(amount: HitPoints) -> Effect {
    Effect::Harm(Damage::of(amount))
}

pub const fn hurt(amount: HitPoints, cause: Cause) -> Effect {
    Effect::Harm(Damage { cause: Some(cause), ..Damage::of(amount) })
}

/// A die for each level.
pub const fn heal(sides: i32, max_gain: i32) -> Effect {
    Effect::Heal { amount: HitPoints::PerLevel { sides }, max_gain }
}

pub const fn change(attribute: Attribute, points: i32) -> Effect {
    Effect::ChangeAttribute { attribute: Some(attribute), points: exactly(points), lasting: false }
}

pub const fn bolt(element: Element, damage: HitPoints) -> Bolt {
    Bolt { element, damage: Some(damage), effects: &[] }
}

pub const fn touch(name: &'static str, effects: &'static [Effect]) -> Power {
    Power::new(name, Trigger::Hit, effects)
}

pub const fn gaze(name: &'static str, effects: &'static [Effect]) -> Power {
    Power::new(name, Trigger::Gaze, effects)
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
pub(crate) use plus;
