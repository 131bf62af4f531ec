//! Yendor's interface, shared by the terminal and the browser.
//!
//! An [`App`] turns [`Input`] into commands for its game, and draws what the hero knows into a
//! ratatui `Buffer`. It has no clock and does no I/O: what needs either is a [`Request`] to its
//! host, or waits for [`App::tick`].
//!
//! This is the inside of Yendor's programs, and not a supported API.

// From the bottom up: each module uses only those listed before it.
mod style;

mod input;

mod settings;

mod words;

mod guide;

mod pages;

mod draw;

mod app;

mod replay;

pub use app::{App, Context, Demo, GameList, Request, SavedGame};
pub use draw::{Picture, PixelMap, Sight, Viewport};
pub use input::{Controls, Input, Key, KeyCode, Keys, KeysError, Mouse, Stance, parse_keys};
pub use pages::{ScoreOutcome, ScoreRow, ScoreTable, mock_tombstone, morgue};
pub use replay::{ReplayFrame, ReplaySource, Viewer, write_asciicast};
pub use settings::{SettingChange, Settings, Warning};
pub use style::{ColorDepth, Cue, Display, Ink, MapStyle, Spot, Theme, repaint};
pub use words::{
    History, Message, deeds, habits, item_deeds, item_line, killer, narrate, with_article,
};
