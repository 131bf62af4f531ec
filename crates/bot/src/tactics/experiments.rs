//! Finding out what things are.

use yendor_engine::rules::{Condition, ItemClass, ItemKind};
use yendor_engine::{Command, Direction, Slot};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::gear;
use crate::memory::{PackItem, Role};

/// The food that he needs in hand to sit out a potion of blindness.
const BLIND_SPELL: f32 = 1800.0;

/// Two potions of haste together can be worth the game, so one must not go to a test.
fn seeks_lasting_haste(turn: &Turn<'_>) -> bool {
    let is_it = |kind: &ItemKind| Role::of(ItemClass::Potion, kind) == Role::Haste { lasts: true };
    let rules = turn.view.rules();
    let is_known = || {
        turn.view
            .discoveries(ItemClass::Potion)
            .iter()
            .any(|it| it.kind.is_some_and(|kind| is_it(rules.kind(kind))))
    };
    rules.items.potions.iter().any(is_it) && !is_known()
}

/// How much it would be worth to identify a thing.
pub fn curiosity(turn: &Turn<'_>, thing: &PackItem) -> f32 {
    let pack = &turn.memory.pack;
    match (thing.class, thing.role) {
        (ItemClass::Ring, Role::Unknown) => 9.0,
        (ItemClass::Ring, _)
            if !thing.appraised && thing.kind.is_some_and(|it| it.quality.graded) =>
        {
            10.0
        }
        (ItemClass::Stick, Role::Unknown | Role::Ray) => 7.0,
        (ItemClass::Potion, Role::Unknown) if seeks_lasting_haste(turn) => 6.0,
        (ItemClass::Potion, Role::Unknown) => 4.0,
        (ItemClass::Scroll, Role::Unknown) => 5.0,
        (ItemClass::Armor, _) if !thing.appraised => {
            let worn = pack.in_slot(Slot::Body).map_or(0.0, |it| gear::armor_merit(&it));
            2.5 + gear::armor_merit(thing) - worn
        }
        (ItemClass::Weapon, _) if !thing.appraised && thing.melee() > 4.0 => 1.0,
        _ => 0.0,
    }
}

pub fn identify(turn: &mut Turn<'_>) -> Option<Decision> {
    let pack = &turn.memory.pack;
    let is_useful = |scroll: &&PackItem| {
        let Role::Identify(classes) = scroll.role else { return false };
        // A scroll that identifies anything is kept for something that matters.
        let least = if classes.len() > 3 { 3.0 } else { 0.5 };
        pack.things().any(|it| classes.contains(it.class) && curiosity(turn, it) > least)
    };
    if !turn.threats.is_empty() {
        return None;
    }
    consume(*pack.things().find(is_useful)?, Intention::Identifying)
}

/// Uses what is unknown, when the level is clear and the hero is well.
pub fn try_unknown(turn: &mut Turn<'_>) -> Option<Decision> {
    let unknown = turn.memory.pack.things().filter(|thing| thing.role == Role::Unknown);
    let disturbed = !turn.threats.is_empty()
        || turn.memory.foes.present().any(|foe| foe.at.steps_to(turn.here) < 3);
    if turn.health() < 0.8 || disturbed || turn.is(Condition::Hallucinating) {
        return None;
    }
    // Scrolls come first, as one of them may identify the rest.
    let due = unknown.clone().filter(|thing| is_due_for_trial(turn, thing));
    match gear::best(due, |it| it.count as f32 + f32::from(it.class == ItemClass::Scroll)) {
        Some(thing) => consume(thing, Intention::TryingUnknown),
        None => try_stick(turn, unknown.clone().find(|thing| thing.class == ItemClass::Stick)?),
    }
}

fn is_due_for_trial(turn: &Turn<'_>, thing: &PackItem) -> bool {
    let view = turn.view;
    let pack = &turn.memory.pack;
    match thing.class {
        // An enchantment would go to the bow.
        ItemClass::Scroll if pack.in_slot(Slot::Hand).is_some_and(|it| it.is_stopgap()) => false,
        ItemClass::Scroll => thing.count > 1 || view.depth() >= 2,
        ItemClass::Potion => {
            let crowded = view.slots_used() >= view.rules().items.pack_slots - 1;
            let is_feeble =
                turn.status.strength.points < 7 && pack.find(Role::RestoreStrength).is_none();
            let can_afford = crowded || view.depth() >= 5 && turn.supply() > BLIND_SPELL;
            let is_pair = thing.count > 1
                && (seeks_lasting_haste(turn) || view.depth() >= 3 && turn.supply() > BLIND_SPELL);
            is_pair || is_feeble || can_afford && !seeks_lasting_haste(turn)
        }
        _ => false,
    }
}

/// Zaps at nothing, and where a bolt has room not to come back.
fn try_stick(turn: &Turn<'_>, stick: &PackItem) -> Option<Decision> {
    // It may drain the life of a friend in any direction.
    if turn.view.monsters().any(|monster| monster.is_friendly()) {
        return None;
    }
    let is_clear = |&way: &Direction| {
        let is_vacant =
            |at| turn.memory.foes.at(at).is_none() && turn.view.monster_at(at).is_none();
        turn.flight(way).count() > 3 && turn.flight(way).all(is_vacant)
    };
    let direction = Some(Direction::ALL.into_iter().find(is_clear)?);
    decide(Command::Zap { item: stick.letter, direction }, Intention::TryingStick)
}
