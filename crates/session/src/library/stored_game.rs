//! An unfinished game, as it was found.

use std::io::{self, ErrorKind};
use std::time::Duration;

use jiff::Timestamp;
use yendor_record::{Damage, Recorder, Recovery, RecoveryError};
use yendor_ui::History;

use super::LibraryError;
use crate::folder::Folder;
use crate::kind::unscored_marks;
use crate::portable::{Export, GameProgress};
use crate::scene::message_of;

/// A process that has just been told to end needs a moment to save.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

/// An unfinished game, as it was found.
pub struct StoredGame {
    pub(crate) folder: Folder,
    /// Its latest good state.
    pub recovery: Recovery,
    /// When it was last played.
    pub played: Timestamp,
}

/// The messages of a recovered game, including those since its last snapshot.
pub fn recovered_history(recovery: &Recovery) -> History {
    let mut history: History = recovery.notes.read().unwrap_or_default();
    let mut messages = &recovery.messages[..];
    // The last scene of a game ends in its epitaph, which is no message.
    if recovery.game.view().ending().is_some() {
        messages = messages.split_last().map_or(messages, |(_, earlier)| earlier);
    }
    for (turn, text, ink) in messages {
        history.push(message_of(text, (*ink).into()), *turn);
    }
    history
}

impl StoredGame {
    /// Its folder's name. That is its identity, except in a copy that was made by hand.
    pub fn name(&self) -> &str {
        self.folder.name()
    }

    /// Where its folder is.
    pub fn location(&self) -> String {
        self.folder.location()
    }

    /// One line about it, such as `Ada the thief, Advanced Rogue 7.7, level 7, turn 2310`.
    pub fn summary(&self) -> String {
        let info = &self.recovery.info;
        let view = self.recovery.game.view();
        let title = info.variant.title();
        let depth = view.depth();
        let turn = view.turn();
        let marks = unscored_marks(info, view);
        let class = view.character().map(|it| format!(" the {}", it.class.name));
        let class = class.unwrap_or_default();
        format!("{}{class}, {title}, level {depth}, turn {turn}{marks}", info.name)
    }

    /// How many turns were played beyond its latest good state, if any, as a sentence.
    pub fn loss(&self) -> Option<String> {
        let turns = match self.recovery.lost_turns {
            0 => return None,
            1 => "1 turn".to_owned(),
            count => format!("{count} turns"),
        };
        let faults = &self.recovery.faults;
        if faults.iter().any(|fault| matches!(fault.damage, Damage::Unreadable(_))) {
            Some(format!("You lose at least {turns} to damage."))
        } else if faults.iter().any(|fault| fault.damage == Damage::Diverged) {
            Some(format!("You lose {turns}, played under rules that have since changed."))
        } else {
            Some(format!("You lose at least {turns}, since a file is missing."))
        }
    }

    pub(crate) fn progress(&self) -> GameProgress {
        GameProgress::new(&self.recovery.game, self.recovery.steps())
    }

    /// Takes its lock, and reads it again in case it was played on meanwhile.
    pub(crate) fn claim(mut self) -> Result<Self, LibraryError> {
        if !self.folder.exists() {
            return Err(LibraryError::Gone);
        }
        // After any other failure it can still be played, and each try at saving tells the cause.
        if self.folder.lock(LOCK_PATIENCE).is_err_and(|it| it.kind() == ErrorKind::WouldBlock) {
            return Err(LibraryError::InUse(self.summary()));
        }
        match Recovery::of(&self.folder) {
            Ok(recovery) if recovery.game.view().ending().is_none() => {
                Ok(Self { recovery, ..self })
            }
            Err(RecoveryError::Storage(error)) => Err(error.into()),
            _ => Err(LibraryError::Gone),
        }
    }

    /// The game as one portable file, and a warning if its replay has a gap. It only reads, so the
    /// game may be being played meanwhile.
    pub fn export(self) -> io::Result<Export> {
        let Self { folder, recovery, .. } = self;
        let mut recorder = Recorder::resume(folder, &recovery);
        Export::new(&mut recorder, &recovery.game, &recovered_history(&recovery))
    }
}
