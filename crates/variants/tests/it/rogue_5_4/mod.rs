//! Rogue 5.4, in full. The other variants are tested where they differ.

pub mod combat;
pub mod endings;
pub mod flight;
pub mod gear;
pub mod monsters;
pub mod moving;
pub mod pack;
pub mod potions;
pub mod powers;
pub mod rings;
pub mod scrolls;
pub mod sight;
pub mod sticks;
pub mod time;
pub mod traps;
pub mod wizard;

use crate::support::*;

boards!(ROGUE_5_4);
