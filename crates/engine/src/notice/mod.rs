//! How monsters come to notice the hero: wake checks, gazes and the choice of a target.

mod targets;
mod waking;

pub use targets::{admit, choose_target, rouse, rouse_all, wake};
pub use waking::{Vantage, check_neighbours, check_room, enter_room, on_landing, on_sight_changed};
