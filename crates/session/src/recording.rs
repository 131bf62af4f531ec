//! Recording steps with what the player saw, or would have seen.

use std::io;

use yendor_engine::{Command, Game};
use yendor_record::{Digest, GameInfo, MemoryStorage, Recorder, Replay, Storage};
use yendor_ui::{Picture, Settings};

use crate::scene::scene_of;

/// Notes the command that a game has just taken, or with none its opening.
pub(crate) fn record_step(
    recorder: &mut Recorder<impl Storage>,
    command: Option<&Command>,
    game: &Game,
    settings: &Settings,
) {
    recorder.record(command.cloned(), game, scene_of(Picture::after_step(game, settings)));
}

/// Makes the replay of a game that is played without an interface.
#[derive(Clone, Debug)]
pub struct Recording {
    recorder: Recorder<MemoryStorage>,
    settings: Settings,
}

impl Recording {
    /// Starts on a game, which will look as these settings would show it. Unless that is the new
    /// game of `info`, the replay holds its state and counts as practice.
    pub fn start(info: GameInfo, game: &Game, settings: Settings) -> Self {
        let storage = MemoryStorage::default();
        let mut recorder = if Digest::of(game) == Digest::of(&info.new_game()) {
            Recorder::start(storage, info)
        } else {
            Recorder::start_from(storage, info, game)
        };
        record_step(&mut recorder, None, game, &settings);
        Self { recorder, settings }
    }

    /// Notes the command that the game has just taken.
    pub fn record(&mut self, command: &Command, game: &Game) {
        record_step(&mut self.recorder, Some(command), game, &self.settings);
    }

    /// The replay, up to the game as it stands.
    pub fn finish(mut self, game: &Game) -> io::Result<Replay> {
        self.recorder.replay(game)
    }
}
