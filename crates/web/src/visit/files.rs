//! The files that the player brings and takes away.

use yendor_record::{Playhead, ReadError, Replay, Save};
use yendor_session::StoredReplay;
use yendor_ui::Viewer;
use yendor_variants::Variant;

use super::{Show, Visit, Watched};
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
                let info = replay.info.clone();
                let source = Box::new(StoredReplay(Playhead::new(replay)?));
                let viewer = Viewer::new(source, self.app().settings().theme());
                self.watch(Show::Replay(Watched { viewer, info, file: bytes.into() }.into()));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Makes the game on show a [download](Self::take_download), under its usual name.
    pub fn export(&mut self) {
        if let Some(Show::Replay(watched)) = &self.show {
            let Watched { info, file, .. } = &**watched;
            self.download = Some(replay_named(info.variant, info.setup.seed, file.clone()));
            return;
        }
        let name = self.app().settings().file().unwrap_or_default().to_owned();
        self.export_as(&name);
        self.settle();
    }

    /// What there is of a finished game is its replay.
    pub(super) fn export_as(&mut self, path: &str) {
        if self.app().game().view().is_over() {
            let (variant, seed) = (self.app().variant(), self.app().game().seed());
            match self.session.replay_file() {
                Ok(bytes) => self.download = Some(replay_named(variant, seed, bytes)),
                Err(error) => self.session.app_mut().warn(&format!("Cannot export: {error}.")),
            }
            return;
        }
        let name = path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or("yendor.save");
        match self.session.export() {
            Ok(export) => {
                self.session.app_mut().notify(&format!("Exported as {name}."));
                if let Some(warning) = export.warning {
                    self.session.app_mut().warn(&format!("But {warning}."));
                }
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

fn replay_named(variant: Variant, seed: u64, bytes: Vec<u8>) -> File {
    File { name: format!("yendor-{variant}-{seed}.replay"), bytes: Some(bytes) }
}
