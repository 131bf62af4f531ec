//! Leaving a fight.

use yendor_engine::rules::{Condition, Trait};

use super::turn::{Decision, Turn, decide};
use super::{dodging, missiles, rescue};
use crate::intention::Intention;
use crate::judgement::duel;
use crate::judgement::escape::{Chase, Refuge, Route};
use crate::judgement::fight_or_flight::{FightOrFlight, Stakes};
use crate::judgement::rescues::Predicament;
use crate::memory::{Foe, levels_last};

/// A fight with less chance of death than this is simply fought.
const SAFE: f32 = 0.025;
/// A monster further off than this is no part of the fight.
const NEAR: i32 = 12;
/// As chances of death: the worth of a level's loot, and of a beginner's place on the stairs.
const LOOT: f32 = 0.03;
const FOOTHOLD: f32 = 0.08;
/// With food for more rounds than this, he can leave some of a level unseen.
const SPARE_FOOD: f32 = 700.0;
/// One that stirred so many rounds before the fight began is still a part of it.
const JUST_BEFORE: u32 = 3;
/// So many commands in no time show that he is going up and down the same stairs.
const DITHERING: u32 = 3;
/// Below this chance of death, a beginner shoots before he thinks of running.
const WORTH_A_SHOT: f32 = 0.8;
/// The share of his hit points with which he can face a new level.
const FIT: f32 = 0.8;

/// The monsters that he would have to kill, nearest first: the threats, those that wait their turn,
/// and those that must be following out of sight.
fn company(turn: &Turn<'_>) -> Vec<Foe> {
    let foes = &turn.memory.foes;
    let is_near = |foe: &&Foe| foe.at.steps_to(turn.here) < NEAR;
    let is_engaged = |foe: &&Foe| foe.still <= turn.memory.plans.engaged + JUST_BEFORE;
    let in_zoo = |foe: &Foe| turn.memory.routes.is_in_zoo(foe.at) && turn.view.in_sight(foe.at);
    let waits = |foe: &&Foe| {
        (foe.awake && is_engaged(foe) || in_zoo(foe))
            && !(foe.held || foe.is_rooted())
            && turn.threats.iter().all(|threat| threat.at != foe.at)
    };
    let mut company = turn.threats[..1].to_vec();
    company.extend(turn.threats[1..].iter().chain(foes.present().filter(waits)).filter(is_near));
    company.extend(foes.lost().filter(is_engaged));
    company
}

/// The routes that he is able to take, now or once the nearest monster has closed in.
pub fn routes(turn: &mut Turn<'_>, lingers: bool) -> Vec<Route> {
    let mut chasers = company(turn);
    chasers.retain(|foe| foe.present);
    let view = turn.view;
    // Where levels last, stairs are no way out from what follows, nor back to what he has just fled.
    let is_cornered = levels_last(view)
        && (turn.attackers().any(|foe| foe.has(Trait::Follows))
            || turn.memory.idle_commands >= DITHERING);
    let can_leave = !is_cornered && !turn.is(Condition::Levitating);
    let stairs = turn.stairs();
    let chase = Chase {
        view,
        stairs: if can_leave { stairs } else { None },
        way_back: if can_leave { turn.memory.routes.way_back } else { None },
        ward: turn.memory.plans.ward,
        foes: &turn.memory.foes,
        chasers: &chasers,
        lingers,
        slowness: duel::rounds_to_heal(view, &turn.memory.pack),
    };
    let reels =
        turn.is(Condition::Confused) && !duel::stumbles_freely(view) && !turn.memory.pack.quickened;
    let is_stuck = reels || dodging::is_pinned(turn) || turn.status.gripped || turn.status.trapped;
    chase.routes().into_iter().filter(|route| !is_stuck || route.next.is_none()).collect()
}

/// What he would lose by taking the stairs now, as a chance of death.
fn forfeit(turn: &mut Turn<'_>, foe: &Foe) -> f32 {
    let xp_worth = turn.xp_worth(foe);
    if turn.is_green() {
        xp_worth + FOOTHOLD
    } else if turn.is_diving() && turn.way_on().is_some() {
        xp_worth
    } else {
        xp_worth + LOOT
    }
}

