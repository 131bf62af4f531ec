//! Keeping out of the reach of what is slower than the hero, and out of the line of fire.

use yendor_engine::rules::{Condition, Fixture};
use yendor_engine::{Command, Pos};

use super::fleeing;
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::escape::Refuge;
use crate::memory::{Foe, actions_take_time, can_strike, steps_from};

/// A rooted monster that he has come up against so often must be in the way.
const MOST_DODGES: u32 = 6;
/// The turns after a shot for which he expects another.
const UNDER_FIRE: u64 = 3;
/// A monster so near to where a shot came from is taken for the archer.
const ARCHER_RANGE: i32 = 3;

fn steps(turn: &Turn<'_>, from: Pos) -> impl Iterator<Item = Pos> {
    let is_free = |&at: &Pos| {
        turn.memory.foes.at(at).is_none()
            && turn.view.tile(at).fixture.is_none_or(Fixture::is_stairs)
    };
    steps_from(turn.view, from).filter(is_free)
}

/// The step that leaves him out of reach, with the most room to go on.
fn step_back(turn: &Turn<'_>, from: Pos) -> Option<Pos> {
    let is_safe = |at: &Pos| turn.threats.iter().all(|foe| !can_strike(turn.view, foe.at, *at));
    steps(turn, from).filter(is_safe).max_by_key(|&at| steps(turn, at).filter(is_safe).count())
}

/// What cannot follow is not fought hand to hand, unless it bars the way.
pub fn leave_rooted(turn: &mut Turn<'_>) -> Option<Decision> {
    let only_rooted = turn.is_attacked() && turn.threats.iter().all(|foe| foe.is_rooted());
    let can_step = !turn.status.gripped && !turn.is(Condition::Confused);
    if !(only_rooted && can_step) || turn.memory.plans.dodges > MOST_DODGES {
        return None;
    }
    let step = turn.memory.routes.step_onto(turn.view, step_back(turn, turn.here)?)?;
    turn.memory.plans.dodges += 1;
    decide(step, Intention::KeepingClear)
}

/// An archer will not come while it has a clear shot, so he goes to it, off the line if he can.
pub fn close_with_archer(turn: &mut Turn<'_>) -> Option<Decision> {
    let (origin, when) = turn.memory.plans.shot_from?;
    if turn.is_attacked() {
        return None;
    }
    let is_archer = |foe: &&Foe| foe.awake && foe.at.steps_to(origin) <= ARCHER_RANGE;
    let archer = turn.memory.foes.present().find(is_archer).map_or(origin, |foe| foe.at);
    let range = archer.steps_to(turn.here);
    let nearer = steps(turn, turn.here).filter(|at| at.steps_to(archer) < range);
    let is_exposed = |at: Pos| !at.touches(archer) && at.line_to(archer).is_some();
    let next = nearer.min_by_key(|&at| (is_exposed(at), at.squared_distance(archer)))?;
    let step = turn.memory.routes.step_onto(turn.view, next)?;
    if turn.view.turn() <= when + UNDER_FIRE { decide(step, Intention::ClosingIn) } else { None }
}

/// A faster hero strikes, and is out of reach when the monster's turn comes.
pub fn hit_and_run(turn: &mut Turn<'_>) -> Option<Decision> {
    const INTENTION: Intention = Intention::HitAndRun;
    let foe = *turn.attackers().find(|foe| !foe.is_rooted())?;
    let hasted = turn.is(Condition::Hasted) && !actions_take_time(turn.view);
    let confused = turn.is(Condition::Confused);
    let is_faster = hasted || !confused && turn.attackers().all(|foe| foe.slowed);
    if !is_faster || turn.status.gripped || turn.status.trapped || turn.is_on_ward() {
        return None;
    }
    if confused && let Some(decision) = fleeing::rescue(turn) {
        return Some(decision);
    }
    // A confused hero needs both his turns to get clear.
    let its_turn_is_next = if hasted { turn.memory.second_turn || confused } else { foe.still > 0 };
    let next = match (step_back(turn, turn.here), its_turn_is_next) {
        (Some(cell), true) => {
            let free = fleeing::routes(turn, false).into_iter().filter(|route| route.blows == 0);
            let mut long = free.filter(|it| matches!(it.refuge, Refuge::Loop | Refuge::Distance));
            long.find_map(|route| route.next).unwrap_or(cell)
        }
        (Some(_), false) => return decide(Command::Move(turn.here.line_to(foe.at)?), INTENTION),
        (None, true) => return None,
        // With his back to the wall he spends the spare turn on getting round it.
        (None, false) => steps(turn, turn.here).find(|&at| step_back(turn, at).is_some())?,
    };
    decide(turn.memory.routes.step_onto(turn.view, next)?, INTENTION)
}
