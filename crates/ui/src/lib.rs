//! Yendor's interface, shared by the terminal and the browser.
//!
//! An [`App`] turns [`Input`] into commands for its game. It says what the screen means as a
//! [`Presentation`], and can draw it into a ratatui `Buffer`. It has no clock and does no I/O:
//! what needs either is a [`Request`] to its host, or waits for [`App::tick`].
//!
//! This is the inside of Yendor's programs, and not a supported API.

// From the bottom up: each module uses only those listed before it.
mod grammar;
mod style;

mod input;

mod host;

mod commands;

mod keymap;

mod settings;

mod request;

pub mod panel;

mod words;

mod pages;

mod tutorial;

mod screens;

mod orders;

mod presentation;

mod tiles;

mod draw;

mod replay;

mod app;

mod demo;

pub use app::App;
pub use demo::Demo;
pub use draw::{Picture, mock_tombstone};
pub use grammar::{killer, with_article};
pub use host::{GameKind, HostContext};
pub use input::{
    Control, Controls, Device, Hint, Input, Key, KeyCode, Keys, KeysError, Mouse, Stance, Target,
    parse_keys,
};
pub use pages::morgue;
pub use panel::{Career, ScoreOutcome, ScoreRow, ScoreTable, Scores, Tally};
pub use presentation::{Banner, Blow, BlowOutcome, LogEntry, MapView, Presentation, Sight, Status};
pub use replay::{ReplayFrame, ReplaySource, Viewer, write_asciicast};
pub use request::{GameList, Playback, Request, SavedGame};
pub use settings::{SettingChange, Settings, Warning};
pub use style::{ColorDepth, Cue, Display, Ink, MapStyle, Row, Span, Spot, Theme, repaint};
pub use tiles::Tiles;
pub use tutorial::Tutorial;
pub use words::{
    History, Landmark, Message, Reporter, Sort, depths, effect_phrases, habits, item_line,
    item_phrases, narrate,
};
