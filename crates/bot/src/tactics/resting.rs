//! Getting well.

use yendor_engine::Command;
use yendor_engine::rules::{Condition, ItemClass};

use super::posts;
use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::memory::{Role, RoutePurpose, levels_last};

/// With food for fewer rounds than this, hunger is the greater danger.
const SHORT_OF_FOOD: f32 = 1400.0;
/// From this experience level he heals several times as fast.
const SWIFT_HEALING: i32 = 8;
/// The shares of his hit points at which he starts to rest, and stops: when food is short, when a
/// crowd is on its way, when he only wants the stairs, between two fights, once he heals swiftly,
/// and otherwise.
const HUNGRY: (f32, f32) = (0.4, 0.4);
const PURSUED: (f32, f32) = (0.3, 0.3);
const HURRIED: (f32, f32) = (0.5, 0.5);
const BETWEEN_FIGHTS: (f32, f32) = (0.95, 0.95);
const SWIFT: (f32, f32) = (0.8, 0.92);
const USUAL: (f32, f32) = (0.74, 0.82);
/// Below this share of his hit points, he rests on the stairs.
const BADLY_HURT: f32 = 0.6;

pub fn cure_blindness(turn: &mut Turn<'_>) -> Option<Decision> {
    if !turn.is(Condition::Blind) {
        return None;
    }
    let cures = [Role::CureBlindness, Role::Heal { die: 4 }, Role::Heal { die: 8 }];
    let unknown = turn.memory.pack.of_class(ItemClass::Potion).find(|it| it.role == Role::Unknown);
    consume(
        cures.into_iter().find_map(|role| turn.find(role)).or(unknown.copied())?,
        Intention::CuringBlindness,
    )
}

pub fn wait_out_condition(turn: &mut Turn<'_>) -> Option<Decision> {
    let hindrances =
        Condition::Confused | Condition::Blind | Condition::Levitating | Condition::Dancing;
    (!turn.status.conditions.is_disjoint(hindrances)).then(|| turn.wait(Intention::WaitingOut))
}

/// He cannot tell a bat from a troll, so he stays on the stairs while his food allows.
pub fn wait_out_visions(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_due = turn.is(Condition::Hallucinating) && turn.supply() > SHORT_OF_FOOD;
    (is_due && turn.stairs() == Some(turn.here)).then(|| turn.wait(Intention::WaitingOut))
}

pub fn rest_on_ward(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    turn.memory.plans.ward.take_if(|&mut at| view.tile(at).item.is_none());
    (turn.is_on_ward() && turn.health() < 1.0).then(|| turn.wait(Intention::RestingOnWard))
}

pub fn rest(turn: &mut Turn<'_>) -> Option<Decision> {
    let (start, stop) = bounds_of_rest(turn);
    let ailments = Condition::Diseased | Condition::Rotting | Condition::Infested;
    let limit = if turn.memory.plans.resting { stop } else { start };
    turn.memory.plans.resting = turn.health() < limit
        && !turn.is_as_well_as_can_be()
        && turn.status.conditions.is_disjoint(ailments);
    turn.memory.plans.resting.then(|| seek_refuge(turn).unwrap_or(turn.wait(Intention::Resting)))
}

/// The shares of his hit points at which he starts to rest, and stops.
fn bounds_of_rest(turn: &mut Turn<'_>) -> (f32, f32) {
    // Where levels last, what he has fled is still waiting at the other end of the stairs.
    let is_between_fights = levels_last(turn.view)
        && (turn.view.turn() == turn.memory.plans.arrived || turn.stairs() == Some(turn.here));
    if turn.is_stalked() && turn.stairs() != Some(turn.here) {
        (0.0, 0.0)
    } else if turn.supply() < SHORT_OF_FOOD && !turn.is_rest_worth_food() {
        HUNGRY
    } else if (turn.is_outnumbered() || turn.is_hounded()) && turn.stairs() != Some(turn.here) {
        // Those that he has run from are on their way.
        PURSUED
    } else if turn.stairs().is_none() && turn.is_diving() {
        // Walking heals as fast, and brings the stairs nearer.
        HURRIED
    } else if is_between_fights {
        BETWEEN_FIGHTS
    } else if turn.status.level >= SWIFT_HEALING {
        SWIFT
    } else {
        USUAL
    }
}

/// Walking heals as well as waiting does, so he may as well be where there is a way out.
fn seek_refuge(turn: &mut Turn<'_>) -> Option<Decision> {
    if let Some(post) = posts::archers_post(turn) {
        let step = turn.walk_to(RoutePurpose::Post, post, Intention::SeekingRefuge);
        return if post == turn.here { None } else { step };
    }
    let stairs = turn.stairs().or(turn.memory.routes.way_back);
    let wants_stairs = stairs.is_some() && (turn.health() < BADLY_HURT || turn.is_diving());
    let stairs = if wants_stairs { stairs } else { None };
    let refuge = turn.memory.plans.ward.or(stairs).filter(|&at| at != turn.here)?;
    let step = turn.memory.routes.go_to(turn.view, RoutePurpose::Stairs, refuge)?;
    let (Command::Move(way) | Command::StepOver(way)) = step else { return None };
    let is_clear = turn.memory.foes.present().all(|foe| !foe.at.touches(turn.here.step(way)));
    if is_clear { decide(step, Intention::SeekingRefuge) } else { None }
}
