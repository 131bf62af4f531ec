//! Fight or flight. Each way out is priced as a chance of death, and so is standing to the end.

use yendor_engine::rules::{Ability, Condition, Terrain};

use super::turn::{Decision, Turn, decide};
use super::{missiles, rescue};
use crate::bot::judgement::duel::{self, Harm};
use crate::bot::judgement::escape::{Chase, Refuge, Route};
use crate::bot::memory::stairs;

/// A fight with less chance of death than this is simply fought.
const SAFE: f32 = 0.02;
/// The share of his hit points at which he stops running.
const HEALED: f32 = 0.9;
/// A monster further off than this is no part of the fight.
const NEAR: i32 = 8;

/// The routes that he is able to take.
pub fn routes(turn: &mut Turn<'_>) -> Vec<Route> {
    let view = turn.view;
    // Where levels last, stairs are no way out from what follows, nor back to what he has just fled.
    let is_cornered = view.site().is_some()
        && (turn.attackers().any(|foe| foe.has(Ability::Follows))
            || turn.memory.idle_commands >= 3);
    let can_leave = !is_cornered && !turn.is(Condition::Levitating);
    let chase = Chase {
        view,
        stairs: turn.stairs().filter(|_| can_leave),
        way_back: turn.memory.legs.way_back.filter(|_| can_leave),
        ward: turn.memory.resolve.ward,
        foes: &turn.memory.foes,
        chasers: &turn.threats,
        slowness: duel::rounds_to_heal(view, &turn.memory.pack),
    };
    let reels =
        turn.is(Condition::Confused) && !duel::stumbles_freely(view) && !turn.memory.pack.quickened;
    let is_stuck = reels || turn.status.gripped || turn.status.trapped;
    chase.routes().into_iter().filter(|route| !is_stuck || route.next.is_none()).collect()
}

/// How things stand in a fight.
struct Plight {
    hp: i32,
    missing: i32,
    healed: bool,
    /// The harm of fighting to the end where he is; and, if he is in the open, in a doorway.
    fight: Harm,
    in_file: Option<Harm>,
    /// The chance of dying if he fights to the end.
    peril: f32,
    /// The worst that the next round can do.
    worst_blow: f32,
    /// The rounds in which he heals a hit point.
    slowness: f32,
    /// Whether he would take the stairs in any case.
    leaving: bool,
}

impl Plight {
    fn of(turn: &mut Turn<'_>) -> Self {
        let leaving = turn.is_diving() && turn.way_on().is_some();
        let (view, pack, hp) = (turn.view, &turn.memory.pack, turn.status.hp);
        let near = turn.threats.iter().filter(|foe| foe.at.steps_to(turn.here) < NEAR).count();
        let against =
            |abreast| duel::fight(view, pack, turn.threats.iter().take(near.max(1)), abreast);
        let (attackers, in_the_open) =
            (turn.attackers().count(), view.tile(turn.here).terrain == Terrain::Floor);
        let fight = against(if in_the_open { near } else { attackers }.max(1));
        let nearest = turn.threats.iter().take(attackers.max(1));
        Self {
            hp,
            missing: turn.status.max_hp - hp,
            healed: turn.health() >= HEALED,
            fight,
            in_file: in_the_open.then(|| against(1)),
            peril: fight.risk(hp),
            worst_blow: nearest.map(|foe| duel::blow(view, foe).worst).sum(),
            slowness: duel::rounds_to_heal(view, pack),
            leaving,
        }
    }

    /// Whether he could fight one more round, and still take this route.
    fn can_trade_blows(&self, route: &Route) -> bool {
        self.hp as f32 > 1.25 * self.worst_blow + 0.8 * route.harm.worst
    }

