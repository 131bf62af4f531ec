//! What is kept between visits: unfinished games, scores, settings and the files of finished games.

mod folder;
mod library;
mod shelf;

pub(crate) use folder::Folder;
pub use shelf::{File, Shelf};
