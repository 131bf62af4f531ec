//! Small values that know nothing of the game: places, dice and random numbers.

mod bearing;
mod cache;
mod cell_set;
mod dice;
mod geometry;
mod grid;
mod paths;
mod random;
mod search;
mod text;

pub use bearing::Bearing;
pub use cache::prefetch;
pub use cell_set::CellSet;
pub use dice::{Amount, Chance, Dice};
pub use geometry::{Direction, HEIGHT, Pos, Rect, WIDTH};
pub use grid::Grid;
pub use paths::first_step;
pub use random::{Rng, Stream};
pub use search::{Steps, flood, parts};
pub use text::{TEXT_LIMIT, clean_text, name_or_none};

/// Lets a save leave out the fields that hold nothing.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
