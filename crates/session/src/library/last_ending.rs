//! The ending that was on the screen, for a host that [shows it again](crate::Host::keeps_ending).
//!
//! It is the finished game as one portable file. Its score, morgue file, replay and bones were stored
//! before it, so to lose it is to lose nothing but the sight.

use std::error::Error;

use yendor_record::{FILE_LIMIT, Save};
use yendor_ui::GameList;

use super::Library;
use crate::store::paths;

impl Library {
    pub(crate) fn keep_ending(&mut self, file: &[u8]) {
        if let Err(error) = self.store.write(paths::ENDING, file) {
            self.tell(format!("The game is recorded, but its ending is not kept: {error}."));
        }
    }

    pub(crate) fn forget_ending(&self) {
        if self.host.keeps_ending() {
            // One that stays is passed over once another game has been played.
            let _ = self.store.remove(paths::ENDING);
        }
    }

    pub(crate) fn last_ending(&mut self) -> Option<Save> {
        if !self.host.keeps_ending() {
            return None;
        }
        self.read_ending().unwrap_or_else(|error| {
            self.tell(format!("Your last game is recorded, but its ending is lost: {error}."));
            None
        })
    }

    fn read_ending(&mut self) -> Result<Option<Save>, Box<dyn Error>> {
        let Some(ending) = self.store.metadata(paths::ENDING)? else { return Ok(None) };
        let games = self.folders(GameList::Unfinished);
        if games.iter().any(|(played, _)| *played > ending.modified) {
            return Ok(None);
        }
        let bytes = self.store.read(paths::ENDING, 0, FILE_LIMIT)?.unwrap_or_default();
        let save = Save::read(&bytes)?;
        if !save.game.view().is_over() {
            return Err("its file holds a game that is not over".into());
        }
        Ok(Some(save))
    }
}
