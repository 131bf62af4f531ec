//! The safety net: it ends an errand that is getting nowhere, whatever the reason.
//!
//! Each limit is well above what a sound errand needs. Together they bound every errand, since a
//! level has only so many cells and a hero only so much to heal.

use yendor_engine::rules::MagicSchool;
use yendor_engine::{Command, Grid, View};

use super::secrets::SEARCHES_A_BATCH;

/// A round holds at most ten actions, where it is cut into segments.
const COMMANDS_A_TURN: u32 = 30;
/// A walk may cross a junction many times, or strain at a door or in a pit.
const STEPS_A_CELL: u8 = 40;
/// An errand makes one batch of searches at the most.
const SEARCHES: u32 = 2 * SEARCHES_A_BATCH;
/// A disease can put off healing for 750 turns, and is worth waiting out.
const TURNS_WITHOUT_HEALING: u64 = 1000;

/// What one errand has spent.
#[derive(Clone, Debug, Default)]
pub struct Headway {
    /// The turn of the last command, and how many have been given in it.
    turn: u64,
    commands_this_turn: u32,
    /// How many commands have been given from each cell, other than rests and searches.
    steps: Grid<u8>,
    searches: u32,
    /// The most vigor that he has had while resting, and the turn when he reached it.
    best_vigor: Option<(i64, u64)>,
}

impl Headway {
    /// Counts a command that is about to be given, and tells whether it is within the limits.
    pub fn allows(&mut self, view: View<'_>, command: &Command) -> bool {
        if self.turn != view.turn() {
            self.turn = view.turn();
            self.commands_this_turn = 0;
        }
        self.commands_this_turn += 1;
        if self.commands_this_turn > COMMANDS_A_TURN {
            return false;
        }
        match command {
            Command::Rest => self.is_healing(view),
            Command::Search => {
                self.searches += 1;
                self.searches <= SEARCHES
            }
            _ => {
                self.steps[view.hero_at()] += 1;
                self.steps[view.hero_at()] <= STEPS_A_CELL
            }
        }
    }

    fn is_healing(&mut self, view: View<'_>) -> bool {
        let now = vigor(view);
        match self.best_vigor {
            Some((best, since)) if now <= best => view.turn() - since < TURNS_WITHOUT_HEALING,
            _ => {
                self.best_vigor = Some((now, view.turn()));
                true
            }
        }
    }
}

/// Hit points and points of magic together.
fn vigor(view: View<'_>) -> i64 {
    let schools = MagicSchool::ALL.map(|school| view.repertoire(school));
    let magic: i64 = schools.iter().flatten().map(|school| i64::from(school.points)).sum();
    i64::from(view.status().hp) + magic
}

#[cfg(test)]
mod tests {
    use yendor_engine::scenario::scenario;
    use yendor_variants::ROGUE_5_4;

    use super::*;

    /// No errand can be made to search without end, so the limit is tried here.
    #[test]
    fn searching_is_allowed_for_more_than_a_batch_but_not_for_ever() {
        let mut game = scenario(&ROGUE_5_4, "---\n|@|\n---");
        let mut headway = Headway::default();
        let mut searches = 0;
        while searches < 500 && headway.allows(game.view(), &Command::Search) {
            game.step(Command::Search);
            searches += 1;
        }
        assert!(SEARCHES_A_BATCH < searches && searches < 500, "{searches}");
    }
}
