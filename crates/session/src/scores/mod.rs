//! Scores: their files, and the tables that show them.

mod boards;
mod files;

pub(crate) use boards::boards_after;
pub use boards::score_boards;
pub(crate) use files::ScoreFiles;
