//! Panels and the game in cells: where things go on a screen of any size, and putting them there.

mod canvas;
mod document;
mod form;
mod game;
mod hints;
mod layout;
mod list;
mod monuments;
mod picture;
mod popup;
mod prompt;
mod scores;
mod sidebar;
mod status;
mod tip;
mod top_line;
mod typesetter;

pub(crate) use canvas::Canvas;
pub(crate) use document::log_rows;
pub(crate) use game::{GameScreen, Unread};
pub(crate) use hints::hint_line;
pub(crate) use layout::Layout;
pub use monuments::mock_tombstone;
pub use picture::Picture;
pub(crate) use top_line::{MORE, TopLine, UNSAVED};
pub(crate) use typesetter::Typesetter;
