//! The frame that every binary file shares: a signature, then checksummed blocks.

mod block;
mod error;
mod header;
mod packing;

pub(crate) use block::{Block, Blocks, Tag, push_block};
pub use error::ReadError;
pub(crate) use header::{END, FileKind, open, open_whole, start_file};
pub(crate) use packing::{decode, encode, interpret, pack, unpack, unpacked_size};

/// The version of the binary formats that this release writes. It reads every earlier one.
pub const FORMAT_VERSION: u32 = 2;

/// The most bytes in a save or a replay.
pub const FILE_LIMIT: usize = 64 << 20;

/// The most bytes that the blocks of one file unpack to.
pub(crate) const UNPACKED_LIMIT: usize = 256 << 20;

/// The release that is writing.
pub(crate) const RELEASE: &str = env!("CARGO_PKG_VERSION");
