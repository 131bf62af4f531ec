//! Files on disk.

mod bones;
mod ending;
pub mod files;
mod folder;
mod home;
mod library;
pub mod portable;
mod profile;
pub mod scores;

pub use bones::BonesFolder;
pub use ending::{Remains, finish};
pub use folder::Folder;
pub use home::{Home, expand_tilde};
pub use library::{Library, StoredGame};
pub use profile::{Profile, variable};
