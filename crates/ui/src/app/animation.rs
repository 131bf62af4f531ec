//! Missiles, bolts and runs in motion. The game has already moved on, so any key may cut them short.

use std::time::Duration;

use yendor_engine::{Command, Drawn, Event, Pos};

use super::App;
use super::state::AnimationFrame;
use crate::settings::Setting;
use crate::style::{Ink, Spot};

const FLIGHT: Duration = Duration::from_millis(18);
const BOLT: Duration = Duration::from_millis(35);
const STRIDE: Duration = Duration::from_millis(6);
/// A long run or count is shown only in part.
const MOST_FRAMES: usize = 100;

impl App {
    pub(super) fn animates(&self) -> bool {
        self.settings.on(Setting::Animation)
            && !self.settings.on(Setting::ScreenReader)
            && !self.context.scripted
    }

    /// Who stands where before a shot, so that its target is still there while it flies.
    pub(super) fn cast_before(&self, command: &Command) -> Vec<(Pos, Spot)> {
        let shoots =
            matches!(command, Command::Throw { .. } | Command::Zap { .. } | Command::Invoke { .. });
        if shoots && self.animates() {
            self.voice().spots().creatures().collect()
        } else {
            Vec::new()
        }
    }

    /// Queues the frames of the last step.
    pub(super) fn animate(&mut self, cast: &[(Pos, Spot)]) {
        if !self.animates() {
            return;
        }
        let spots = self.voice().spots();
        let hurried = self.settings.on(Setting::Terse) && self.interface().wording.terse_hurries;
        let vacated = || spots.creatures().map(|(at, _)| (at, spots.ground(at)));
        let mut stage = if cast.is_empty() { Vec::new() } else { vacated().collect() };
        stage.extend(cast);
        let mut frames = Vec::new();
        for event in self.game.events() {
            match event {
                // What came before happened on another map.
                Event::Arrived { .. } => frames.clear(),
                Event::Ran(at) if !self.settings.on(Setting::Jump) => {
                    let marks = vacated().chain([(*at, spots.hero())]).collect();
                    frames.push(AnimationFrame { marks, lasts: STRIDE });
                }
                Event::Flew { item, path } if !hurried => {
                    let spot = item.map_or(Spot::new('*', Ink::Lightning), |class| {
                        spots.drawn(Drawn::Item(class))
                    });
                    let frame = |&at| AnimationFrame {
                        marks: [&stage[..], &[(at, spot)]].concat(),
                        lasts: FLIGHT,
                    };
                    frames.extend(path.iter().map(frame));
                }
                Event::Bolt { element, path } => {
                    let mut marks = stage.clone();
                    for &(at, heading) in path {
                        marks.push((at, Spot::of_bolt(*element, heading)));
                        frames.push(AnimationFrame { marks: marks.clone(), lasts: BOLT });
                    }
                }
                _ => {}
            }
        }
        self.frames.extend(frames);
        self.frames.drain(..self.frames.len().saturating_sub(MOST_FRAMES));
    }
}
