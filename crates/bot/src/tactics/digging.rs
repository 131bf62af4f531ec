//! The pick-axe, as a way off a level that is too hard.

use yendor_engine::Command;
use yendor_engine::rules::{Branch, Terrain, Tool};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;

/// Stairs within so many steps are no slower than a hole.
const NEAR: i32 = 10;

pub fn dig_down(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let pick = turn.memory.pack.tool(Tool::Digger)?;
    let routes = &turn.memory.routes;
    let is_on_way = routes.course().0.is_none() && view.site()?.branch == Branch::Main;
    let is_soft = view.tile(here).terrain == Terrain::Floor
        && view.tile(here).fixture.is_none()
        && !routes.is_floor_hard;
    // He will be back, and must be able to get round it.
    let bars_door = here.neighbours().any(|at| view.tile(at).terrain.is_doorway());
    if !is_on_way || !is_soft || bars_door || !turn.threats.is_empty() {
        return None;
    }
    let is_quicker = turn.stairs().is_none_or(|stairs| stairs.steps_to(here) > NEAR);
    if is_quicker && turn.way_on() == Some(Command::Descend) && turn.is_diving() {
        decide(Command::Apply { item: pick.letter, direction: None }, Intention::DiggingDown)
    } else {
        None
    }
}
