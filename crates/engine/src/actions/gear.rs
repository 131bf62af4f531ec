//! Wielding, wearing, removing, dropping and throwing.

use super::outcome::{
    Cost, Deed, Deferred, Failure, Outcome, carried, carried_as, trifle, wastes_turn,
};
use super::{naming, walking};
use crate::base::Direction;
use crate::protocol::{Event, ItemView, Refusal, Slot};
use crate::rules::{Boon, ItemClass};
use crate::world::{Item, Level, World};
use crate::{combat, magic, notice, sight, vitals};

pub fn wield(world: &mut World, letter: char) -> Outcome {
    let item = carried(world, letter)?;
    let (class, in_use) = (item.class(), item.slot.is_some());
    if let Some(held) = letter_in(world, Slot::Hand) {
        let_go(world, held)?;
    }
    if class == ItemClass::Armor {
        return Err(Refusal::CannotWield.into());
    }
    if in_use {
        return Err(Refusal::InUse.into());
    }
    let wielded = equip(world, letter, Slot::Hand);
    world.events.extend(wielded.map(Event::Equipped));
    Ok(Cost::Turn)
}

pub fn wear(world: &mut World, letter: char) -> Outcome {
    if letter_in(world, Slot::Body).is_some() {
        return Err(Refusal::ArmorOn.into());
    }
    let serial = carried_as(world, letter, ItemClass::Armor)?.serial;
    Ok(Cost::Later(Deferred { serial, deed: Deed::Wear }))
}

pub fn take_off(world: &mut World) -> Outcome {
    let none_on = Failure { why: Refusal::NoArmor, cost: trifle(world) };
    let letter = letter_in(world, Slot::Body).ok_or(none_on)?;
    part_with(world, letter, Deed::Remove)
}

pub fn put_on(world: &mut World, letter: char, finger: Option<u8>) -> Outcome {
    let ring = carried_as(world, letter, ItemClass::Ring)?.clone();
    if ring.slot.is_some() {
        return Err(wastes_turn(Refusal::InUse));
    }
    let fingers = world.rules.hero.fingers;
    let free = |&finger: &u8| finger < fingers && letter_in(world, Slot::Finger(finger)).is_none();
    let finger = finger.into_iter().chain(0..fingers).find(free);
    let worn = equip(world, letter, Slot::Finger(finger.ok_or(wastes_turn(Refusal::FingersFull))?));
    if world.rules.items.reports_rings {
        world.events.extend(worn.map(Event::Equipped));
    } else {
        naming::invite_nickname(world, &ring);
    }
    magic::work(world, &ring, None);
    Ok(Cost::Turn)
}

pub fn remove_ring(world: &mut World, finger: Option<u8>) -> Outcome {
    let letter = match finger {
        Some(finger) => letter_in(world, Slot::Finger(finger)),
        None => world.hero.body.pack.rings(world.rules).find_map(|ring| ring.letter),
    };
    part_with(world, letter.ok_or(wastes_turn(Refusal::NoRing))?, Deed::Remove)
}

pub fn drop(world: &mut World, letter: char) -> Outcome {
    if !world.suits(world.hero_at(), Level::BARE) {
        return Err(Failure { why: Refusal::NoRoom, cost: trifle(world) });
    }
    part_with(world, letter, Deed::Drop)
}

pub fn throw(world: &mut World, letter: char, direction: Direction) -> Outcome {
    carried(world, letter)?;
    let direction = walking::aim(world, direction);
    part_with(world, letter, Deed::Throw(direction))
}

fn letter_in(world: &World, slot: Slot) -> Option<char> {
    world.hero.body.pack.in_slot(slot)?.letter
}

/// Fails if the item is in use and cursed, which the hero thereby learns.
fn let_go(world: &mut World, letter: char) -> Result<(), Failure> {
    match world.hero.body.pack.get_mut(letter) {
        Some(item) if item.cursed && item.slot.is_some() => {
            item.known.curse = true;
            Err(wastes_turn(Refusal::Cursed))
        }
        _ => Ok(()),
    }
}

/// Starts a deed that takes an item out of use. Getting out of armour takes a while.
fn part_with(world: &mut World, letter: char, deed: Deed) -> Outcome {
    let_go(world, letter)?;
    let item = carried(world, letter)?;
    if item.slot == Some(Slot::Body) {
        return Ok(Cost::Later(Deferred { serial: item.serial, deed }));
    }
    carry_out(world, letter, deed);
    Ok(Cost::Turn)
}

/// Finishes a deed, unless its item has been stolen meanwhile.
pub fn finish(world: &mut World, Deferred { serial, deed }: Deferred) {
    let mut items = world.hero.body.pack.items().iter();
    if let Some(letter) = items.find(|item| item.serial == serial).and_then(|item| item.letter) {
        carry_out(world, letter, deed);
    }
}

fn carry_out(world: &mut World, letter: char, deed: Deed) {
    let event = match deed {
        Deed::Wear => equip(world, letter, Slot::Body).map(Event::Equipped),
        Deed::Remove => unequip(world, letter).map(Event::Unequipped),
        Deed::Drop => {
            let whole = world.hero.body.pack.get(letter).filter(|item| !item.class().stacks());
            release(world, letter, whole.map_or(1, |item| item.count)).map(|mut item| {
                let (here, seen) = (world.hero_at(), world.lore.describe(world.rules, &item));
                item.known.dropped = true;
                world.level.add_item(here, item);
                sight::refresh(world, here);
                Event::Dropped(seen)
            })
        }
        Deed::Throw(direction) => {
            if let Some(mut item) = release(world, letter, 1) {
                // A weapon is thrown to be fetched; anything else is thrown away.
                item.known.dropped = item.class() != ItemClass::Weapon;
                combat::throw(world, item, direction);
            }
            None
        }
    };
    world.events.extend(event);
}

/// Takes pieces out of the pack. Their whole entry goes out of use.
pub fn release(world: &mut World, letter: char, count: i32) -> Option<Item> {
    unequip(world, letter);
    let mut item = world.hero.body.pack.take(world.rules, letter, count)?;
    item.known.examined = true;
    Some(item)
}

/// Puts an item to use, in place of whatever was in the slot. Armour shows its worth when worn.
pub fn equip(world: &mut World, letter: char, slot: Slot) -> Option<ItemView> {
    if let Some(old) = letter_in(world, slot) {
        unequip(world, old);
    }
    world.hero.body.pack.get_mut(letter)?.known.details |= slot == Slot::Body;
    change_slot(world, letter, Some(slot))
}

fn unequip(world: &mut World, letter: char) -> Option<ItemView> {
    change_slot(world, letter, None)
}

fn change_slot(world: &mut World, letter: char, slot: Option<Slot>) -> Option<ItemView> {
    let item = world.hero.body.pack.get(letter)?;
    let on_finger = |slot| i32::from(matches!(slot, Some(Slot::Finger(_))));
    let change = on_finger(slot) - on_finger(item.slot);
    let (boon, plus) = (world.kind_of(item).boon, item.plus);
    world.hero.body.pack.set_slot(world.rules, letter, slot);
    match boon.filter(|_| change != 0) {
        Some(Boon::Strength) => vitals::shift_strength_by_ring(world, change * plus),
        Some(Boon::SeeInvisible) => notice::on_sight_changed(world),
        _ => {}
    }
    Some(world.lore.describe(world.rules, world.hero.body.pack.get(letter)?))
}
