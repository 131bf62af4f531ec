//! The interface's side of what is stored: following an [`App`](crate::App) with a recorder, and
//! turning stored scores into tables.

mod boards;
mod keeper;
mod omens;
mod opening;

pub use boards::{boards_after, score_boards};
pub use keeper::{Keeper, recovered_history, replay_of};
pub use opening::{Source, summary};
