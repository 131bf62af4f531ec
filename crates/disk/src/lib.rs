//! Yendor's files on a disk: the [`Disk`] store, and safe reading and writing of the files that
//! players name.
//!
//! This is the inside of Yendor's programs, and not a supported API.

// From the bottom up: each module uses only those listed before it.
mod reading;

mod replacing;

mod store;

pub use reading::{decode, read, read_stream};
pub use replacing::{clear_temporary_files, folder_of, replace_with, replaceable};
pub use store::Disk;
