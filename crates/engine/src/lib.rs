//! The mechanisms of the Yendor games.
//!
//! A [`Game`] is a value made from a [`Ruleset`](rules::Ruleset) and a [`Setup`]. Give it a
//! [`Command`] and it returns the [`Event`]s that the hero perceived; its [`View`] shows what he
//! knows. It does no I/O, reads no clock, and never knows which version of Rogue it is playing.
//!
//! The crate `yendor-variants` has the rule sets, and an example. Later releases keep the
//! part that `docs/rust.md` lists.

// From the bottom up: each module uses only those listed before it.
mod base;

pub mod rules;

mod protocol;

#[cfg_attr(feature = "scenario", allow(missing_docs, reason = "only tests reach it"))]
mod world;

mod prelude;

mod sight;

mod generate;

mod vitals;

mod awareness;

mod combat;

mod movement;

mod effects;

mod ai;

mod actions;

mod schedule;

mod view;

mod imagine;

mod game;

pub mod trials;

#[cfg(feature = "scenario")]
pub mod scenario;

pub use base::{
    Amount, CellSet, Chance, Dice, Direction, Grid, HEIGHT, Pos, Rect, TEXT_LIMIT, WIDTH,
    clean_text, prefetch,
};
pub use game::{DormantLevel, Game, LevelSnapshot, RestoreError, Snapshot};
pub use imagine::Verdict;
pub use protocol::{
    Alteration, Appearance, Args, Bones, Cause, Clues, Command, ContainerCommand, Details, Drawn,
    Ending, Event, Fate, Glimpse, Hunger, ItemView, Means, MonsterAction, Quality, Question,
    Refusal, Risk, Setup, Sign, Slot, Start, StartError, StartPart, Task, Tile, Touch, Trial, Verb,
    Who, WizardCommand, WizardReport,
};
pub use view::{
    Character, Guess, Handling, KnownLevel, KnownPet, Matchup, MenuEntry, MonsterView, Odds,
    Recovery, Repertoire, Sense, Status, View, Ware,
};
pub use world::{CreatureId, MAX_DEPTH};
