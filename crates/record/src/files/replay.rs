//! The recording of a game.

use serde::{Deserialize, Serialize};
use yendor_engine::{Command, Game};
use yendor_variants::RULES_REVISION;

use super::chunk::{Chunk, Index};
use crate::container::{
    Block, END, FILE_LIMIT, FileKind, ReadError, UNPACKED_LIMIT, encode, interpret, open_whole,
    push_block, start_file,
};
use crate::content::{Digest, GameInfo};
use crate::migration::game_info;

/// The header of a replay or a save.
#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    #[serde(deserialize_with = "game_info")]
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
pub struct Arrival {
    /// Its number, from 0.
    pub frame: usize,
    /// The level's depth.
    pub depth: i32,
}

/// Why a replay's commands do not reproduce it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    /// Part of it cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// It lacks the commands that followed this turn.
    #[error("the commands after turn {0} are missing")]
    Incomplete(u64),
    /// It was played under today's rules, yet by this turn the game had taken another course.
    #[error(
        "it was played under today's rules, yet does not reproduce: at turn {0} its commands lead \
         to another game"
    )]
    Diverged(u64),
    /// Nothing is wrong with it, but some of it was played under other rules, and they show.
    #[error(
        "it is sound, but was played under {} rules (revision {revision}, not {RULES_REVISION}) \
         and parts from today's at turn {turn}; it can still be watched",
        if *.revision < RULES_REVISION { "earlier" } else { "later" }
    )]
    OtherRules {
        /// The first [revision](RULES_REVISION) in it that is not today's.
        revision: u32,
        /// The turn by which the game had taken another course.
        turn: u64,
    },
}

impl Replay {
    /// Reads a replay, or the replay so far in a portable save.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let (_, Header { game }, blocks) = open_whole(bytes, &[FileKind::REPLAY, FileKind::SAVE])?;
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
        let mut stored = 1 << 20;
        let mut unpacked = 8 << 20;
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
        for chunk in &self.chunks {
            chunk.write(&mut file);
        }
        push_block(&mut file, END, &[]);
        file
    }

    pub(crate) fn start(info: &GameInfo) -> Vec<u8> {
        start_file(FileKind::REPLAY, &Header { game: info.clone() })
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
        let mut arrivals = Vec::new();
        let mut start = 0;
        for Chunk { index, .. } in &self.chunks {
            let mark = |&(n, depth)| Arrival { frame: start + usize::from(n), depth };
            arrivals.extend(index.arrivals.iter().map(mark));
            start += usize::from(index.count);
        }
        arrivals
    }

    /// The game before its first command.
    pub fn beginning(&self) -> Result<Game, VerifyError> {
        self.check_complete()?;
        let Some(state) = self.chunks[0].steps()?.swap_remove(0).beginning else {
            return Ok(self.info.new_game());
        };
        // Otherwise a game that was handed its winning position would verify as fairly played.
        if !self.info.practice {
            return Err(ReadError::malformed("only practice can begin in mid-game").into());
        }
        let restored = Game::restore(self.info.variant.rules(), interpret(&state)?);
        Ok(restored.map_err(ReadError::invalid)?)
    }

    /// Its commands, in order. They mean what they did only if it [verifies](Self::verify).
    pub fn commands(&self) -> Result<Vec<Command>, ReadError> {
        let mut commands = Vec::new();
        for chunk in &self.chunks {
            commands.extend(chunk.steps()?.into_iter().filter_map(|step| step.command));
        }
        Ok(commands)
    }

    /// Plays its commands under today's rules, checking each step against the recording, and gives
    /// the game that they lead to. `progress` is told the frames checked so far.
    ///
    /// A replay from other rules verifies if the differences never showed in its play.
    pub fn verify(&self, mut progress: impl FnMut(usize)) -> Result<Game, VerifyError> {
        let mut game = self.beginning()?;
        let scheme = Digest::scheme(&self.info.new_game());
        // A resumed game goes on from the state that it was left in. So other rules, or another way
        // of storing it, bear on all that follows as well.
        let mut other_rules = None;
        let mut digests_compare = true;
        for (place, chunk) in self.chunks.iter().enumerate() {
            let Index { rules, state, .. } = &chunk.index;
            if *rules != RULES_REVISION {
                other_rules.get_or_insert(*rules);
                digests_compare = false;
            }
            let mut repeats = chunk.steps()?.iter().all(|step| step.repeats_in(&mut game));
            if let Some((digest, its_scheme)) = state {
                digests_compare &= *its_scheme == scheme;
                if repeats && digests_compare {
                    repeats = Digest::of_encoded(&encode(&game.active_part())) == *digest;
                }
            }
            if !repeats {
                let turn = game.view().turn();
                let Some(revision) = other_rules else { return Err(VerifyError::Diverged(turn)) };
                // It is called sound only if the rest can be read too.
                for later in &self.chunks[place + 1..] {
                    later.steps()?;
                }
                return Err(VerifyError::OtherRules { revision, turn });
            }
            progress(chunk.end() as usize);
        }
        Ok(game)
    }

    /// As much of it as leads up to the frame with this number, and that frame.
    pub(crate) fn up_to(&self, frame: usize) -> Result<Self, ReadError> {
        let mut chunks = Vec::new();
        let mut wanted = frame.saturating_add(1);
        for chunk in &self.chunks {
            let Index { first, count, turn, rules, .. } = chunk.index;
            if wanted >= count.into() {
                chunks.push(chunk.clone());
            } else if wanted > 0 {
                chunks.push(Chunk::seal(first, turn, &chunk.steps()?[..wanted], rules, None));
            }
            wanted = wanted.saturating_sub(count.into());
        }
        Ok(Self { info: self.info.clone(), chunks })
    }

    fn check_complete(&self) -> Result<(), VerifyError> {
        if self.chunks.first().is_none_or(|first| first.index.first != 0) {
            return Err(VerifyError::Incomplete(0));
        }
        for (before, chunk) in self.chunks.iter().zip(&self.chunks[1..]) {
            if chunk.index.first != before.end() {
                return Err(VerifyError::Incomplete(before.end_turn()?));
            }
        }
        Ok(())
    }
}
