//! The files that the player brings and takes away.

use yendor_record::{Playhead, ReadError, Replay, Save};
use yendor_session::StoredReplay;
use yendor_ui::Viewer;

use super::{Playback, Visit};
use crate::store::File;

impl Visit {
    /// Plays a portable save, or shows a replay.
    ///
    /// # Errors
    /// If the file is neither, or is damaged. Then nothing has changed.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        match Save::read(bytes) {
            Ok(save) if !save.game.view().is_over() => {
                self.show = None;
                self.session.import(save);
                self.settle();
            }
            Ok(_) | Err(ReadError::WrongKind { .. }) => {
                let replay = Replay::read(bytes)?;
                let variant = replay.info.variant;
                let source = Box::new(StoredReplay(Playhead::new(replay)?));
                self.watch(Playback::Replay(Viewer::new(source, self.theme()).into(), variant));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Makes the game a [download](Self::take_download), under its usual name.
    pub fn export(&mut self) {
        let name = self.app().settings().file().unwrap_or_default().to_owned();
        self.export_as(&name);
        self.settle();
    }

    pub(super) fn export_as(&mut self, path: &str) {
        if self.app().game().view().is_over() {
            return self.session.app_mut().notify("This game is over. Its replay is under Files.");
        }
        let name = path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or("yendor.save");
        match self.session.export() {
            Ok(export) => {
                self.session.app_mut().notify(&format!("Exported as {name}."));
                self.download = Some(File { name: name.into(), bytes: Some(export.bytes) });
            }
            Err(error) => self.session.app_mut().warn(&format!("Cannot export: {error}.")),
        }
    }

    /// A file that the player has asked for.
    pub fn take_download(&mut self) -> Option<File> {
        self.download.take()
    }
}
