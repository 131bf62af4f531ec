//! What things look like: inks that say what a cell means, and themes that colour them.

mod ink;
mod text;
mod theme;

pub use ink::{Ink, Spot};
pub(crate) use text::{Row, Span, clip, pad, width, wrap};
pub use theme::Theme;
