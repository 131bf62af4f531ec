//! What things look like: inks that say what a cell means, and themes that colour them.

mod ink;
mod spots;
mod text;
mod theme;

pub use ink::{Ink, Spot};
pub(crate) use spots::{Spots, class_ink};
pub(crate) use text::{Row, clip, pad, width, wrap};
pub use theme::Theme;
