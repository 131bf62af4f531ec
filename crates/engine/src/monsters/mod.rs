//! What monsters do with their moves, and how new ones come.

mod acting;
mod pathing;
mod pets;
mod stalking;
mod steering;
mod tactical;
mod wanderers;

pub use acting::move_monsters;
pub use pets::{adopt, tend_pets};
pub use tactical::advance_monsters;
pub use wanderers::{WANDERER_INTERVAL, send_wanderer, start_wanderer_clock, tick_wanderer_clock};
