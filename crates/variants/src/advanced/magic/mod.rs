//! Magical items, and the arts that borrow their effects.

mod artifacts;
mod misc;
mod potions;
mod rings;
mod schools;
mod scrolls;
mod sticks;

pub use artifacts::ARTIFACTS;
pub use misc::MISC;
pub use potions::POTIONS;
pub use rings::RINGS;
pub use schools::SCHOOLS;
pub use scrolls::SCROLLS;
pub use sticks::STICKS;
