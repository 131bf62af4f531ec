//! The choice of weapon and finery, where changing them takes time and fists may be best.

use yendor_engine::rules::{Condition, ItemClass, ItemProperty, Trait};
use yendor_engine::{Command, ItemView, Slot};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::worth;
use crate::memory::{Foe, PackItem, Role, Stomach, Threat, actions_take_time};

/// The share of its worth that a weapon keeps against what would corrode it.
const CORRODED: f32 = 0.15;
/// How much better another weapon must be for a change, with a foe at hand and without.
const URGENT_GAIN: f32 = 2.0;
const IDLE_GAIN: f32 = 1.05;
/// Even a feeble blow is better than one that cannot hurt.
const LEAST_MIGHT: f32 = 0.1;
/// The steps within which he gets ready for a monster, and beyond which he forgets it.
const CLOSE: i32 = 3;
const WELL_CLEAR: i32 = 8;
/// A monster that he saw no more rounds ago than this is still about.
const LATELY: u32 = 3;
/// What doubling his appetite costs, in the measure of [`worth`].
const APPETITE: f32 = 3.0;
/// A regenerating ring goes on below this share of his hit points, and comes off above the next.
const NEEDS_MENDING: f32 = 0.5;
const MENDED: f32 = 0.95;

/// The worth of a weapon, or of his fists, against a monster or in general.
fn usefulness(turn: &Turn<'_>, weapon: Option<&ItemView>, foe: Option<&Foe>) -> f32 {
    let view = turn.view;
    let might = worth::might(view, weapon).max(LEAST_MIGHT);
    let Some(foe) = foe else { return might };
    let corrodes = |it: &ItemView| {
        !it.protected
            && it.count == 1
            && it.kind.is_some_and(|it| view.rules().kind(it).weapon.metal)
    };
    if !view.can_harm(foe.species, weapon) {
        0.0
    } else if foe.has(Trait::CorrodesWeapons) && weapon.is_some_and(corrodes) {
        CORRODED * might
    } else {
        might
    }
}

/// The monster that he is fighting or about to, even if it is out of sight for the moment.
fn opponent(turn: &Turn<'_>) -> Option<Foe> {
    let foes = &turn.memory.foes;
    let is_close =
        |foe: &&Foe| foe.at.steps_to(turn.here) <= CLOSE && foe.still <= LATELY && !foe.is_aloof();
    let beside = || foes.present().find(|foe| foe.at.touches(turn.here));
    // No weapon is any better than another against what only divides.
    let whole = turn.attackers().find(|foe| !foe.surely_has(Trait::SplitsWhenStruck));
    whole.or(turn.threats.first()).or_else(|| foes.lost().find(is_close)).or_else(beside).copied()
}

pub fn take_up_arms(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let held = view.in_slot(Slot::Hand);
    let is_stuck = |it: &ItemView| it.known_cursed || it.class == ItemClass::Artifact;
    if held.as_ref().is_some_and(is_stuck) || turn.is(Condition::Confused) {
        return None;
    }
    let foe = opponent(turn);
    let at_least = if turn.is_attacked() { URGENT_GAIN } else { IDLE_GAIN };
    let mut best = at_least * usefulness(turn, held.as_ref(), foe.as_ref());
    let mut command = None;
    let fists = usefulness(turn, None, foe.as_ref());
    if fists > best {
        best = fists;
        command = held.and_then(|it| it.letter).map(Command::Remove);
    }
    let pack = &turn.memory.pack;
    // One weapon in five is cursed, so he tries an unknown one only for want of any other.
    let is_unarmed = !pack.of_class(ItemClass::Weapon).any(|it| it.appraised || it.slot.is_some());
    let spares = pack.of_class(ItemClass::Weapon).filter(|it| it.role == Role::Gear);
    for spare in spares.filter(|it| it.slot.is_none() && (it.appraised || is_unarmed)) {
        let weapon = view.item(spare.letter)?;
        let merit = usefulness(turn, Some(&weapon), foe.as_ref());
        if merit > best && worth::may_equip(view, &weapon) {
            best = merit;
            command = Some(Command::Wield(spare.letter));
        }
    }
    match command? {
        command @ Command::Remove(_) => decide(command, Intention::BaringHands),
        command => decide(command, Intention::ChangingWeapons),
    }
}

/// The worth of wearing a ring or the like just now, less that of the food that it costs.
fn net_worth(turn: &Turn<'_>, thing: &PackItem) -> f32 {
    let foes = &turn.memory.foes;
    let is_worn = thing.slot.is_some();
    let is_needed = if thing.grants(ItemProperty::SustainHealth) {
        let range = if is_worn { WELL_CLEAR } else { CLOSE };
        let is_near = |foe: &&Foe| foe.at.steps_to(turn.here) <= range;
        let festers = foes.present().filter(is_near).any(|foe| foe.poses(Threat::Festers));
        festers && worth::accessory_worth(turn.view, thing) > 0.0
    } else {
        thing.grants(ItemProperty::Regeneration)
            && turn.health() < if is_worn { MENDED } else { NEEDS_MENDING }
    };
    let upkeep = if is_needed { 0.0 } else { APPETITE * Stomach::upkeep(thing) };
    worth::accessory_worth(turn.view, thing) - upkeep
}

/// Wears the rings, cloaks and the like that are worth their food.
pub fn wear_accessories(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let pack = &turn.memory.pack;
    if !actions_take_time(view) || turn.is(Condition::Confused) {
        return None;
    }
    if turn.wears_curse()
        && turn.threats.is_empty()
        && let Some(scroll) = turn.find(Role::RemoveCurse)
    {
        return consume(scroll, Intention::LiftingCurse);
    }
    let is_accessory = |it: &&PackItem| matches!(it.class, ItemClass::Ring | ItemClass::Misc);
    for thing in pack.things().filter(is_accessory).filter(|it| it.role == Role::Gear) {
        let has_place = match thing.kind.and_then(|kind| kind.worn.worn_on) {
            Some(slot) => pack.in_slot(slot).is_none(),
            None => turn.has_free_finger() && pack.in_slot(Slot::Gloves).is_none(),
        };
        // Only what wards off an ailment is worth the time that it takes in a fight.
        let has_time = turn.threats.is_empty() || thing.grants(ItemProperty::SustainHealth);
        let worth = net_worth(turn, thing);
        let (putting_on, removing) = match thing.class {
            ItemClass::Ring => (Intention::PuttingOnRing, Intention::RemovingRing),
            _ => (Intention::PuttingOnAccessory, Intention::RemovingAccessory),
        };
        if thing.slot.is_none() && has_place && has_time && worth > 0.0 {
            return decide(Command::Wear(thing.letter), putting_on);
        }
        let is_better = |it: &PackItem| {
            let place = it.kind.and_then(|kind| kind.worn.worn_on);
            it.role == Role::Gear
                && place.is_some()
                && place == thing.slot
                && net_worth(turn, it) > worth
        };
        let is_unwanted = worth < 0.0 || pack.things().any(is_better);
        let can_remove = !thing.cursed && pack.in_slot(Slot::Gloves).is_none();
        if thing.slot.is_some() && can_remove && turn.threats.is_empty() && is_unwanted {
            return decide(Command::Remove(thing.letter), removing);
        }
    }
    None
}
