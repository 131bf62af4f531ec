//! Getting a game out of the way, and back.

use super::{Library, LibraryError, StoredGame};
use crate::store::paths;

impl Library {
    /// Moves an unfinished game to the deleted ones. It gets no score.
    pub fn delete(&mut self, game: StoredGame) -> Result<(), LibraryError> {
        game.claim()?.folder.move_into(paths::DELETED)?;
        Ok(())
    }

    /// Moves a deleted game back to the unfinished ones.
    pub fn restore(&mut self, mut game: StoredGame) -> Result<(), LibraryError> {
        game.folder.move_into(paths::GAMES)?;
        Ok(())
    }

    /// Removes a deleted game for good.
    pub(crate) fn erase(&mut self, mut game: StoredGame) -> Result<(), LibraryError> {
        Ok(game.folder.discard()?)
    }
}
