//! Scores: their files, and the tables that show them.

mod boards;
mod files;

pub use boards::score_boards;
pub(crate) use boards::{boards_after, career};
pub(crate) use files::ScoreFiles;
