//! Games as single files, and which of two copies of a game has got further.

use std::io;

use yendor_engine::Game;
use yendor_record::{GameInfo, Notes, Recorder, Save, Storage};
use yendor_ui::History;

/// How far a game has got. Many steps take no turn, so they settle a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameProgress {
    pub turn: u64,
    steps: u64,
}

impl GameProgress {
    pub fn new(game: &Game, steps: u64) -> Self {
        Self { turn: game.view().turn(), steps }
    }

    pub fn of(save: &Save) -> Self {
        Self::new(&save.game, save.steps())
    }
}

/// A game as one portable file.
#[derive(Clone, Debug)]
pub struct Export {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// What to tell the player, if its replay lacks a stretch.
    pub warning: Option<String>,
    info: GameInfo,
    progress: GameProgress,
}

/// What stands where an export is to go. Only an earlier state may be overwritten unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// The same game, no further on.
    EarlierState,
    /// The same game, further on.
    LaterState {
        /// The turn that it has reached.
        turn: u64,
    },
    /// Another game.
    OtherGame,
}

impl Export {
    pub(crate) fn new(
        recorder: &mut Recorder<impl Storage>,
        game: &Game,
        history: &History,
    ) -> io::Result<Self> {
        Ok(Self {
            bytes: recorder.export(game, &Notes::of(history))?,
            warning: recorder.gap().map(|gap| format!("{gap}; the replay in the export has a gap")),
            info: recorder.info().clone(),
            progress: GameProgress::new(game, recorder.steps()),
        })
    }

    /// What an existing save is to this one.
    pub fn compare(&self, existing: &Save) -> Occupant {
        let progress = GameProgress::of(existing);
        if !existing.replay.info.is_same_game(&self.info) {
            Occupant::OtherGame
        } else if progress > self.progress {
            Occupant::LaterState { turn: progress.turn }
        } else {
            Occupant::EarlierState
        }
    }
}
