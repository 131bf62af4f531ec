//! One step of the game, as each part of the memory is shown it.

use yendor_engine::{Command, Event, Means, Pos, View, Who};

use super::ray;

/// How far off an archer that he cannot see is taken to be.
const DARK_RANGE: usize = 8;

/// When and where the hero is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub turn: u64,
    pub level: u64,
    pub at: Pos,
}

impl Moment {
    pub fn of(view: View<'_>) -> Self {
        Self { turn: view.turn(), level: view.levels_entered(), at: view.hero_at() }
    }
}

/// One step of the game.
pub struct Step<'a> {
    pub command: &'a Command,
    pub events: &'a [Event],
    pub before: Moment,
    pub view: View<'a>,
}

impl Step<'_> {
    pub fn has(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(wanted)
    }

    /// If a missile has come at the hero: where it probably came from.
    pub fn archer(&self) -> Option<Pos> {
        let is_shot = |it: &Event| {
            matches!(it, Event::Blow { defender: Who::Hero, means: Means::Missile(_), .. })
        };
        let before = &self.events[..self.events.iter().position(is_shot)?];
        let first_seen = before.iter().rev().find_map(|event| match event {
            Event::Flew { path, .. } => path.first().copied(),
            _ => None,
        })?;
        // He may have taken a step since it flew.
        let way = self.before.at.line_to(first_seen).or(self.view.hero_at().line_to(first_seen))?;
        // In the dark it may have come from much further off.
        let behind = ray(first_seen, way).take(DARK_RANGE);
        let hidden = behind.take_while(|&at| at.is_on_map() && !self.view.in_sight(at));
        hidden.last().or(Some(first_seen.step(way)))
    }
}
