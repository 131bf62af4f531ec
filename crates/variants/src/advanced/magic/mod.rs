//! Magical items, and the arts that borrow their effects.

mod artifacts;
mod arts;
mod misc;
mod potions;
mod rings;
mod scrolls;
mod sticks;

pub use artifacts::ARTIFACTS;
pub use arts::ARTS;
pub use misc::MISC;
pub use potions::POTIONS;
pub use rings::RINGS;
pub use scrolls::SCROLLS;
pub use sticks::STICKS;
