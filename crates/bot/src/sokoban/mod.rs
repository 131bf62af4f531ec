//! A Sokoban solver. It is given cells, and knows nothing of any layout.

// From the bottom up: each module uses only those listed before it.
mod puzzle;

mod board;

mod search;

pub use puzzle::{Push, Puzzle};
pub use search::solve;
