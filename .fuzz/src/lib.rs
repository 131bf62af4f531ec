//! What the fuzz targets share: samples to edit, and what must hold of a file that is accepted.

mod forge;
mod play;
mod readers;

pub use forge::{Sample, read_sample};
pub use play::{draw, play, play_briefly};
pub use readers::{Readers, pick};
