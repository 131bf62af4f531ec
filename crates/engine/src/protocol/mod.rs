//! What passes between a game and its player: commands in, events out.

mod command;
mod event;
mod seen;
mod setup;
mod tile;

pub use crate::rules::Slot;
pub use command::{Command, Quality, Rummage, Verb, WizardCommand};
pub use event::{Alteration, Antic, Event, Means, Refusal, Risk, Touch, WizardReport};
pub use seen::{
    Appearance, Cause, Details, Ending, Fate, Glimpse, Hunger, ItemView, Question, Task, Who,
};
pub use setup::{Bones, Setup};
pub use tile::{Drawn, Tile};
