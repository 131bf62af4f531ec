//! Spending an item to live. Each is priced: the chance of death after using it, and that of some
//! later day when he will be without it.

use yendor_engine::rules::{Condition, ItemClass, ItemKind};
use yendor_engine::{Command, Details};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::rescues::Predicament;
use crate::judgement::unknowns;
use crate::memory::{Foe, PackItem, Role};

/// As a chance of death, what it is to have nothing left that ends a fight.
const LAST_RESORT: f32 = 0.42;
/// The shares of that which a lesser help is worth, and something unknown.
const HELP: f32 = 0.4;
const GAMBLE: f32 = 0.1;
/// The charges that a stick is taken to have.
const USUAL_CHARGES: i32 = 3;

/// What an item is for in a fight, and its worth beside one that surely ends it.
fn purpose(thing: &PackItem) -> Option<(Intention, f32)> {
    Some(match thing.role {
        Role::Ward => (Intention::LayingWard, 1.0),
        Role::Hold => (Intention::Holding, 1.0),
        Role::Teleport => (Intention::Teleporting, 1.0),
        Role::SendAway => (Intention::SendingAway, 1.0),
        Role::Slow => (Intention::Slowing, 1.0),
        Role::Polymorph => (Intention::Polymorphing, 1.0),
        Role::Bolt => (Intention::FiringBolt, HELP),
        Role::Drain { .. } => (Intention::Draining, HELP),
        Role::Heal { .. } => (Intention::DrinkingToHeal, HELP),
        Role::Haste { .. } => (Intention::SpeedingUp, HELP),
        Role::Confuse => (Intention::ReadyingTouch, HELP),
        Role::Cancel => (Intention::Cancelling, GAMBLE),
        Role::Missile => (Intention::FiringMissile, GAMBLE),
        Role::Unknown | Role::Ray if thing.class == ItemClass::Stick => {
            (Intention::TryingStickInNeed, GAMBLE)
        }
        Role::Unknown if matches!(thing.class, ItemClass::Potion | ItemClass::Scroll) => {
            (Intention::TryingAnything, GAMBLE)
        }
        _ => return None,
    })
}

/// The price of one that surely ends a fight. The more uses he has of those, the less it is.
fn full_price(turn: &Turn<'_>) -> f32 {
    let uses = |thing: &PackItem| match turn.view.item(thing.letter).and_then(|it| it.details) {
        Some(Details::Charges(charges)) => charges,
        _ if thing.class == ItemClass::Stick => USUAL_CHARGES,
        _ => thing.count,
    };
    let sure = turn.memory.pack.things().filter(|it| purpose(it).is_some_and(|it| it.1 >= 1.0));
    LAST_RESORT / (1 + sure.map(uses).sum::<i32>().max(1)) as f32
}

/// The price of a way to end the fight that he can keep back until the last moment, if he has one.
pub fn reserve(turn: &Turn<'_>, foes: &[Foe]) -> Option<f32> {
    let ends_it = |thing: &&PackItem| match thing.role {
        Role::Ward | Role::Hold | Role::Teleport => true,
        Role::SendAway => foes.len() == 1 && foes[0].id.is_some(),
        _ => false,
    };
    let mut things = turn.memory.pack.things().filter(ends_it);
    let is_usable = |it: &PackItem| it.class == ItemClass::Stick || order(turn, it, None).is_some();
    things.any(is_usable).then(|| full_price(turn))
}

/// The item that lowers the chance of death below `danger` by the most, its price included.
pub fn reach_for_item(turn: &Turn<'_>, fight: &Predicament<'_>, danger: f32) -> Option<Decision> {
    let price = full_price(turn);
    let foe = &fight.foes[fight.target];
    let mut best = None;
    let mut least = danger;
    for thing in turn.memory.pack.things() {
        let Some((_, worth)) = purpose(thing).filter(|it| price * it.1 < least) else { continue };
        let Some(decision) = order(turn, thing, Some(foe)) else { continue };
        let cost = price * worth + risk_after(turn, fight, thing);
        if cost < least {
            best = Some(decision);
            least = cost;
        }
    }
    best
}

fn risk_after(turn: &Turn<'_>, fight: &Predicament<'_>, thing: &PackItem) -> f32 {
    if !matches!(thing.role, Role::Unknown | Role::Ray) {
        return fight.after(thing.role, thing.kind);
    }
    let outcome = |kind: &ItemKind| match Role::of(thing.class, kind) {
        // Read, it does nothing.
        Role::Ward => fight.after(Role::Junk, None),
        role => fight.after(role, Some(kind)),
    };
    unknowns::expected(turn.view, thing, outcome).unwrap_or(1.0)
}

/// The command that uses an item, if he can do that now.
fn order(turn: &Turn<'_>, thing: &PackItem, foe: Option<&Foe>) -> Option<Decision> {
    let (intention, _) = purpose(thing)?;
    if thing.role == Role::Ward {
        let tile = turn.view.tile(turn.here);
        let is_bare = !tile.terrain.is_doorway() && tile.item.is_none() && tile.fixture.is_none();
        return if is_bare { decide(Command::Drop(thing.letter), intention) } else { None };
    }
    if thing.class != ItemClass::Stick {
        let is_wasted = thing.role == Role::Confuse && turn.is(Condition::HandsGlowing);
        return if turn.can_use(thing) && !is_wasted { consume(*thing, intention) } else { None };
    }
    let foe = foe?;
    let range = foe.at.steps_to(turn.here);
    let is_in_range = match thing.role {
        Role::Bolt => range < turn.view.rules().combat.bolt.length,
        Role::Drain { .. } => range == 1,
        // What it did shows only at close quarters, and is not known before the next round.
        Role::Unknown | Role::Ray => range == 1 && !turn.memory.foes.is_judging_zap(),
        _ => true,
    };
    let direction = Some(turn.line_of_fire(foe)?);
    if is_in_range {
        decide(Command::Zap { item: thing.letter, direction }, intention)
    } else {
        None
    }
}
