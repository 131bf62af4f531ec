//! Filling pits and holes with boulders, in Sokoban and wherever else they bar the way.

use yendor_engine::rules::Fixture;
use yendor_engine::{CellSet, Command, Pos, View};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::gear;
use crate::memory::{Outing, Purpose};
use crate::sokoban::Puzzle;

fn is_gap(view: View<'_>, at: Pos) -> bool {
    view.tile(at).fixture.is_some_and(Fixture::is_gap)
}

/// He takes no allowance while he has any other way out.
pub fn solve_puzzle(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if !view.in_puzzle() {
        return None;
    }
    let gaps = view.fixtures().map(|(at, _)| at).filter(|&at| is_gap(view, at)).collect();
    let puzzle = turn.memory.plans.pushes.read(view, &gaps);
    if is_gap(view, turn.here) {
        let step = turn.memory.routes.step_onto(view, puzzle.step_to_boulders()?)?;
        return decide(step, Intention::LeavingPit);
    }
    if !turn.memory.itinerary.over.contains(Outing::Sokoban)
        && let Some(decision) = work_on(turn, &puzzle)
    {
        return Some(decision);
    }
    let restart = Command::Confirm(Box::new(Command::RestartPuzzle));
    if turn.memory.purpose == Purpose::ThisLevel {
        return decide(restart, Intention::RestartingPuzzle);
    }
    turn.memory.itinerary.over |= Outing::Sokoban;
    let (exit, _) = view.fixtures().find(|&(_, fixture)| fixture == Fixture::StairsDown)?;
    let no_gaps = turn.memory.plans.pushes.read(view, &CellSet::default());
    let way_out = Puzzle { exit: Some(exit), ..no_gaps };
    if way_out.can_walk_to(exit) {
        return None;
    }
    work_on(turn, &way_out).or(decide(restart, Intention::RestartingPuzzle))
}

/// Elsewhere he thinks of it only on coming to a gap that there is no way round.
pub fn fill_gaps(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if !view.rules().levels.has_obstacles || view.in_puzzle() {
        return None;
    }
    let gaps = match turn.memory.plans.pushes.gaps_in_hand() {
        Some(gaps) => gaps,
        None => {
            turn.here.neighbours().find(|&at| is_gap(view, at))?;
            let stairs = turn.stairs()?;
            let path = turn.memory.routes.path_to(view, stairs);
            path.into_iter().filter(|&at| is_gap(view, at)).collect()
        }
    };
    work_on(turn, &turn.memory.plans.pushes.read(view, &gaps))
}

fn work_on(turn: &mut Turn<'_>, puzzle: &Puzzle) -> Option<Decision> {
    let (push, next) = turn.memory.plans.pushes.next(puzzle)?;
    let step = turn.memory.routes.step_onto(turn.view, next)?;
    if next != push.boulder {
        return turn.advance(step, Intention::GettingBehindBoulder);
    }
    if !turn.memory.plans.pushes.is_balked {
        return decide(step, Intention::PushingBoulder);
    }
    let missile = turn.memory.pack.things().find(|it| gear::throw_damage(it, None).is_some());
    let throw = missile.map(|it| Command::Throw { item: it.letter, direction: push.way });
    decide(throw.unwrap_or(Command::Search), Intention::ClearingLane)
}
