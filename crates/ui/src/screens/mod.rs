//! Whatever can be open over the map, each a small type with its own state.
//!
//! A screen reads a [`Context`] and changes nothing but itself. For an input it returns a
//! [`Transition`], and for the eye a [`Panel`](crate::panel::Panel).

mod base;

pub mod page;
pub mod prompts;

mod departure;

pub mod journeys;

mod allocation;
mod cursor;
mod ending;
mod glimpse;
mod options;

pub mod lists;

mod main_action;
mod map;
pub mod questions;

pub use base::{
    Change, Context, Extent, FollowUp, Intent, LastOrder, Measure, Pointer, Role, Stack,
    Transition, Unpaged,
};
pub use cursor::{Cursor, Purpose};
pub use departure::Departure;
pub use ending::{Ending, morgue_page, share_page};
pub use glimpse::Glimpse;
pub use main_action::{main_action, main_order};
pub use map::Map;
pub use options::OptionsScreen;
