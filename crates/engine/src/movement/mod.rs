//! Moving creatures about, and what the hero meets in the ground: traps and secrets.

mod arrival;
mod boulders;
mod journeys;
mod relocate;
mod search;
mod traps;

pub use arrival::{arrive, change_level, cross_border, lift};
pub use boulders::{drop_boulders, pay_allowance, remove_boulder, restart_puzzle, roll_boulder};
pub use journeys::{Passage, journey, stairs_underfoot};
pub use relocate::{move_monster, step_hero, teleport_hero, teleport_hero_to};
pub use search::{search, spot_traps};
pub use traps::{come_down, fall, spring_on_monster, spring_trap};
