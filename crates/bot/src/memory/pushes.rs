//! The plan for a level's boulders. It is kept for as long as they are where it expects them.

use yendor_engine::rules::Fixture;
use yendor_engine::{CellSet, Command, Event, Pos, Refusal, Risk, View};

use super::Step;
use crate::sokoban::{self, Push, Puzzle};

/// A monster that has stopped so many pushes is taken to be there for good.
const MOST_BALKS: u32 = 30;

#[derive(Clone, Debug, Default)]
pub struct Pushes {
    /// The boulders as the plan expects them.
    expected: Option<CellSet>,
    /// The pushes to come, the last first. There are none if no plan was found.
    plan: Vec<Push>,
    /// The gaps that they are to fill.
    gaps: CellSet,
    /// Whether something behind the boulder stopped the last command.
    pub is_balked: bool,
    balks: u32,
    /// The cells of monsters that would not make way.
    taken: CellSet,
}

impl Pushes {
    pub fn observe(&mut self, step: &Step<'_>) {
        self.is_balked = false;
        let Some(&Push { boulder, way }) = self.plan.last() else { return };
        let was_tried = step.before.at.step(way) == boulder
            && matches!(*step.command, Command::Move(it) | Command::StepOver(it) if it == way);
        let is_stopped =
            |it: &Event| matches!(it, Event::Refused(Refusal::Unconfirmed(Risk::Squeeze(_))));
        if was_tried && step.has(is_stopped) {
            self.is_balked = true;
            self.balks += 1;
            if self.balks.is_multiple_of(MOST_BALKS) {
                self.taken.insert(boulder.step(way));
                self.expected = None;
            }
        } else if was_tried
            && step.view.hero_at() == boulder
            && let Some(expected) = &mut self.expected
        {
            self.plan.pop();
            expected.remove(boulder);
            if self.gaps.contains(boulder.step(way)) {
                self.gaps.remove(boulder.step(way));
            } else {
                expected.insert(boulder.step(way));
            }
        }
    }

    /// The gaps that he is on his way to fill.
    pub fn gaps_in_hand(&self) -> Option<CellSet> {
        (!self.plan.is_empty()).then(|| self.gaps.clone())
    }

    /// The next push of a puzzle, and the cell to step on for it.
    pub fn next(&mut self, puzzle: &Puzzle) -> Option<(Push, Pos)> {
        let step_for = |push: Push| Some((push, puzzle.step_for(push)?));
        if self.expected.as_ref() == Some(&puzzle.boulders)
            && self.gaps == puzzle.gaps
            && let Some(next) = step_for(*self.plan.last()?)
        {
            return Some(next);
        }
        self.plan = sokoban::solve(puzzle).unwrap_or_default();
        self.expected = Some(puzzle.boulders.clone());
        self.gaps = puzzle.gaps.clone();
        step_for(*self.plan.last()?)
    }

    /// The puzzle of filling some gaps, as his map shows it. Any other trap is as good as a wall.
    pub fn read(&self, view: View<'_>, gaps: &CellSet) -> Puzzle {
        let mut puzzle = Puzzle { hero: view.hero_at(), ..Puzzle::default() };
        for (at, tile) in view.known_tiles().filter(|(_, tile)| tile.terrain.is_passable()) {
            let is_gap = gaps.contains(at) && tile.fixture.is_some_and(Fixture::is_gap);
            let is_trap = matches!(tile.fixture, Some(Fixture::Trap(_)));
            if tile.boulder {
                puzzle.boulders.insert(at);
            } else if is_gap {
                puzzle.gaps.insert(at);
            } else if is_trap || self.taken.contains(at) && at != puzzle.hero {
                continue;
            } else if tile.fixture.is_some() {
                puzzle.stairs.insert(at);
            }
            puzzle.floor.insert(at);
        }
        puzzle
    }
}
