//! The way back into the dungeon, from solid rock, a maze or the country above.

use yendor_engine::rules::{Condition, Effect, Fixture, ItemKind, Place, Terrain};
use yendor_engine::{Command, Direction, Pos};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::memory::RoutePurpose;

/// Deep in the rock, or reeling in it, he cannot count on walking out before he turns solid. It is
/// also the way to leave a monster that he cannot kill.
pub fn phase_out(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if !turn.is(Condition::Phasing) {
        return None;
    }
    let in_rock = !view.tile(turn.here).terrain.is_passable();
    let has_way_out = Direction::ALL.into_iter().any(|way| view.can_step(turn.here, way));
    let is_lost = in_rock && (!has_way_out || turn.is(Condition::Confused));
    if !is_lost && !turn.is_hounded() {
        return None;
    }
    decide(turn.memory.routes.course().onward(view), Intention::PhasingOut)
}

/// Not every stretch of country has stairs, and each border leads to a new one.
pub fn cross_country(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    if view.place() != Place::Outdoors {
        return None;
    }
    let way_over = |at: Pos| {
        let is_border =
            |way: &Direction| matches!(view.tile(at.step(*way)).terrain, Terrain::Wall(_));
        Direction::STRAIGHT.into_iter().find(is_border)
    };
    let step = way_over(here).map(Command::Move).or_else(|| {
        turn.memory.routes.go(view, RoutePurpose::Search, |routes| {
            routes.navigator.nearest(here, |at| way_over(at).is_some())
        })
    })?;
    turn.advance(step, Intention::CrossingCountry)
}

/// Whether an unknown scroll, read here, might leave rock in a way that he needs. It would stay.
pub fn may_wall_himself_off(turn: &Turn<'_>, command: &Command) -> bool {
    let view = turn.view;
    let entombs = |kind: &ItemKind| kind.magic.effects.contains(&Effect::Entomb);
    let is_stairs = view.tile(turn.here).fixture.is_some_and(Fixture::is_stairs);
    let is_open = || turn.here.block().all(|at| view.tile(at).terrain == Terrain::Floor);
    matches!(command, Command::Read(_))
        && view.rules().items.scrolls.iter().any(entombs)
        && !is_stairs
        && !is_open()
}
