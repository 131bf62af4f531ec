//! What monsters do with their moves, and how new ones come.
//!
//! Under either clock a monster decides on a plan by its own mind, and one executor carries it out.

mod acting;
mod chasing;
mod footwork;
mod moving;
mod pathing;
mod pets;
mod ranged;
mod ruts;
mod stalking;
mod steering;
mod tactical;
mod turns;
mod wanderers;

pub use pets::{adopt, tend_pets};
pub use turns::{advance_monsters, duration, move_monsters};
pub use wanderers::{WANDERER_INTERVAL, send_wanderer, start_wanderer_clock, tick_wanderer_clock};
