//! The parts of the interface's state. None of them knows the `App` that holds it.

mod allocation;
mod animation;
mod cursor;
mod field;
mod host;
mod menu;
mod mode;
mod options;
mod order;
mod page;
mod prompt;
mod text_prompt;

pub use allocation::Allocation;
pub use animation::AnimationFrame;
pub use cursor::{Aim, Cursor};
pub use field::Field;
pub use host::{Context, GameList, Request, SavedGame};
pub use menu::{Branch, Choice, Entry, Menu, MenuKind, letters};
pub use mode::Mode;
pub use options::OptionsScreen;
pub use order::{FollowUp, Order};
pub use page::{EndingStage, Page, Topic};
pub use prompt::{Help, Prompt};
pub use text_prompt::{Purpose, TextPrompt};
