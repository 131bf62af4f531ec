//! Opening, saving and finishing games, the same in a terminal and in a browser.
//!
//! A [`Session`] is one game after another on the screen, each kept safe as it is played. A
//! [`Library`] is everything that the player has stored. Both reach the world only through a
//! [`Store`] of files and a [`Host`], so one suite of tests holds for every host.
//!
//! This is the inside of Yendor's programs, and not a supported API.

// From the bottom up: each module uses only those listed before it.
mod store;

mod host;

mod omens;

mod kind;

mod scene;

mod recording;

mod portable;

mod folder;

mod config;

mod bones;

mod scores;

mod library;

mod opening;

mod active_game;

mod session;

pub use active_game::{Kept, NotKept};
pub use config::{Config, first_garbled_line};
pub use host::Host;
pub use kind::unscored_marks;
pub use library::{FinishedFiles, Library, LibraryError, StoredGame};
pub use opening::{NewGame, Opening, Seed};
pub use portable::{Export, Occupant};
pub use recording::Recording;
pub use scene::{StoredReplay, scene_of};
pub use scores::score_boards;
pub use session::{HostRequest, Session, SessionSummary};
pub use store::{Appended, Lock, Metadata, NewEntry, Store, paths};
