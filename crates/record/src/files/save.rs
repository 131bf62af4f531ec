//! A game in progress. A snapshot and a portable file are the same format: only the portable one
//! carries the replay so far, and the levels that the hero has left.

use serde::{Deserialize, Serialize};
use yendor_engine::{Game, Snapshot};

use super::replay::{Header, VerifyError};
use super::{Chunk, Replay};
use crate::container::{
    END, FileKind, ReadError, Tag, decode, encode, open_whole, pack, push_block, start_file, unpack,
};
use crate::content::{GameInfo, Notes};
use crate::migration::{Content, decode_from};

const GAME: Tag = *b"GAME";
const NOTES: Tag = *b"NOTE";

/// How far the recording had come when a snapshot was taken.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub steps: u64,
    /// The length of the recording that is kept beside the snapshot.
    pub recorded: u64,
}

/// A game read from a portable file.
#[derive(Clone, Debug)]
pub struct Save {
    /// The game, checked and ready to play.
    pub game: Game,
    /// What the interface kept with it.
    pub notes: Notes,
    /// Which game it is, and its recording so far.
    pub replay: Replay,
    pub(crate) progress: Progress,
}

/// A save that has been read, but may still need levels that are kept beside it.
pub struct Unassembled {
    pub snapshot: Snapshot,
    notes: Notes,
    replay: Replay,
    progress: Progress,
}

impl Unassembled {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let (format, Header { game: info }, blocks) = open_whole(bytes, &[FileKind::SAVE])?;
        let replay = Replay::from_blocks(info, &blocks)?;
        let payload = |tag| blocks.iter().find(|block| block.tag == tag).map(|block| block.payload);

        let mut state = payload(GAME).ok_or_else(|| ReadError::malformed("it holds no game"))?;
        let progress: Progress = decode(&mut state)?;
        if !(replay.steps()..=i64::MAX as u64).contains(&progress.steps) {
            return Err(ReadError::malformed("its count of steps is impossible"));
        }
        let snapshot = decode_from(format, Content::Game, &mut unpack(state)?.as_slice())?;
        let notes = Notes(payload(NOTES).map(unpack).transpose()?.unwrap_or_default());
        Ok(Self { snapshot, notes, replay, progress })
    }

    pub fn assemble(self) -> Result<Save, ReadError> {
        let Self { snapshot, notes, replay, progress } = self;
        let game =
            Game::restore(replay.info.variant.rules(), snapshot).map_err(ReadError::invalid)?;
        if game.seed() != replay.info.setup.seed {
            return Err(ReadError::malformed("it names two seeds"));
        }
        Ok(Save { game, notes, replay, progress })
    }
}

impl Save {
    /// Reads a portable file. It is refused unless it is whole and describes a possible game.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Unassembled::read(bytes)?.assemble()
    }

    /// The game as it stood at a frame of its replay, rebuilt from its commands.
    pub fn at_frame(replay: &Replay, frame: usize) -> Result<Self, VerifyError> {
        let replay = replay.up_to(frame)?;
        let game = replay.verify(|_| {})?;
        let progress = Progress { steps: replay.steps(), recorded: 0 };
        Ok(Self { game, notes: Notes::default(), replay, progress })
    }

    /// How many steps the game has taken.
    pub fn steps(&self) -> u64 {
        self.progress.steps
    }

    /// `state` is the encoded game.
    pub(crate) fn write(
        info: &GameInfo,
        progress: Progress,
        state: &[u8],
        notes: &Notes,
        chunks: &[Chunk],
    ) -> Vec<u8> {
        let mut file = start_file(FileKind::SAVE, &Header { game: info.clone() });
        for (tag, mut payload, plain) in
            [(GAME, encode(&progress), state), (NOTES, Vec::new(), &notes.0)]
        {
            pack(&mut payload, plain);
            push_block(&mut file, tag, &payload);
        }
        for chunk in chunks {
            chunk.write(&mut file);
        }
        push_block(&mut file, END, &[]);
        file
    }
}
