//! Yendor's interface, shared by the terminal and the browser.
//!
//! An [`App`] turns [`Input`] into commands for its game, and draws what the hero knows into a
//! ratatui `Buffer`. It has no clock and does no I/O: what needs either is a [`Request`] to its
//! host, or waits for [`App::tick`].
//!
//! This is the inside of Yendor's programs, and not a supported API.

#![doc(hidden)]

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

mod keeping;

pub use app::{App, Context, Demo, Request, SavedGame};
pub use draw::{Lens, Picture, Sight, Vista};
pub use input::{Controls, Input, Key, KeyCode, Keys, KeysError, Mouse, Stance, parse_keys};
pub use keeping::{
    Keeper, Source, boards_after, recovered_history, replay_of, score_boards, summary,
};
pub use pages::{Outcome, ScoreList, ScoreRow, mock_tombstone, morgue};
pub use replay::{Viewer, write_asciicast};
pub use settings::{SettingChange, Settings, Warning};
pub use style::{ColorDepth, Cue, Display, Ink, Manner, Spot, Theme, repaint};
pub use words::{History, Message, item_line, killer};
