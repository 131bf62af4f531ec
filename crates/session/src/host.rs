//! What only the program around a session knows.

use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::Offset;
use yendor_ui::{HostContext, Settings};
use yendor_variants::Variant;

use crate::store::Store;

/// The terminal program, or the page.
pub trait Host {
    /// The time.
    fn now(&self) -> Timestamp;

    /// How far the player's clock was from UTC at a moment.
    fn utc_offset(&self, moment: Timestamp) -> Offset;

    /// A number that nobody could foresee.
    fn random_u64(&self) -> u64;

    /// What the interface may do here. The session fills in what it knows itself.
    fn context(&self) -> HostContext;

    /// The settings for a variant, given the text of `config.toml`, and a warning for each entry
    /// that was skipped.
    fn settings(&self, variant: Variant, config: &str) -> (Settings, Vec<String>);

    /// Whether the player has asked that a resumed hero take the name in the settings.
    fn renames_hero(&self) -> bool {
        false
    }

    /// Whether a game's ending is [kept](crate::Opening::last_ending) until another game is opened,
    /// since the player may lose the screen without meaning to.
    fn keeps_ending(&self) -> bool {
        false
    }

    /// Where others can play, if it is a site.
    fn address(&self) -> Option<&str> {
        None
    }

    /// The store and the path in it of a score file that the player names, unless that is his own.
    fn shared_scores(&self, _named: &str) -> Option<(Rc<dyn Store>, String)> {
        None
    }
}
