//! The recording of a game.

use serde::{Deserialize, Serialize};
use yendor_engine::Game;

use super::Chunk;
use crate::container::{
    Block, END, FILE_LIMIT, Kind, RELEASE, ReadError, UNPACKED_LIMIT, encode, open_whole,
    push_block, start_file,
};
use crate::content::{Digest, GameInfo};

/// The header of a replay or a save.
#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    pub game: GameInfo,
}

/// What the player saw, step by step, and the commands that led to it.
///
/// It stays packed in memory; a [`Playhead`](crate::Playhead) unpacks what it needs.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The game.
    pub info: GameInfo,
    pub(crate) chunks: Vec<Chunk>,
}

/// The first frame on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// Its number, from 0.
    pub frame: usize,
    /// The level's depth.
    pub depth: i32,
}

/// Why a replay's commands do not reproduce it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// Part of it cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// It lacks the commands that followed this turn.
    #[error("the commands after turn {0} are missing")]
    Incomplete(u64),
    /// By this turn the game had taken another course.
    #[error("at turn {0} its commands lead to another game; the rules may have changed since")]
    Diverged(u64),
}

impl Replay {
    /// Reads a replay, or the replay so far in a portable save.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let (Header { game }, blocks) = open_whole(bytes, &[Kind::REPLAY, Kind::SAVE])?;
        Self::from_blocks(game, &blocks)
    }

    pub(crate) fn from_blocks(info: GameInfo, blocks: &[Block<'_>]) -> Result<Self, ReadError> {
        let mut chunks: Vec<Chunk> = Vec::new();
        let mut unpacked = 0;
        for &block in blocks {
            let Some(chunk) = Chunk::read(block)? else { continue };
            unpacked += chunk.unpacked_size;
            if unpacked > UNPACKED_LIMIT {
                return Err(ReadError::TooLarge("256 MiB unpacked"));
            }
            if chunks.last().is_some_and(|last| last.end() > chunk.index.first) {
                return Err(ReadError::malformed("its steps are out of order"));
            }
            chunks.push(chunk);
        }
        Ok(Self { info, chunks })
    }

    /// Drops the oldest stretches of a recording that is too long to be read back, and tells
    /// whether it had to.
    pub(crate) fn fit_limits(&mut self) -> bool {
        // What is left over has room for a snapshot.
        let (mut stored, mut unpacked) = (1 << 20, 8 << 20);
        let fits = |chunk: &&Chunk| {
            stored += chunk.stored_size();
            unpacked += chunk.unpacked_size;
            stored <= FILE_LIMIT && unpacked <= UNPACKED_LIMIT
        };
        let excess = self.chunks.len() - self.chunks.iter().rev().take_while(fits).count();
        self.chunks.drain(..excess);
        excess > 0
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Self::start(&self.info);
        self.chunks.iter().for_each(|chunk| chunk.write(&mut file));
        push_block(&mut file, END, &[]);
        file
    }

    pub(crate) fn start(info: &GameInfo) -> Vec<u8> {
        start_file(Kind::REPLAY, &Header { game: info.clone() })
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.chunks.iter().map(|chunk| usize::from(chunk.index.count)).sum()
    }

    /// How many steps the game had taken by its end. It has fewer frames if some are lost.
    pub fn steps(&self) -> u64 {
        self.chunks.last().map_or(0, Chunk::end)
    }

    /// Where each level begins, in order.
    pub fn arrivals(&self) -> Vec<Arrival> {
        let (mut arrivals, mut start) = (Vec::new(), 0);
        for Chunk { index, .. } in &self.chunks {
            let mark = |&(n, depth)| Arrival { frame: start + usize::from(n), depth };
            arrivals.extend(index.arrivals.iter().map(mark));
            start += usize::from(index.count);
        }
        arrivals
    }

    /// Plays its commands under today's rules, checking each step against the recording, and gives
    /// the game that they lead to. `progress` is told the frames checked so far.
    pub fn verify(&self, mut progress: impl FnMut(usize)) -> Result<Game, VerifyError> {
        let mut game = self.info.new_game();
        let mut checked = 0;
        for chunk in &self.chunks {
            if chunk.index.first != checked {
                return Err(VerifyError::Incomplete(game.view().turn()));
            }
            let same_state = |game: &Game| match &chunk.index.state {
                Some((digest, release)) if release == RELEASE => {
                    Digest::of_encoded(&encode(&game.active_part())) == *digest
                }
                _ => true,
            };
            if !(chunk.steps()?.iter().all(|step| step.repeats_in(&mut game)) && same_state(&game))
            {
                return Err(VerifyError::Diverged(game.view().turn()));
            }
            checked = chunk.end();
            progress(checked as usize);
        }
        if checked == 0 { Err(VerifyError::Incomplete(0)) } else { Ok(game) }
    }
}
