//! Watching recorded games. It shows what was stored, and never consults the rules.

mod asciicast;
mod footage;
mod viewer;

pub use asciicast::write_asciicast;
pub use footage::{ReplayFrame, ReplaySource};
pub use viewer::Viewer;
