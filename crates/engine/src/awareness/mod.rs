//! How monsters come to notice the hero: wake checks, gazes and the choice of a target.

mod gaze;
mod targets;
mod waking;

pub use targets::{admit, admit_new_level, admit_wanderer, choose_target, rouse, rouse_all, wake};
pub use waking::{
    Vantage, check_neighbours, check_newcomers, check_room, enter_room, on_landing,
    on_sight_changed,
};
