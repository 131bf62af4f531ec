//! A game that is imagined from a view.

mod checks;
mod ground;
mod likeness;
mod moments;
mod odds;

use super::*;
pub use checks::*;
pub use moments::*;
