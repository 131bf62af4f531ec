//! Watching recorded games. It shows what was stored, and never consults the rules.

mod asciicast;
mod scene;
mod viewer;

pub use asciicast::write_asciicast;
pub use viewer::Viewer;
