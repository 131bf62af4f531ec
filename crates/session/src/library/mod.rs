//! Everything that a player has stored.

mod deleting;
mod finding;
mod finishing;
mod last_ending;
mod stored_game;

use std::io;
use std::rc::Rc;

use jiff::Timestamp;
use yendor_record::{GameInfo, ScoreList};
use yendor_ui::{Career, SettingChange, Settings, Warning};
use yendor_variants::Variant;
use yendor_variants::interface::Setting;

pub(crate) use finishing::Finished;
pub use finishing::FinishedFiles;
pub use stored_game::StoredGame;
pub(crate) use stored_game::recovered_history;

use crate::config::Config;
use crate::folder::Folder;
use crate::host::Host;
use crate::scores::{ScoreFiles, career};
use crate::store::{Store, paths};

/// A player's games, scores and settings.
///
/// What goes wrong with one of them does not stop the rest from being used. It becomes a
/// [notice](Self::take_notices).
pub struct Library {
    pub(crate) store: Rc<dyn Store>,
    pub(crate) host: Rc<dyn Host>,
    notices: Vec<String>,
}

/// Why something cannot be done in the library.
#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    /// Another process has the game that this sums up.
    #[error("another yendor is already playing that game ({0})")]
    InUse(String),
    /// It has been finished or moved since it was listed.
    #[error("that game is no longer there")]
    Gone,
    /// An option cannot have that value.
    #[error("{0}")]
    BadValue(Warning),
    /// The store failed.
    #[error(transparent)]
    Store(#[from] io::Error),
}

impl Library {
    /// The library in a store. Nothing is read or written yet.
    pub fn new(store: Rc<dyn Store>, host: Rc<dyn Host>) -> Self {
        Self { store, host, notices: Vec::new() }
    }

    /// What the player should be told, since this was last called.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(crate) fn tell(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Whether no game has been played here yet.
    pub fn is_unused(&self) -> bool {
        let is_empty = |folder| self.store.list(folder).is_ok_and(|names| names.is_empty());
        [paths::GAMES, paths::DELETED, paths::MORGUE].into_iter().all(is_empty)
    }

    /// The settings for a variant, and a warning for each entry that was skipped.
    pub fn settings(&self, variant: Variant) -> (Settings, Vec<String>) {
        self.settings_from(variant, Config::read(&*self.store))
    }

    /// The same, with another file in place of the player's own.
    pub fn settings_from(&self, variant: Variant, config: Config) -> (Settings, Vec<String>) {
        let (settings, warnings) = self.host.settings(variant, &config.text);
        (settings, config.fault.into_iter().chain(warnings).collect())
    }

    /// The settings for a game whose hero has a name already.
    pub(crate) fn settings_for(&self, game: &GameInfo) -> (Settings, Vec<String>) {
        let (mut settings, warnings) = self.settings(game.variant);
        if !self.host.renames_hero() {
            let _ = settings.set("name", &game.name);
        }
        (settings, warnings)
    }

    pub(crate) fn keep_setting(&self, change: &SettingChange) -> io::Result<()> {
        Config::keep(&*self.store, change)
    }

    /// Sets the `name` option, for the games that are begun from now on.
    pub fn keep_name(&mut self, name: &str) -> Result<(), LibraryError> {
        let (change, notice) =
            SettingChange::read(Setting::Name, name).map_err(LibraryError::BadValue)?;
        self.keep_setting(&change)?;
        if let Some(notice) = notice {
            self.tell(format!("Your {notice}."));
        }
        Ok(())
    }

    /// The scores that these settings show.
    pub fn scores(&mut self, settings: &Settings) -> io::Result<ScoreList> {
        self.score_files(settings).read()
    }

    /// The player's own record. Those who share a score file with him are no part of it.
    pub fn career(&mut self) -> io::Result<Career> {
        let mut files =
            ScoreFiles { store: &*self.store, shared: None, notices: &mut self.notices };
        Ok(career(&files.read_own()?))
    }

    fn score_files(&mut self, settings: &Settings) -> ScoreFiles<'_> {
        let shared = settings.score().and_then(|named| self.host.shared_scores(named));
        ScoreFiles { store: &*self.store, shared, notices: &mut self.notices }
    }

    /// A moment on the player's own clock, such as `2027-01-31 18:05`.
    pub fn local_time(&self, moment: Timestamp) -> String {
        let time = self.host.utc_offset(moment).to_datetime(moment);
        let date = format!("{:04}-{:02}-{:02}", time.year(), time.month(), time.day());
        format!("{date} {:02}:{:02}", time.hour(), time.minute())
    }

    pub(crate) fn folder(&self, parent: &str, name: &str) -> Folder {
        Folder::new(self.store.clone(), format!("{parent}/{name}"))
    }
}
