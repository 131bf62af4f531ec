//! Moving creatures about, and what the hero meets in the ground: traps and secrets.

mod relocate;
mod search;
mod traps;

pub use relocate::{change_level, move_monster, step_hero, teleport_hero};
pub use search::search;
pub use traps::spring_trap;
