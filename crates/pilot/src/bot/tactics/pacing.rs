//! When to stay, and when to go down.

use yendor_engine::rules::Ability;
use yendor_engine::{Command, Pos};

use super::experiments;
use super::turn::{Decision, Turn, decide};
use crate::bot::judgement::outlook;
use crate::bot::memory::{Errand, Legs};
use crate::ground::{Footing, STEP};

/// With no more hit points than this, a hero is too frail to go about off guard.
const BEGINNER: i32 = 20;
/// The rounds of food that he keeps back from waiting on the stairs.
const WAITING_RESERVE: f32 = 2500.0;
/// The longest that he waits on one level's stairs.
const LONGEST_WAIT: u32 = 500;

/// A new hero is off guard until he first wakes from something, and hunger is the one safe way to
/// bring that about. He waits for it where he can leave any fight.
pub fn await_first_faint(turn: &mut Turn<'_>) -> Option<Decision> {
    let stomach = &turn.memory.stomach;
    let is_new =
        stomach.meals == 0 && turn.view.turn() < turn.view.rules().hunger.start.max() as u64 + 200;
    if !(stomach.off_guard && is_new) || turn.status.max_hp > BEGINNER {
        return None;
    }
    match turn.stairs()? {
        stairs if stairs == turn.here => Some(turn.wait("waiting on the stairs to get on guard")),
        stairs => turn.walk_to(Errand::Stairs, stairs, "going to wait on the stairs"),
    }
}

/// On a level that is too hard, every step is a risk that buys little. Only a fight on the stairs
/// is free, and then only if nothing can follow.
pub fn dive(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_free =
        turn.stairs()? == turn.here && view.site().is_none() && view.character().is_none();
    let has_time = turn.supply() > WAITING_RESERVE && turn.memory.resolve.idled < LONGEST_WAIT;
    if is_free && has_time && !view.has_amulet() && turn.toll() > 0.2 {
        return Some(turn.wait("waiting on the stairs for experience"));
    }
    turn.is_diving().then(|| take_stairs(turn))?
}

pub fn take_stairs(turn: &mut Turn<'_>) -> Option<Decision> {
    let command = turn.way_on()?;
    let intention = if command == Command::Ascend { "climbing out" } else { "going down" };
    match turn.stairs()? {
        stairs if stairs == turn.here => {
            experiments::try_unknown(turn).or(decide(command, intention))
        }
        stairs => turn.walk_to(Errand::Stairs, stairs, intention),
    }
}

/// Whether a wanderer teaches him more than it costs. For most heroes it does not.
fn is_worth_training(turn: &mut Turn<'_>) -> bool {
    let view = turn.view;
    let stay = view.turn().saturating_sub(turn.memory.resolve.arrived);
    if turn.memory.pack.quickened {
        // He fights for nothing, so he spends his food on the last levels whose monsters he sees.
        let is_last = outlook::is_native(view, view.depth() + 2, Ability::Invisible);
        is_last && turn.supply() > 4500.0 && stay < 6000
    } else {
        // Where levels last, corpses feed him and there are stairs to heal behind.
        view.site().is_some() && turn.supply() > 3000.0 && stay < 2000 && turn.toll() > 0.1
    }
}

pub fn train(turn: &mut Turn<'_>) -> Option<Decision> {
    let (view, here) = (turn.view, turn.here);
    let is_worth_it = is_worth_training(turn) && !turn.is_diving();
    let resolve = is_worth_it.then_some(&mut turn.memory.resolve)?;
    // Wanderers get stuck, and only a hero on the move meets them all.
    let step = turn.memory.legs.go(view, Errand::Patrol, |legs| {
        let open = in_easy_reach(legs, here);
        let far = &open[open.len() / 2..];
        resolve.beat.take_if(|beat| !open.contains(beat));
        resolve.laps += usize::from(resolve.beat.is_none());
        resolve.beat = resolve.beat.or(far.get(resolve.laps * 37 % far.len().max(1)).copied());
        resolve.beat
    })?;
    turn.advance(step, "patrolling for experience")
}

/// The clear cells that he can reach without crossing a trap, nearest first.
fn in_easy_reach(legs: &mut Legs, here: Pos) -> Vec<Pos> {
    let reached =
        legs.paths.spread(&legs.chart, here).skip(1).take_while(|&(cost, _)| cost < 300 * STEP);
    reached.map(|(_, at)| at).filter(|&at| legs.chart.footing(at) == Footing::Clear).collect()
}
