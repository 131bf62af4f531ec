//! What all screens have in common.

mod context;
mod intent;
mod screen;
mod stack;
#[cfg(test)]
pub mod testing;

pub use context::{Context, Extent, LastOrder, Measure, Unpaged};
pub use intent::{FollowUp, Intent};
pub use screen::{Change, Pointer, Role, Screen, Sequel, Transition, click_away};
pub use stack::Stack;
