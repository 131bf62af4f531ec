//! What is kept between visits: unfinished games, bones, scores, settings and the files of finished games.

mod bones;
mod folder;
mod library;
mod shelf;

pub(crate) use bones::Bones;
pub(crate) use folder::Folder;
pub use shelf::{File, Shelf};
