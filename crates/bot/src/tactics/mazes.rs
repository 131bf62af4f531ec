//! A level that is all one maze.
//!
//! There is only one way between any two of its cells, so nothing is gained by going round a
//! monster. Paths that tried would cross the maze again and again.

use yendor_engine::rules::Place;
use yendor_engine::{CellSet, Pos, View};
use yendor_navigator::{STEP, unseen_from};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::memory::quest::is_haunted;
use crate::memory::{RoutePurpose, Routes};

/// Loot is fetched from so many steps away, even with the stairs in reach.
const LOOT_RANGE: u32 = 20;

/// The nearest other cell that is wanted, if one costs no more than `limit` to reach.
fn nearest(view: View<'_>, routes: &mut Routes, limit: u32, wanted: &CellSet) -> Option<Pos> {
    let reach = routes.navigator.spread_past_monsters(view.hero_at()).skip(1);
    reach.take_while(|&(cost, _)| cost <= limit).map(|(_, at)| at).find(|&at| wanted.contains(at))
}

fn nearest_unseen(view: View<'_>, routes: &mut Routes) -> Option<Pos> {
    let shows_more = |&at: &Pos| unseen_from(view, at).next().is_some();
    let fringe = routes.navigator.chart.fringe().filter(shows_more).collect();
    nearest(view, routes, u32::MAX, &fringe)
}

fn nearby_loot(view: View<'_>, routes: &mut Routes) -> Option<Pos> {
    let landmarks = routes.navigator.chart.landmarks().iter().copied();
    let loot = landmarks.filter(|&at| routes.is_loot(view, at)).collect();
    nearest(view, routes, LOOT_RANGE * STEP, &loot)
}

/// A maze is so crowded that the owner of his artifact may die of a stray breath, out of his sight.
pub fn sweep_maze(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if view.place() != Place::Maze || !is_haunted(view) || turn.is_hounded() {
        return None;
    }
    let step =
        turn.memory.routes.go(view, RoutePurpose::Sweep, |routes| nearest_unseen(view, routes))?;
    turn.advance(step, Intention::SeekingArtifact)
}

/// Walks the nearest unseen way until he finds one that leads to the stairs.
pub fn thread_maze(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if view.place() != Place::Maze {
        return None;
    }
    let stairs = turn.way_on().and(turn.stairs());
    let is_on_stairs = stairs == Some(turn.here);
    // What follows him would corner him in the first dead end.
    let has_time = !turn.is_hounded();
    let step = turn.memory.routes.go(view, RoutePurpose::Maze, |routes| {
        let loot = if has_time { nearby_loot(view, routes) } else { None };
        if loot.is_some() || is_on_stairs {
            return loot;
        }
        nearest(view, routes, u32::MAX, &stairs.into_iter().collect())
            .or_else(|| nearest_unseen(view, routes))
    });
    match step {
        Some(step) => turn.advance(step, Intention::ThreadingMaze),
        None if is_on_stairs => {
            let command = turn.way_on()?;
            let intention = turn.stairs_intention(&command);
            decide(command, intention)
        }
        None => None,
    }
}
