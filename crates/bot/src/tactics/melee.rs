//! Blows, and who gets the first.

use yendor_engine::Command;
use yendor_engine::rules::{Condition, Trait};
use yendor_navigator::{Footing, STEP};

use super::missiles;
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::duel;
use crate::memory::{Foe, RoutePurpose, Threat};

/// A monster that is coming is waited for within this many steps.
const WAITING_RANGE: i32 = 8;
/// What any attacker is taken to do in a round, beyond its dice.
const NUISANCE: f32 = 0.5;

/// Strikes the attacker whose death spares the most harm soonest.
pub fn strike(turn: &mut Turn<'_>) -> Option<Decision> {
    let urgency = |foe: &&Foe| {
        let blow = duel::blow(turn.view, foe).mean + NUISANCE;
        (100.0 * blow / duel::attacks_needed(turn.view, &turn.memory.pack, foe).0) as i32
    };
    let mortal = |foe: &&Foe| !turn.is_blowproof(foe);
    let holders =
        || turn.neighbours().filter(|foe| turn.status.gripped && foe.poses(Threat::Grips));
    // A grip outlasts a spell that has stilled its owner.
    let foe = holders()
        .find(|foe| foe.has(Trait::Crushes) && foe.is_active())
        .or(turn.attackers().filter(mortal).max_by_key(urgency))
        .or(holders().find(mortal))?;
    // A blow that goes astray is a step.
    let may_stray = turn.is(Condition::Confused) || foe.id.is_none() && turn.health() < 1.0;
    if turn.is_on_ward() && may_stray {
        return Some(turn.wait(Intention::KeepingToWard));
    }
    missiles::while_reeling(turn, foe)
        .or(decide(Command::Move(turn.here.line_to(foe.at)?), Intention::Fighting))
}

/// Whoever steps next to the other takes the first blow.
pub fn await_attacker(turn: &mut Turn<'_>) -> Option<Decision> {
    let range = |foe: &Foe| foe.at.steps_to(turn.here);
    let is_coming = |foe: &Foe| {
        let is_steady = !foe.has(Trait::Flits) && !foe.confused && !foe.fleeing;
        // One that walks through rock can strike round a corner, and has no need to come nearer.
        let has_come = range(foe) == 1 && foe.has(Trait::WalksThroughRock);
        is_steady && !has_come && range(foe) <= WAITING_RANGE && !turn.is_blowproof(foe)
    };
    let is_due = |foe: &Foe| is_coming(foe) && foe.still as i32 <= range(foe) + 1;
    let expects_one = turn.memory.foes.lost().any(is_due) && !turn.is_outnumbered();
    (expects_one || turn.threats.iter().any(is_coming))
        .then(|| turn.wait(Intention::AwaitingAttacker))
}

pub fn hunt(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_prey = |foe: &&Foe| {
        let is_shunned = foe.held || turn.is_best_left(foe) || foe.poses(Threat::Bites);
        !foe.is_active() && !is_shunned && turn.duel(foe).risk(turn.status.hp) < turn.xp_worth(foe)
    };
    let prey: Vec<_> = turn.memory.foes.present().filter(is_prey).map(|foe| foe.at).collect();
    if prey.is_empty() || turn.is(Condition::Hallucinating) {
        return None;
    }
    // A quickened hero fights for nothing.
    let is_hurried = turn.is_patient() && !turn.memory.pack.quickened && turn.is_diving();
    if is_hurried || turn.is_outnumbered() {
        return None;
    }
    let here = turn.here;
    let step = turn.memory.routes.go(turn.view, RoutePurpose::Hunt, |routes| {
        // No sleeper is worth a trap that takes him somewhere else.
        let too_far = Footing::Pitfall.detour()? * STEP;
        routes.navigator.within(here, too_far).find(|at| prey.contains(at))
    })?;
    turn.advance(step, Intention::Hunting)
}
