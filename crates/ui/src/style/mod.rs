//! What things look and sound like: inks that say what a cell means, and themes that colour them.

mod ansi;
mod cue;
mod display;
mod few_colors;
mod ink;
mod spots;
mod text;
mod theme;

pub use ansi::repaint;
pub use cue::Cue;
pub use display::{ColorDepth, Display};
pub use ink::{Ink, MapStyle, Spot};
pub(crate) use spots::{Spots, class_ink};
pub use text::{Row, Span};
pub(crate) use text::{clip, pad, width, wrap};
pub(crate) use theme::Scheme;
pub use theme::Theme;
