//! Traps.

// From the bottom up: each module uses only those listed before it.
mod mechanism;

mod on_hero;
mod on_monsters;

pub use on_hero::{come_down, fall, spring_trap};
pub use on_monsters::spring_on_monster;
