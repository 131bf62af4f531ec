//! The level as a place to walk: what each cell costs, and the cheapest ways across.

mod chart;
mod frontier;
mod mask;
mod paths;
mod prospects;

pub use chart::{Chart, Footing};
pub use frontier::{is_unknown, unseen_from};
pub use paths::{Paths, STEP};
pub use prospects::{Prospects, ninth};
