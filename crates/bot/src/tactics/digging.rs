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
    let is_digger = |tool| tool == Some(Tool::Digger);
    let pick =
        *turn.memory.pack.things().find(|it| it.kind.is_some_and(|it| is_digger(it.tool)))?;
    let routes = &turn.memory.routes;
    let is_on_way = routes.course().0.is_none() && view.site()?.branch == Branch::Main;
    let is_soft = view.tile(here).terrain == Terrain::Floor
        && view.tile(here).fixture.is_none()
        && !routes.is_floor_hard;
    let is_due = is_on_way
        && is_soft
        && turn.threats.is_empty()
        && turn.way_on() == Some(Command::Descend)
        && turn.stairs().is_none_or(|stairs| stairs.steps_to(here) > NEAR)
        && turn.is_diving();
    is_due.then(|| {
        decide(Command::Apply { item: pick.letter, direction: None }, Intention::DiggingDown)
    })?
}
