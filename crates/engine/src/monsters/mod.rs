//! What monsters do with their moves, and how new ones come.

mod acting;
mod steering;
mod wanderers;

pub use acting::move_monsters;
pub use wanderers::{start_wanderer_clock, tick_wanderer_clock};
