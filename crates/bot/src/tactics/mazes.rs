//! A level that is all one maze.
//!
//! There is only one way between any two of its cells, so nothing is gained by going round a
//! monster. Paths that tried would cross the maze again and again.

use yendor_engine::rules::Place;
use yendor_engine::{CellSet, Direction, Pos};
use yendor_navigator::unseen_from;

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;

/// Loot is fetched from so many steps away, even with the stairs in reach.
const LOOT_RANGE: u32 = 20;

/// The first step towards the nearest cell that is wanted, if one is within so many steps.
fn nearest(turn: &Turn<'_>, range: u32, is_wanted: &dyn Fn(Pos) -> bool) -> Option<Pos> {
    let mut reached: CellSet = [turn.here].into_iter().collect();
    let mut queue = vec![(turn.here, None, 0)];
    let mut done = 0;
    while let Some(&(from, first, steps)) = queue.get(done) {
        done += 1;
        if first.is_some() && is_wanted(from) {
            return first;
        }
        for to in Direction::STRAIGHT.map(|way| from.step(way)) {
            if steps < range && turn.view.tile(to).terrain.is_passable() && reached.insert(to) {
                queue.push((to, first.or(Some(to)), steps + 1));
            }
        }
    }
    None
}

/// A maze is so crowded that the owner of his artifact may die of a stray breath, out of his sight.
pub fn sweep_maze(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_haunted = !view.has_amulet() && view.quest_owner_weight(view.depth()) > 0;
    if view.place() != Place::Maze || !is_haunted || turn.is_hounded() {
        return None;
    }
    let next = nearest(turn, u32::MAX, &|at| unseen_from(view, at).next().is_some())?;
    turn.advance(turn.memory.routes.step_onto(view, next)?, Intention::SeekingArtifact)
}

/// Walks the nearest unseen way until he finds one that leads to the stairs.
pub fn thread_maze(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if view.place() != Place::Maze {
        return None;
    }
    let stairs = turn.way_on().and(turn.stairs());
    let loot = nearest(turn, LOOT_RANGE, &|at| turn.memory.routes.is_loot(view, at));
    if loot.is_none() && stairs == Some(turn.here) {
        return decide(turn.way_on()?, Intention::GoingDown);
    }
    let next = loot
        .or_else(|| stairs.and_then(|stairs| nearest(turn, u32::MAX, &|at| at == stairs)))
        .or_else(|| nearest(turn, u32::MAX, &|at| unseen_from(view, at).next().is_some()))?;
    turn.advance(turn.memory.routes.step_onto(view, next)?, Intention::ThreadingMaze)
}
