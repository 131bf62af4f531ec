//! Weapon, armor, rings, and room in the pack.

use yendor_engine::rules::{Condition, ItemClass, Terrain};
use yendor_engine::{Command, Pos, Slot};

use super::turn::{Decision, Turn, consume, decide};
use super::{arming, fleeing, missiles};
use crate::intention::Intention;
use crate::judgement::{gear, slots};
use crate::memory::{Foe, PackItem, Role, Threat, actions_take_time};

/// The share of his hit points that other monsters may cost him in armor, if he is to go without.
const BEARABLE_BARE: f32 = 0.1;
/// The turns for which his armor stays off after he last saw what rusts it.
const STAYS_BARE: u64 = 3;
/// With so many cells of floor round it, what he drops can be walked round.
const OPEN_FLOOR: usize = 5;

/// An enchantment lifts a curse too, from the suit that it goes to.
fn lift_curse(turn: &Turn<'_>, thing: &PackItem) -> Option<Decision> {
    if !turn.threats.is_empty() {
        return None;
    }
    let enchantment = match thing.class {
        ItemClass::Armor => turn.find(Role::EnchantArmor),
        _ => None,
    };
    consume(turn.find(Role::RemoveCurse).or(enchantment)?, Intention::LiftingCurse)
}

pub fn wield_best(turn: &mut Turn<'_>) -> Option<Decision> {
    if actions_take_time(turn.view) {
        return arming::take_up_arms(turn);
    }
    let weapon = missiles::bow_to_carry(turn).or_else(|| gear::best_weapon(&turn.memory.pack));
    let weapon = weapon.filter(|weapon| weapon.slot.is_none())?;
    match turn.memory.pack.in_slot(Slot::Hand) {
        Some(held) if held.cursed => lift_curse(turn, &held),
        Some(_) if turn.is(Condition::Confused) => None,
        Some(held) if !turn.threats.is_empty() && !held.is_stopgap() => None,
        _ => decide(Command::Wield(weapon.letter), Intention::ChangingWeapons),
    }
}

pub fn take_off(turn: &Turn<'_>, thing: &PackItem, intention: Intention) -> Option<Decision> {
    if thing.cursed {
        lift_curse(turn, thing)
    } else {
        decide(Command::Remove(thing.letter), intention)
    }
}

/// What rusts armor does no other harm, so it is fought without any.
pub fn save_armor_from_rust(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_harmless = |foe: &Foe| {
        foe.poses(Threat::Rusts) && foe.nature.swings.iter().all(|dice| dice.max() == 0)
    };
    if !turn.threats.iter().any(is_harmless) || turn.is_on_ward() {
        return None;
    }
    let others: f32 = turn.threats.iter().map(|foe| turn.duel(foe).mean).sum();
    if others > BEARABLE_BARE * turn.status.hp as f32 {
        return None;
    }
    turn.memory.plans.bare_until = turn.view.turn() + STAYS_BARE;
    let pack = &turn.memory.pack;
    let suit =
        pack.in_slot(Slot::Body).filter(|suit| gear::can_rust(pack, suit) && !suit.cursed)?;
    if let Some(decision) = fleeing::slip_away(turn) {
        turn.memory.plans.bare_until = 0;
        return Some(decision);
    }
    take_off(turn, &suit, Intention::SavingArmor)
}

pub fn wear_best(turn: &mut Turn<'_>) -> Option<Decision> {
    let pack = &turn.memory.pack;
    let suit = gear::best_armor(pack).filter(|suit| suit.slot.is_none())?;
    let rust_is_near = turn.view.turn() < turn.memory.plans.bare_until;
    if rust_is_near || !turn.threats.is_empty() {
        return None;
    }
    match pack.in_slot(Slot::Body) {
        Some(worn) => take_off(turn, &worn, Intention::ChangingArmor),
        None => decide(Command::Wear(suit.letter), Intention::PuttingOnArmor),
    }
}

/// Whether what he dropped here could be walked round, and so need not be picked up again.
pub fn can_dump_here(turn: &Turn<'_>) -> bool {
    let tile = turn.view.tile(turn.here);
    let is_floor = |&at: &Pos| turn.view.tile(at).terrain == Terrain::Floor;
    tile.item.is_none()
        && tile.fixture.is_none()
        && is_floor(&turn.here)
        && turn.here.neighbours().filter(is_floor).count() >= OPEN_FLOOR
}

/// Keeps a slot free for the next find.
pub fn lighten_pack(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_full = !turn.has_free_slot();
    // Where loads count, `gathering::shed` does this.
    if !is_full || view.easy_load().is_some() || !can_dump_here(turn) {
        return None;
    }
    let least = slots::least_wanted(view, &turn.memory.pack, &|_| true)?;
    decide(Command::Drop(least.letter), Intention::MakingRoom)
}
