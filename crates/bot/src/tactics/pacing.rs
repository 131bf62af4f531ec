//! When to stay, and when to go down.

use yendor_engine::Pos;
use yendor_navigator::{Footing, Navigator, STEP};

use super::turn::{Decision, Turn, decide};
use super::{experiments, missiles, pets, posts, trading};
use crate::intention::Intention;
use crate::judgement::outlook;
use crate::memory::{RoutePurpose, Routes, Threat, actions_take_time, levels_last};

/// The rounds of food that he keeps back from waiting on the stairs.
const WAITING_RESERVE: f32 = 5000.0;
/// The turns of waiting before wanderers begin to gather.
const FIRST_WANDERERS: u32 = 200;
/// The longest that he waits on one level's stairs.
const LONGEST_WAIT: u32 = 500;
/// The steps that he goes for loot while he waits, and on a patrol.
const FETCHING_RANGE: u32 = 30;
const PATROL_RANGE: u32 = 300;
/// The tolls from which wanderers are worth a wait on the stairs, and a patrol.
const WORTH_WAITING: f32 = 0.2;
const WORTH_PATROLLING: f32 = 0.1;
/// The food that a quickened hero keeps back from patrolling, and his longest stay on a level.
const QUICK_RESERVE: f32 = 4500.0;
const QUICK_STAY: u64 = 6000;
/// The same, where levels last.
const PATROL_RESERVE: f32 = 3000.0;
const PATROL_STAY: u64 = 2000;
/// A stride through the far cells that scatters the ends of his beats.
const SCATTER: usize = 37;

/// A new hero is off guard until he first wakes from something, and hunger is the one safe way to
/// bring that about. He waits for it where he can shoot what comes, and leave any fight.
pub fn await_first_faint(turn: &mut Turn<'_>) -> Option<Decision> {
    if !turn.is_green() {
        return None;
    }
    let view = turn.view;
    let stairs = turn.stairs()?;
    let is_by_stairs = view.in_sight(stairs);
    // Wanderers that are stuck come loose when he moves, and all at once.
    let may_move = turn.memory.plans.idled < FIRST_WANDERERS || missiles::is_running_out(turn);
    if is_by_stairs
        && may_move
        && let Some(step) = fetch_loot(turn)
    {
        return Some(step);
    }
    match is_by_stairs.then(|| posts::archers_post(turn)).flatten().unwrap_or(stairs) {
        post if post == turn.here => Some(turn.wait(Intention::GettingOnGuard)),
        post if post == stairs => {
            turn.walk_to(RoutePurpose::Stairs, post, Intention::GoingToWaitOnStairs)
        }
        post => turn.walk_to(RoutePurpose::Post, post, Intention::GoingToWaitByStairs),
    }
}

/// Picks up whatever lies in sight, such as the arrows that have missed.
fn fetch_loot(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let step = turn.memory.routes.go(view, RoutePurpose::Forage, |routes| {
        let is_loot = |&at: &Pos| at != here && view.in_sight(at) && routes.is_loot(view, at);
        let loot: Vec<_> =
            routes.navigator.chart.landmarks().iter().copied().filter(is_loot).collect();
        if loot.is_empty() {
            return None;
        }
        routes.navigator.within(here, FETCHING_RANGE * STEP).find(|at| loot.contains(at))
    })?;
    turn.advance(step, Intention::FetchingLoot)
}

/// On a level that is too hard, every step is a risk that buys little. Only a fight on the stairs
/// is free, and then only if nothing can follow.
pub fn dive(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_free = turn.stairs()? == turn.here && !levels_last(view) && !actions_take_time(view);
    let has_time = turn.supply() > WAITING_RESERVE
        && turn.memory.plans.idled < LONGEST_WAIT
        && turn.is_patient();
    if is_free && has_time && !view.has_amulet() && turn.toll() > WORTH_WAITING {
        return Some(turn.wait(Intention::AwaitingExperience));
    }
    turn.is_diving().then(|| take_stairs(turn))?
}

pub fn take_stairs(turn: &mut Turn<'_>) -> Option<Decision> {
    if let Some(decision) = trading::enter_post(turn) {
        return Some(decision);
    }
    let command = turn.way_on()?;
    let intention = turn.stairs_intention(&command);
    match turn.stairs()? {
        stairs if stairs == turn.here => experiments::try_unknown(turn)
            .or_else(|| pets::bring_along(turn))
            .or(decide(command, intention)),
        stairs => turn.walk_to(RoutePurpose::Stairs, stairs, intention),
    }
}

/// Whether a wanderer teaches him more than it costs. For most heroes it does not.
fn is_worth_training(turn: &mut Turn<'_>) -> bool {
    let view = turn.view;
    let stay = view.turn().saturating_sub(turn.memory.plans.arrived);
    if turn.memory.pack.quickened {
        // He fights for nothing, so he spends his food on the last levels whose monsters he sees.
        let is_last = outlook::is_native(view, view.depth() + 2, Threat::Invisible);
        is_last && turn.supply() > QUICK_RESERVE && stay < QUICK_STAY
    } else {
        // Where levels last, corpses feed him and there are stairs to heal behind.
        levels_last(view)
            && turn.supply() > PATROL_RESERVE
            && stay < PATROL_STAY
            && turn.toll() > WORTH_PATROLLING
    }
}

pub fn train(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let is_worth_it = is_worth_training(turn) && !turn.is_diving();
    let plans = is_worth_it.then_some(&mut turn.memory.plans)?;
    // Wanderers get stuck, and only a hero on the move meets them all.
    let step = turn.memory.routes.go(view, RoutePurpose::Patrol, |routes| {
        let open = in_easy_reach(routes, here);
        let far = &open[open.len() / 2..];
        plans.beat.take_if(|beat| !open.contains(beat));
        plans.laps += usize::from(plans.beat.is_none());
        plans.beat = plans.beat.or(far.get(plans.laps * SCATTER % far.len().max(1)).copied());
        plans.beat
    })?;
    turn.advance(step, Intention::Patrolling)
}

/// The clear cells that he can reach without crossing a trap, nearest first.
fn in_easy_reach(routes: &mut Routes, here: Pos) -> Vec<Pos> {
    let Navigator { chart, paths, .. } = &mut routes.navigator;
    let reached =
        paths.spread(chart, here).skip(1).take_while(|&(cost, _)| cost < PATROL_RANGE * STEP);
    reached.map(|(_, at)| at).filter(|&at| chart.footing(at) == Footing::Clear).collect()
}
