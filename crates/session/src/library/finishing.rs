//! What is kept of a finished game.

use std::io;

use jiff::Timestamp;
use jiff::tz::Offset;
use yendor_engine::Game;
use yendor_record::{FILE_LIMIT, GameInfo, Notes, Recorder, Replay, Save, Score};
use yendor_ui::{History, Settings, morgue};

use super::Library;
use crate::bones;
use crate::folder::Folder;
use crate::kind::kind_of;
use crate::store::paths;

/// Where the player can find a finished game's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedFiles {
    /// The morgue file.
    pub morgue: String,
    /// The replay.
    pub replay: String,
}

impl FinishedFiles {
    /// A line for each, to show to the player.
    pub fn lines(&self) -> [String; 2] {
        [format!("Morgue file: {}", self.morgue), format!("Replay:      {}", self.replay)]
    }
}

/// A game that has been recorded.
pub(crate) struct Finished {
    pub files: FinishedFiles,
    /// None if it was stored at an earlier try, and cannot be read back.
    pub replay: Option<Replay>,
}

fn morgue_path(stem: &str) -> String {
    format!("{}/{stem}.txt", paths::MORGUE)
}

fn replay_path(stem: &str) -> String {
    format!("{}/{stem}.replay", paths::REPLAYS)
}

impl Library {
    /// Stores the score, the morgue file, the replay and any bones, and only then removes the save.
    /// However often it is cut off and begun again, each is stored once and never overwritten.
    pub(crate) fn finish(
        &mut self,
        recorder: &mut Recorder<Folder>,
        game: &Game,
        settings: &Settings,
        history: &History,
    ) -> io::Result<Finished> {
        // This makes the end outlive a power cut. If it fails, the rest may still succeed.
        let _ = recorder.take_snapshot(game, &Notes::of(history));

        let info = recorder.info().clone();
        let stem = self.stem_for(&info, recorder.steps());
        let morgue_path = morgue_path(&stem);
        let replay_path = replay_path(&stem);
        let scored = match Score::of(&info, game, self.host.now().as_second()) {
            Some(score) if info.is_scored(game) => self.score_files(settings).enter(&score),
            _ => Ok(()),
        };
        if !self.store.exists(&morgue_path) {
            let text = morgue(game, settings, history, kind_of(&info));
            self.store.write(&morgue_path, text.as_bytes())?;
        }
        let replay = if self.store.exists(&replay_path) {
            let bytes = self.store.read(&replay_path, 0, FILE_LIMIT).ok().flatten();
            bytes.and_then(|bytes| Replay::read(&bytes).ok())
        } else {
            if !info.practice
                && let Err(error) = bones::save_bones(&*self.store, game, settings.name())
            {
                self.tell(format!("Cannot leave bones: {error}"));
            }
            let replay = recorder.replay(game)?;
            recorder.set_damage_aside()?;
            self.store.write(&replay_path, &replay.to_bytes())?;
            Some(replay)
        };
        for set_aside in recorder.take_set_aside() {
            self.tell(set_aside.to_string());
        }
        scored?;
        recorder.storage_mut().discard()?;
        Ok(Finished { files: self.files_named(&stem), replay })
    }

    /// What was kept of a game that has been finished before.
    pub(crate) fn finished_from(&self, save: &Save) -> Finished {
        let stem = self.stem_for(&save.replay.info, save.steps());
        Finished { files: self.files_named(&stem), replay: Some(save.replay.clone()) }
    }

    fn files_named(&self, stem: &str) -> FinishedFiles {
        FinishedFiles {
            morgue: self.store.location(&morgue_path(stem)),
            replay: self.store.location(&replay_path(stem)),
        }
    }

    /// What a game's files are named, less their endings: for its start and its identity. A copy of
    /// its folder, say from a backup, may come to another end, which gets a number too.
    fn stem_for(&self, info: &GameInfo, steps: u64) -> String {
        let start = Timestamp::from_second(info.started).unwrap_or_default();
        let start = Offset::UTC.to_datetime(start);
        let date = format!("{:04}{:02}{:02}", start.year(), start.month(), start.day());
        let usual = format!("{date}-{:02}{:02}-{}", start.hour(), start.minute(), info.id);

        let has_other_end = |stem: &str| match self.store.read(&replay_path(stem), 0, FILE_LIMIT) {
            Ok(Some(bytes)) => Replay::read(&bytes).map_or(true, |replay| replay.steps() != steps),
            Ok(None) | Err(_) => false,
        };
        let mut stem = usual.clone();
        let mut number = 1;
        while has_other_end(&stem) {
            number += 1;
            stem = format!("{usual}-{number}");
        }
        stem
    }
}
