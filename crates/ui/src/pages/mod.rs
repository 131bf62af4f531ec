//! Things to read that take more than a line.

mod endings;
mod help;
mod lists;
mod morgue;
mod post;
mod scores;

pub use endings::mock_tombstone;
pub(crate) use endings::{epitaph, final_pack, tombstone, victory};
pub(crate) use help::{explain_glyph, help};
pub(crate) use lists::{discoverable, discoveries, history_rows, kind_key, kind_odds};
pub use morgue::morgue;
pub(crate) use post::post_notice;
pub use scores::{ScoreOutcome, ScoreRow, ScoreTable};
