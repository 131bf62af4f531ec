//! What things look and sound like: inks that say what a cell means, and themes that colour them.

mod cue;
mod ink;
mod spots;
mod text;
mod theme;

pub use cue::Cue;
pub use ink::{Ink, Manner, Spot};
pub(crate) use spots::{Spots, class_ink};
pub(crate) use text::{Row, clip, pad, width, wrap};
pub use theme::Theme;
