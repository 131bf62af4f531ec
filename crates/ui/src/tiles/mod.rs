//! The small pictures of the tile view.

mod image;
mod set;
mod sheet;

pub use set::Tiles;
