//! Getting past a monster that blows cannot kill.

use yendor_engine::rules::{Effect, Element, ItemClass, Terrain, Trait};
use yendor_engine::{Command, Pos, Slot};
use yendor_navigator::{Footing, STEP};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::duel;
use crate::memory::{Foe, PackItem, Role, RoutePurpose, can_strike};

/// It is drawn so far from where it stood, which leaves a way round it and whatever follows it.
const CLEARANCE: i32 = 4;
/// The turns that he gives it to follow him.
const LONGEST_LURE: u64 = 40;

impl Turn<'_> {
    /// Whether no number of his blows would kill it.
    pub fn is_blowproof(&self, foe: &Foe) -> bool {
        let has = |wanted| surely_has(foe, wanted);
        let holds_metal = || self.memory.pack.in_slot(Slot::Hand).is_some_and(is_metal);
        let is_proof = foe.id.is_some() && duel::is_proof(self.view, &self.memory.pack, foe);
        foe.unharmed
            || is_proof
            || has(Trait::SplitsWhenStruck)
            || has(Trait::IgnoresMetal) && holds_metal()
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
    let is_beside = |foe: &&Foe| can_strike(turn.view, turn.here, foe.at);
    let blocker =
        *turn.memory.foes.present().filter(is_beside).find(|foe| turn.is_blowproof(foe))?;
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
    let reach = turn.memory.routes.navigator.spread(turn.here);
    let mut reach = reach.take_while(|&(cost, _)| cost < past_monster).map(|(_, at)| at);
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

fn use_magic(turn: &Turn<'_>, blocker: &Foe) -> Option<Decision> {
    let splits = surely_has(blocker, Trait::SplitsWhenStruck);
    let hurts = |effect: &Effect| {
        let Effect::Shoot(bolt) = effect else { return false };
        let divides = bolt.element == Element::Lightning && blocker.has(Trait::SplitsOnLightning);
        !divides && !blocker.nature.resists.contains(bolt.element)
    };
    let helps = |stick: &&PackItem| match stick.role {
        Role::SendAway | Role::Polymorph => true,
        Role::Cancel => splits,
        Role::Bolt => stick.kind.is_some_and(|kind| kind.magic.effects.iter().any(hurts)),
        _ => false,
    };
    let direction = turn.here.line_to(blocker.at);
    match turn.memory.pack.of_class(ItemClass::Stick).find(helps) {
        Some(stick) => {
            decide(Command::Zap { item: stick.letter, direction }, Intention::ZappingBlowproof)
        }
        None => consume(turn.find(Role::Teleport)?, Intention::Teleporting),
    }
}

/// With no room to walk round it, an unknown stick or scroll is his last hope.
fn try_anything(turn: &Turn<'_>, blocker: &Foe) -> Option<Decision> {
    let unknown = |class| turn.memory.pack.of_class(class).find(|it| it.role == Role::Unknown);
    match unknown(ItemClass::Stick) {
        Some(stick) => {
            let direction = turn.here.line_to(blocker.at);
            decide(Command::Zap { item: stick.letter, direction }, Intention::TryingStickInNeed)
        }
        None => consume(
            *unknown(ItemClass::Scroll).filter(|it| turn.can_use(it))?,
            Intention::TryingAnything,
        ),
    }
}

fn is_metal(weapon: PackItem) -> bool {
    weapon.kind.is_some_and(|kind| kind.weapon.metal)
}

/// The species of an unseen attacker is only a guess.
fn surely_has(foe: &Foe, wanted: Trait) -> bool {
    foe.id.is_some() && foe.has(wanted) && !foe.cancelled
}
