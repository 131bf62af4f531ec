//! Looking back on the game that has just ended, and trying it again.

use std::error::Error;
use std::io;

use yendor_record::{Playhead, Save};
use yendor_ui::Playback;

use super::Session;
use crate::opening::{Opening, Source};
use crate::scene::StoredReplay;

impl Session {
    /// The game's replay as a file, whether or not that has been stored.
    pub fn replay_file(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.game.replay()?.to_bytes())
    }

    pub(super) fn show_morgue(&mut self) {
        let whereabouts = self.game.finished_files().map(|files| files.lines().into());
        self.game.app.show_morgue(whereabouts.unwrap_or_default());
    }

    pub(super) fn play_back(&mut self, playback: Playback) -> Result<(), Box<dyn Error>> {
        let playhead = Playhead::new(self.game.replay()?)?;
        self.game.app.play_back(Box::new(StoredReplay(playhead)), playback);
        Ok(())
    }

    /// The finished game, its score and its files stay as they are.
    pub(super) fn practice(&mut self, frame: usize) -> Result<(), Box<dyn Error>> {
        let save = Save::at_frame(&self.game.replay()?, frame)?;
        if save.game.view().is_over() {
            return Err("it was over by then".into());
        }
        self.switch(Opening(Source::Practice(save.into())));
        Ok(())
    }
}
