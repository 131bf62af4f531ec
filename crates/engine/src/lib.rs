#![allow(clippy::disallowed_methods, clippy::pedantic)]
//! The mechanisms of the Yendor games.
//!
//! A [`Game`] is a value made from a [`Ruleset`](rules::Ruleset) and a [`Setup`]. Give it a
//! [`Command`] and it returns the [`Event`]s that the hero perceived; its [`View`] shows what he
//! knows. It does no I/O, reads no clock, and never knows which version of Rogue it is playing.
//!
//! The crate `yendor-variants` has the rule sets, and an example. What these pages show is
//! supported in every later release; hidden items and this crate's features are not.

// From the bottom up: each module uses only those listed before it.
mod base;

pub mod rules;

mod protocol;

#[cfg_attr(feature = "scenario", allow(missing_docs, reason = "only tests reach it"))]
mod world;

mod sight;

mod generate;

mod vitals;

mod notice;

mod combat;

mod travel;

mod magic;

mod monsters;

mod actions;

mod time;

mod view;

mod game;

#[doc(hidden)]
pub mod trials;

#[cfg(feature = "scenario")]
#[doc(hidden)]
pub mod scenario;

pub use base::{Amount, Chance, Dice, Direction, HEIGHT, Pos, Rect, WIDTH};
#[doc(hidden)]
pub use base::{CellSet, Grid, TEXT_LIMIT, clean_text};
#[doc(hidden)]
pub use game::{DormantLevel, LevelSnapshot};
pub use game::{Game, RestoreError, Snapshot};
pub use protocol::{
    Alteration, Antic, Appearance, Bones, Cause, Command, Details, Drawn, Ending, Event, Fate,
    Glimpse, Hunger, ItemView, Means, Quality, Question, Refusal, Risk, Rummage, Setup, Slot, Task,
    Tile, Touch, Verb, Who, WizardCommand, WizardReport,
};
pub use view::{
    Character, KnownLevel, MenuEntry, MonsterView, Odds, Repertoire, Sense, Status, View,
};
pub use world::{CreatureId, MAX_DEPTH};
