//! Watching games: the bot's as it plays them, and recorded ones as they were stored.

mod asciicast;
mod demo;
mod source;
mod viewer;

pub use asciicast::write_asciicast;
pub use demo::Demo;
pub use source::{ReplayFrame, ReplaySource};
pub use viewer::Viewer;
