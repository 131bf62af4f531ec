//! The formats and the recorder, through the crate's public face.

mod forgery;
mod formats;
mod play;
mod recovery;
mod scores;