/// Runs from a fight that is too risky, or else turns to the pack.
pub fn survive(turn: &mut Turn<'_>) -> Option<Decision> {
    if turn.threats.is_empty() || turn.is_on_ward() {
        return None;
    }
    let view = turn.view;
    let hp = turn.status.hp;
    let foes = company(turn);
    let peril = duel::fight(view, &turn.memory.pack, &foes, foes.len()).risk(hp);
    if peril < SAFE {
        return None;
    }
    if peril < WORTH_A_SHOT
        && missiles::is_archer(turn)
        && let Some(shot) = missiles::shoot(turn)
    {
        return Some(shot);
    }
    let (rescue, route) = weigh_up(turn, &foes);
    rescue.or_else(|| retreat(turn, route?))
}

/// The item to spend, if one is worth its price.
pub fn rescue(turn: &mut Turn<'_>) -> Option<Decision> {
    weigh_up(turn, &company(turn)).0
}

/// The item that is a better bet than either striking or running; and the route that is a better
/// one than striking.
fn weigh_up(turn: &mut Turn<'_>, foes: &[Foe]) -> (Option<Decision>, Option<Route>) {
    let view = turn.view;
    let hp = turn.status.hp;
    let now = routes(turn, false);
    let later = if turn.is_attacked() { now.clone() } else { routes(turn, true) };
    let forfeit = forfeit(turn, &foes[0]);
    let knows_stairs = turn.stairs().is_some();
    let pack = &turn.memory.pack;
    let stakes = Stakes::new(view, pack, forfeit, rescue::reserve(turn, foes), knows_stairs);
    let fight = FightOrFlight::new(view, pack, &stakes, foes);
    let risks = fight.prospects(&later);
    let striking = risks.striking[hp as usize];
    let flight = fight.best_route(hp, &now).filter(|it| it.1 < striking);

    let in_reach = turn.attackers().count().clamp(1, foes.len());
    let target =
        (0..in_reach).max_by_key(|&place| turn.duel(&foes[place]).mean as i32).unwrap_or(0);
    let way = turn.line_of_fire(&foes[target]);
    let has_room = way.is_some_and(|way| turn.has_bolt_room(way));
    let predicament =
        Predicament { view, pack, stakes: &stakes, foes, target, has_room, routes: &later, risks };
    // Nothing is lost by waiting until the monsters are nearly on him.
    let is_pressing = foes[0].at.steps_to(turn.here) <= 2 || way.is_some();
    let danger = if is_pressing { flight.map_or(striking, |it| it.1) } else { 0.0 };
    (rescue::reach_for_item(turn, &predicament, danger), flight.map(|it| it.0))
}

fn retreat(turn: &mut Turn<'_>, route: Route) -> Option<Decision> {
    let intention = match (route.refuge, route.next) {
        (Refuge::Stairs, None) if turn.is_attacked() => {
            return decide(
                turn.memory.routes.course().onward(turn.view),
                Intention::EscapingByStairs,
            );
        }
        (Refuge::WayBack, None) if turn.is_attacked() => {
            return decide(turn.memory.routes.course().backward(turn.view), Intention::GoingBack);
        }
        (_, None) => return None,
        (Refuge::Loop, _) => Intention::RunningLoop,
        (Refuge::Stairs | Refuge::WayBack, _) => Intention::RetreatingToStairs,
        (Refuge::Doorway, _) => Intention::RetreatingToDoorway,
        (Refuge::Ward, _) => Intention::RetreatingToWard,
        (Refuge::Passage | Refuge::Darkness, _) => Intention::RunningBlind,
        (Refuge::Distance, _) => Intention::RunningToHeal,
    };
    decide(turn.memory.routes.step_onto(turn.view, route.next?)?, intention)
}

/// Leaves the level, if he can spare its food and that costs no blow.
pub fn slip_away(turn: &mut Turn<'_>) -> Option<Decision> {
    let leave = turn.way_on()?;
    let can_afford = (turn.is_diving() || turn.supply() > SPARE_FOOD) && turn.health() > FIT;
    if !can_afford {
        return None;
    }
    let is_free = |route: &Route| route.refuge == Refuge::Stairs && route.blows == 0;
    let next = routes(turn, false).into_iter().find(is_free)?.next;
    decide(
        next.map_or(Some(leave), |next| turn.memory.routes.step_onto(turn.view, next))?,
        Intention::SlippingAway,
    )
}
