//! Getting past a monster that blows cannot kill.

use yendor_engine::rules::{Terrain, Trait};
use yendor_engine::{Command, Pos, Slot};
use yendor_navigator::{Footing, STEP};

use super::last_resorts::{try_anything, use_magic, wear_teleport_ring};
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::duel;
use crate::memory::{Foe, PackItem, RoutePurpose};

/// It is drawn so far from where it stood, which leaves a way round it and whatever follows it.
const CLEARANCE: i32 = 4;
/// The turns that he gives it to follow him.
const LONGEST_LURE: u64 = 40;

impl Turn<'_> {
    /// Whether no number of his blows would kill it.
    pub fn is_blowproof(&self, foe: &Foe) -> bool {
        let holds_metal = || self.memory.pack.in_slot(Slot::Hand).is_some_and(is_metal);
        let is_proof = foe.id.is_some() && duel::is_proof(self.view, &self.memory.pack, foe);
        foe.unharmed
            || is_proof
            || foe.surely_has(Trait::SplitsWhenStruck)
            || foe.surely_has(Trait::IgnoresMetal) && holds_metal()
    }

    /// Whether such a monster is after him. It will be for as long as he stays on the level.
    pub fn is_hounded(&self) -> bool {
        let foes = &self.memory.foes;
        foes.present().chain(foes.lost()).any(|foe| foe.awake && self.is_blowproof(foe))
    }

    /// Whether a command would only strike such a monster.
    fn strikes_in_vain(&self, command: &Command) -> bool {
        let foes = &self.memory.foes;
        let target = match *command {
            Command::Move(way) => foes.at(self.here.step(way)),
            Command::Throw { direction, .. } => self.flight(direction).find_map(|at| foes.at(at)),
            _ => None,
        };
        target.is_some_and(|foe| self.is_blowproof(foe))
    }
}

/// Stops another tactic from wasting blows on such a monster, or resting while it strikes.
pub fn mind_blowproof(turn: &mut Turn<'_>, decision: Decision) -> Option<Decision> {
    let is_vain = match decision.command {
        Command::Rest if decision.intention != Intention::Luring => {
            turn.attackers().any(|foe| turn.is_blowproof(foe))
        }
        ref command => turn.strikes_in_vain(command),
    };
    if !is_vain {
        Some(decision)
    } else if matches!(decision.intention, Intention::Attacking | Intention::RestingBeforeFight) {
        get_past(turn)
    } else {
        None
    }
}

/// Deals with one that bars his way. It has to be awake to be drawn aside.
fn get_past(turn: &mut Turn<'_>) -> Option<Decision> {
    let blocker = *turn.neighbours().find(|foe| turn.is_blowproof(foe))?;
    if !blocker.awake {
        let blow = Command::Move(turn.here.line_to(blocker.at)?);
        return use_magic(turn, &blocker).or(decide(blow, Intention::Attacking));
    }
    let Some(spot) = open_ground(turn, blocker.at) else {
        return use_magic(turn, &blocker).or_else(|| try_anything(turn, &blocker));
    };
    let until = turn.view.turn() + LONGEST_LURE + turn.here.steps_to(spot) as u64;
    turn.memory.plans.lure = Some((spot, until));
    lure(turn)
}

/// The nearest cell with room to walk round a monster, well away from where that is now.
fn open_ground(turn: &mut Turn<'_>, blocker: Pos) -> Option<Pos> {
    let view = turn.view;
    let is_floor = |at: Pos| view.tile(at).terrain == Terrain::Floor;
    // No maze has a square of four cells.
    let is_open = |at: Pos| {
        let is_square = |to| at.corners_to(to).is_some_and(|it| it.into_iter().all(is_floor));
        is_floor(at) && at.neighbours().any(|to| is_floor(to) && is_square(to))
    };
    let past_monster = Footing::Monster.detour()? * STEP;
    let mut reach = turn.memory.routes.navigator.within(turn.here, past_monster);
    reach.find(|&at| at.steps_to(blocker) >= CLEARANCE && is_open(at))
}

/// Leads it to open ground, and waits there until it has come.
pub fn lure(turn: &mut Turn<'_>) -> Option<Decision> {
    let (spot, until) = turn.memory.plans.lure?;
    let has_followed = || turn.attackers().any(|foe| turn.is_blowproof(foe));
    let step = if turn.view.turn() > until || spot == turn.here && has_followed() {
        None
    } else if spot == turn.here {
        Some(turn.wait(Intention::Luring))
    } else {
        turn.walk_to(RoutePurpose::Post, spot, Intention::Luring)
    };
    let step = step.filter(|it| !turn.strikes_in_vain(&it.command));
    if step.is_none() {
        turn.memory.plans.lure = None;
    }
    step
}

/// With nothing else to be done, he spends what he has on whatever walls him in.
pub fn break_out(turn: &mut Turn<'_>) -> Option<Decision> {
    let walls = || turn.neighbours().filter(|foe| turn.is_blowproof(foe));
    let first = walls().next()?;
    walls()
        .find_map(|foe| use_magic(turn, foe))
        .or_else(|| try_anything(turn, first))
        .or_else(|| wear_teleport_ring(turn))
}

fn is_metal(weapon: PackItem) -> bool {
    weapon.kind.is_some_and(|kind| kind.weapon.metal)
}