    /// The chance of death by a route: on the way, and after it.
    fn risk(&self, route: &Route) -> f32 {
        // Every round that he spends hurt may bring another monster.
        let hurt = self.missing as f32 / (self.hp + self.missing) as f32;
        let exposure = (self.missing as f32 * self.slowness / 100.0).min(2.0) * hurt;
        // The slower he heals, the less there is to gain by running with no end in view.
        let futility = 0.01 * self.slowness;
        let hp_left = self.hp - route.harm.mean as i32;
        let afterwards = match route.refuge {
            Refuge::Ward => 0.0,
            Refuge::Doorway => self.in_file.map_or(1.0, |fight| fight.risk(hp_left) + 0.002),
            // There is no point in healing if full health will not do.
            Refuge::Loop | Refuge::WayBack if self.healed && !self.can_trade_blows(route) => 1.0,
            Refuge::WayBack => 0.005 + 0.02 * exposure,
            Refuge::Loop => 0.02 + 0.1 * exposure,
            Refuge::Stairs if self.leaving => 0.005 + 0.04 * exposure,
            Refuge::Stairs => 0.04 + 0.04 * exposure,
            Refuge::Unknown => 0.7 * self.peril + 0.1 + futility,
            Refuge::Distance if self.healed => 1.0,
            Refuge::Distance => {
                let healing = (route.steps as f32 / self.slowness) as i32;
                0.9 * self.fight.risk((hp_left + healing).min(self.hp + self.missing)) + futility
            }
        };
        let ambush = 0.0015 * route.steps as f32 * self.peril;
        route.harm.risk(self.hp) + 0.1 * route.harm.mean / self.hp as f32 + ambush + afterwards
    }

    /// Whether to fight on for now, keeping this route in reserve. Monsters do not heal.
    fn can_wait(&self, route: &Route) -> bool {
        let most_peril = match (route.refuge, route.next) {
            (Refuge::Loop, _) | (Refuge::WayBack, None) => 1.0,
            // A run is wasted on a hero who would be well before its end.
            (Refuge::Distance, _) if self.missing as f32 * self.slowness < route.steps as f32 => {
                1.0
            }
            (Refuge::Stairs, None) => 0.35,
            (Refuge::Unknown, _) => 0.4,
            (Refuge::Stairs, _) => 0.3,
            (Refuge::WayBack, _) => 0.1,
            (Refuge::Distance | Refuge::Doorway | Refuge::Ward, _) => 0.0,
        };
        self.peril <= most_peril && self.can_trade_blows(route)
    }
}

/// Runs from a fight that is too risky, or else turns to the pack.
pub fn survive(turn: &mut Turn<'_>) -> Option<Decision> {
    turn.memory.resolve.fleeing &= turn.health() < HEALED;
    if turn.threats.is_empty() || turn.is_on_ward() {
        return None;
    }
    let plight = Plight::of(turn);
    if plight.peril < SAFE {
        turn.memory.resolve.fleeing = false;
        return None;
    }
    if plight.peril < 0.5
        && missiles::is_archer(turn)
        && let Some(shot) = missiles::shoot(turn)
    {
        return Some(shot);
    }
    let priced = routes(turn).into_iter().map(|route| (plight.risk(&route), route));
    let best = priced.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(risk, _)| risk < plight.peril);
    let rescue = rescue::reach_for_item(turn, best.map_or(plight.peril, |(risk, _)| risk));
    rescue.or_else(|| retreat(turn, &plight, best?.1))
}

fn retreat(turn: &mut Turn<'_>, plight: &Plight, route: Route) -> Option<Decision> {
    if plight.can_wait(&route) && !turn.memory.resolve.fleeing {
        return None;
    }
    let intention = match (route.refuge, route.next) {
        (Refuge::Stairs, None) if turn.is_attacked() || plight.leaving => {
            return decide(stairs::onward(turn.view), "escaping by the stairs");
        }
        (Refuge::WayBack, None) if turn.is_attacked() && !plight.healed => {
            return decide(stairs::backward(turn.view), "going back a level to heal");
        }
        (_, None) => return None,
        (Refuge::Loop, _) => "running round a loop to heal",
        (Refuge::Stairs | Refuge::WayBack, _) => "retreating to the stairs",
        (Refuge::Doorway, _) => "retreating to a doorway",
        (Refuge::Ward, _) => "retreating to a scroll of scare monster",
        (Refuge::Unknown | Refuge::Distance, _) => "running away",
    };
    turn.memory.resolve.fleeing |= !plight.can_trade_blows(&route);
    decide(turn.memory.legs.step_onto(turn.view, route.next?)?, intention)
}

/// Leaves a level that he is leaving anyway, if that costs no blow.
pub fn slip_away(turn: &mut Turn<'_>) -> Option<Decision> {
    let leave = turn.way_on().filter(|_| turn.is_diving() && turn.health() > 0.8)?;
    let is_free = |route: &Route| route.refuge == Refuge::Stairs && route.blows == 0;
    let next = routes(turn).into_iter().find(is_free)?.next;
    decide(
        next.map_or(Some(leave), |next| turn.memory.legs.step_onto(turn.view, next))?,
        "slipping away",
    )
}
