//! Disease, parasites and rot.

use yendor_engine::rules::{Condition, ItemClass};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::repertoire::Spells;
use crate::memory::{DEADLY_AILMENTS, Role};

/// A disease only stops him healing, so it is not worth a cure until he is down to this share.
const WASTED: f32 = 0.5;

pub fn cure_ailment(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_dying = !turn.status.conditions.is_disjoint(DEADLY_AILMENTS);
    let is_wasting = turn.is(Condition::Diseased) && turn.health() < WASTED;
    // What gave it to him could give it again, so while he has time he kills that first.
    let can_wait = turn.is_attacked() && !turn.is(Condition::Rotting) && turn.health() > WASTED;
    if !(is_dying || is_wasting && turn.threats.is_empty()) || can_wait {
        return None;
    }
    if let Some(spell) = Spells::of(turn.view).and_then(|spells| spells.find(Role::CureAilments)) {
        return decide(spell.command(None), Intention::CuringAilment);
    }
    if let Some(cure) = turn.find(Role::CureAilments) {
        return consume(cure, Intention::CuringAilment);
    }
    let mut scrolls = turn.memory.pack.of_class(ItemClass::Scroll);
    let unknown = scrolls.find(|it| it.role == Role::Unknown)?;
    if is_dying && !turn.is(Condition::Blind) {
        consume(*unknown, Intention::SeekingCure)
    } else {
        None
    }
}
