//! What passes between a game and its player: commands in, events out.

#![allow(missing_docs, reason = "many a name says it all")]

mod clues;
mod command;
mod event;
mod fighting;
mod refusal;
mod seen;
mod setup;
mod start;
mod tile;
mod wizard;

pub use crate::rules::{Cause, Slot};
pub use clues::{Clues, Sign, Trial};
pub use command::{Args, Command, ContainerCommand, Quality, Verb, WizardCommand};
pub use event::{Alteration, Event};
pub use fighting::{Means, MonsterAction, Touch};
pub use refusal::{Refusal, Risk};
pub use seen::{Appearance, Details, Ending, Fate, Glimpse, Hunger, ItemView, Question, Task, Who};
pub use setup::{Bones, Setup};
pub use start::{Start, StartError, StartPart};
pub use tile::{Drawn, Tile};
pub use wizard::WizardReport;
