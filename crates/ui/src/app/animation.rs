//! Missiles, bolts and runs in motion. The game has already moved on, so any key may cut them short.

use std::collections::VecDeque;
use std::time::Duration;

use yendor_engine::{Command, Drawn, Event, Pos};

use crate::presentation::Blow;
use crate::style::{Ink, Spot};
use crate::words::Voice;

const FLIGHT: Duration = Duration::from_millis(18);
const BOLT: Duration = Duration::from_millis(35);
const STRIDE: Duration = Duration::from_millis(6);
/// A long run or count is shown only in part.
const MOST_FRAMES: usize = 100;

/// More blows than this at once could not be told apart.
const MOST_BLOWS: usize = 12;

/// What is yet to be shown.
#[derive(Default)]
pub struct Animation {
    frames: VecDeque<Frame>,
    blows: Vec<Blow>,
}

/// Cells that are drawn over the map for a moment, later ones on top.
pub struct Frame {
    pub marks: Vec<(Pos, Spot)>,
    pub lasts: Duration,
}

/// Who stands where before a shot, so that its target is still there while it flies.
pub fn creatures_before(command: &Command, voice: Voice<'_>) -> Vec<(Pos, Spot)> {
    match command {
        Command::Throw { .. } | Command::Zap { .. } | Command::Invoke { .. } => {
            voice.spots().creatures().collect()
        }
        _ => Vec::new(),
    }
}

impl Animation {
    pub fn frame(&self) -> Option<&Frame> {
        self.frames.front()
    }

    /// Goes on to the next frame, and tells whether one was being shown.
    pub fn advance(&mut self) -> bool {
        self.frames.pop_front().is_some()
    }

    pub fn stop(&mut self) {
        self.frames.clear();
    }

    pub fn add_blows(&mut self, blows: Vec<Blow>) {
        self.blows.extend(blows);
        self.blows.drain(..self.blows.len().saturating_sub(MOST_BLOWS));
    }

    /// There are none while anything is in flight, since that must arrive first.
    pub fn take_blows(&mut self) -> Vec<Blow> {
        if self.frames.is_empty() { std::mem::take(&mut self.blows) } else { Vec::new() }
    }

    /// Queues the frames of a step.
    pub fn add(&mut self, events: &[Event], before: &[(Pos, Spot)], voice: Voice<'_>) {
        let spots = voice.spots();
        let options = &voice.settings.options;
        let hurried = options.terse && voice.interface.wording.terse_hurries;
        let vacated = || spots.creatures().map(|(at, _)| (at, spots.ground(at)));
        let mut stage = if before.is_empty() { Vec::new() } else { vacated().collect() };
        stage.extend(before);
        let mut frames = Vec::new();
        for event in events {
            match event {
                // What came before happened on another map.
                Event::Arrived { .. } => frames.clear(),
                Event::Ran(at) if !options.jump => {
                    let marks = vacated().chain([(*at, spots.hero())]).collect();
                    frames.push(Frame { marks, lasts: STRIDE });
                }
                Event::Flew { item, path } if !hurried => {
                    let spot = item.map_or(Spot::new('*', Ink::Lightning), |class| {
                        spots.drawn(Drawn::Item(class))
                    });
                    let frame =
                        |&at| Frame { marks: [&stage[..], &[(at, spot)]].concat(), lasts: FLIGHT };
                    frames.extend(path.iter().map(frame));
                }
                Event::Bolt { element, path } => {
                    let mut marks = stage.clone();
                    for &(at, heading) in path {
                        marks.push((at, Spot::of_bolt(*element, heading)));
                        frames.push(Frame { marks: marks.clone(), lasts: BOLT });
                    }
                }
                _ => {}
            }
        }
        self.frames.extend(frames);
        self.frames.drain(..self.frames.len().saturating_sub(MOST_FRAMES));
    }
}
