//! Where attacks take time they are aimed at a cell, and are lost on a hero who has left it.

use yendor_engine::rules::{Condition, Fixture};
use yendor_engine::{Direction, Pos};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::memory::can_strike;

/// After each blow he steps round his foe, to a cell from which he can strike it again.
pub fn sidestep(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    view.step_segments()?;
    let is_hampered =
        turn.status.gripped || turn.is(Condition::Confused) || turn.is(Condition::Dancing);
    if !turn.memory.has_swung || is_hampered || turn.is_on_ward() {
        return None;
    }
    let foes = &turn.memory.foes;
    let is_free = |&at: &Pos| {
        let tile = view.tile(at);
        foes.at(at).is_none()
            && view.monster_at(at).is_none()
            && tile.fixture.is_none_or(Fixture::is_stairs)
    };
    let keeps_in_touch =
        |&at: &Pos| turn.attackers().any(|foe| !foe.fleeing && can_strike(view, at, foe.at));
    let exposure = |&at: &Pos| {
        let neighbours = foes.present().filter(|foe| can_strike(view, foe.at, at)).count();
        (neighbours, view.tile(at).item.is_some())
    };
    let ways = Direction::ALL.into_iter().filter(|&way| view.can_step(turn.here, way));
    let cells = ways.map(|way| turn.here.step(way)).filter(is_free).filter(keeps_in_touch);
    let next = cells.min_by_key(exposure)?;
    decide(turn.memory.routes.step_onto(view, next)?, Intention::Sidestepping)
}
