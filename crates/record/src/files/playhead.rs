//! Watching a replay. It never consults the rules.

use yendor_engine::Command;

use super::Replay;
use crate::container::ReadError;
use crate::content::{RecordedStep, Scene};

/// One moment of a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Its number, from 0.
    pub number: usize,
    /// The rounds completed.
    pub turn: u64,
    /// The command that led to it.
    pub command: Option<Command>,
    /// What the player saw.
    pub scene: Scene,
}

/// A place in a replay, which moves to any other at the cost of a few hundred steps at most.
#[derive(Debug)]
pub struct Playhead {
    replay: Replay,
    /// The number of each chunk's first frame, and then the count of frames.
    starts: Vec<usize>,
    /// The chunk that is unpacked, and its steps.
    open: Option<(usize, Vec<RecordedStep>)>,
    frame: Frame,
}

impl Playhead {
    /// The first frame of a replay.
    pub fn new(replay: Replay) -> Result<Self, ReadError> {
        if replay.chunks.is_empty() {
            return Err(ReadError::invalid("it holds no recording"));
        }
        let mut starts = vec![0];
        for chunk in &replay.chunks {
            starts.push(starts[starts.len() - 1] + usize::from(chunk.index.count));
        }
        let mut playhead = Self { replay, starts, open: None, frame: Frame::default() };
        playhead.seek(0)?;
        Ok(playhead)
    }

    /// What it is playing.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Where it is.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The number of the last frame.
    pub fn last(&self) -> usize {
        self.starts[self.starts.len() - 1] - 1
    }

    /// Moves to the frame with this number, or else to the last. On an error it stays where it is.
    pub fn seek(&mut self, number: usize) -> Result<&Frame, ReadError> {
        let number = number.min(self.last());
        let place = self.starts.partition_point(|&start| start <= number) - 1;
        let chunk = &self.replay.chunks[place];
        let start = self.starts[place];
        let (steps, applied) = match &mut self.open {
            Some((open, steps)) if *open == place => {
                let ahead = number >= self.frame.number;
                (steps, if ahead { self.frame.number + 1 - start } else { 0 })
            }
            open => (&mut open.insert((place, chunk.steps()?)).1, 0),
        };
        if applied == 0 {
            self.frame = Frame { turn: chunk.index.turn, ..Frame::default() };
        }
        for step in &steps[applied..number + 1 - start] {
            self.frame.scene.apply(&step.change);
            self.frame.turn = self.frame.turn.saturating_add(step.turns);
        }
        self.frame.number = number;
        self.frame.command = steps[number - start].command.clone();
        Ok(&self.frame)
    }
}
