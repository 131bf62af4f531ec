//! Saving up for the Oracle, and having her identify the pack.

use yendor_engine::rules::{ItemClass, ItemKind, Place};
use yendor_engine::{Command, MenuEntry, Question, View};
use yendor_navigator::STEP;

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::memory::{Outing, PackItem, RoutePurpose, levels_last};

/// She is not worth a visit for fewer unknown things than this.
const FEWEST_RIDDLES: usize = 3;
/// Gold is worth so many steps to one who is saving up.
const GOLD_RANGE: u32 = 30;

/// Only the dearest identifies the pack.
fn major(view: View<'_>) -> MenuEntry {
    let [a, b] = view.consultations();
    if a.cost > b.cost { a } else { b }
}

pub fn is_worth_consulting(turn: &Turn<'_>) -> bool {
    let is_riddle = |thing: &&PackItem| {
        let is_graded_ring =
            |kind: &ItemKind| thing.class == ItemClass::Ring && kind.quality.graded;
        thing.kind.is_none_or(|kind| is_graded_ring(kind) && !thing.appraised)
    };
    let itinerary = &turn.memory.itinerary;
    // Sokoban's rings and sticks are worth the wait, unless he can pay twice.
    let visits =
        if itinerary.has_solved_all || itinerary.over.contains(Outing::Sokoban) { 1 } else { 2 };
    !itinerary.over.contains(Outing::Oracle)
        && turn.status.gold >= visits * major(turn.view).cost
        && turn.memory.pack.things().filter(is_riddle).count() >= FEWEST_RIDDLES
}

pub fn answer(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_asked = turn.view.question() == Some(Question::Consultation);
    if !(is_asked && is_worth_consulting(turn)) {
        return None;
    }
    decide(Command::Answer(Some(major(turn.view).key)), Intention::ConsultingOracle)
}

pub fn consult(turn: &mut Turn<'_>) -> Option<Decision> {
    let seat = turn.memory.itinerary.oracle_seat?;
    if turn.view.place() != Place::Oracle || !is_worth_consulting(turn) {
        return None;
    }
    if seat.touches(turn.here) {
        return decide(Command::Move(turn.here.line_to(seat)?), Intention::ConsultingOracle);
    }
    turn.walk_to(RoutePurpose::Oracle, seat, Intention::ConsultingOracle)
}

pub fn gather_gold(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let itinerary = &turn.memory.itinerary;
    let is_past = itinerary.oracle_floor.is_some_and(|floor| view.depth() > i32::from(floor) + 1)
        && turn.memory.routes.course().0.is_none();
    if !levels_last(view)
        || itinerary.over.contains(Outing::Oracle)
        || is_past
        || !turn.is_patient()
    {
        return None;
    }
    let step = turn.memory.routes.go(view, RoutePurpose::Gold, |routes| {
        let is_gold =
            |&at: &_| view.tile(at).item == Some(ItemClass::Gold) && routes.is_loot(view, at);
        let gold: Vec<_> =
            routes.navigator.chart.landmarks().iter().copied().filter(is_gold).collect();
        if gold.is_empty() {
            return None;
        }
        routes.navigator.within(here, GOLD_RANGE * STEP).skip(1).find(|at| gold.contains(at))
    })?;
    turn.advance(step, Intention::SavingUp)
}
