//! The level as a place to walk: what each cell costs, the cheapest ways across, and where secrets
//! are likely.
//!
//! It reads only a [`View`](yendor_engine::View). The pilot's errands and the bot each steer one
//! [`Navigator`].

// From the bottom up: each module uses only those listed before it.
mod frontier;
mod lookout;
mod mask;

mod chart;

mod paths;
mod prospects;

mod navigator;

pub use chart::{Chart, Footing};
pub use frontier::{is_unknown, unseen_from};
pub use lookout::{Lookout, is_best_left_alone, is_in_flight, is_pet, is_statue};
pub use navigator::{Navigator, step_onto};
pub use paths::{Paths, STEP};
pub use prospects::sector;
