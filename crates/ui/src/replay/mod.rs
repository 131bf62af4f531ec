//! Watching recorded games, as they were stored.

mod asciicast;
mod source;
mod viewer;

pub use asciicast::write_asciicast;
pub use source::{ReplayFrame, ReplaySource};
pub use viewer::Viewer;
