//! Wielding, wearing, removing, dropping and throwing.

use super::choosing::{check_class, suits};
use super::outcome::{Cost, Outcome, Preparation, Refused, after, at_once, by_segments, carried};
use super::outcome::{carried_as, ignored, minor_cost, require, wastes_turn};
use super::{naming, walking};
use crate::prelude::*;
use crate::{awareness, combat, effects, sight, vitals};

/// The paces to draw or put away a weapon, to drop a thing or to throw it.
const HANDLING: i32 = 2;

pub fn wield(world: &World, letter: char) -> Preparation {
    let item = carried(world, letter)?;
    let held = world.hero.body.pack.in_slot(Slot::Hand);
    if let Some(failure) = held.and_then(|held| fail_to_let_go(world, held)) {
        return failure;
    }
    require(suits(world, Verb::Wield, item), Refusal::CannotWield)?;
    require(item.slot.is_none(), Refusal::InUse)?;
    check_class(world, item)?;
    after(Task::Wield, HANDLING * (1 + i32::from(held.is_some())), move |world| {
        let wielded = equip(world, letter, Slot::Hand);
        world.events.extend(wielded.map(Event::Equipped));
        Ok(Cost::Turn)
    })
}

/// The task and the paces of putting an item in a slot or taking it out.
fn changing(world: &World, item: &Item, slot: Slot) -> (Task, i32) {
    let kind = world.kind_of(item);
    match slot {
        Slot::Body => (Task::ChangeArmor, 10 - kind.armor.armor_class),
        Slot::Hand => (Task::Wield, HANDLING),
        Slot::Finger(_) => (Task::ChangeGear, HANDLING),
        _ => (Task::ChangeGear, kind.paces),
    }
}

/// Refuses a slot that something else worn is in the way of.
fn check_clash(world: &World, slot: Slot) -> Result<(), Refusal> {
    let in_the_way = slot.rivals().iter().find(|&&rival| letter_in(world, rival).is_some());
    in_the_way.map_or(Ok(()), |&rival| Err(Refusal::Clashes(rival)))
}

pub fn wear(world: &World, letter: char) -> Preparation {
    let slot = match carried(world, letter) {
        Ok(item) if world.rules.items.wear_takes_all => match item.class() {
            ItemClass::Ring => return put_on(world, letter, None),
            ItemClass::Armor => Slot::Body,
            _ => world.kind_of(item).worn.worn_on.ok_or(Refusal::CannotWear)?,
        },
        _ => Slot::Body,
    };
    let is_free = letter_in(world, slot).is_none();
    if slot == Slot::Body {
        require(is_free, Refusal::ArmorOn)?;
        carried_as(world, letter, ItemClass::Armor)?;
    }
    require(is_free, Refusal::Clashes(slot))?;
    wear_in(world, letter, slot)
}

pub fn put_on(world: &World, letter: char, finger: Option<u8>) -> Preparation {
    if carried_as(world, letter, ItemClass::Ring)?.slot.is_some() {
        return Err(wastes_turn(Refusal::InUse));
    }
    let fingers = world.rules.hero.fingers;
    let free = |&finger: &u8| finger < fingers && letter_in(world, Slot::Finger(finger)).is_none();
    let finger = finger.into_iter().chain(0..fingers).find(free);
    wear_in(world, letter, Slot::Finger(finger.ok_or(wastes_turn(Refusal::FingersFull))?))
}

fn wear_in(world: &World, letter: char, slot: Slot) -> Preparation {
    let item = carried(world, letter)?.clone();
    check_class(world, &item)?;
    check_clash(world, slot)?;
    let (task, paces) = changing(world, &item, slot);
    after(task, paces, move |world| {
        let worn = equip(world, letter, slot);
        if slot == Slot::Body || world.rules.items.reports_rings {
            world.events.extend(worn.map(Event::Equipped));
        }
        effects::work(world, &item, None);
        if world.rules.items.names_worn {
            naming::invite_nickname(world, &item);
        }
        Ok(Cost::Turn)
    })
}

pub fn take_off(world: &World) -> Preparation {
    let none_on = Refused { why: Refusal::NoArmor, cost: minor_cost(world) };
    remove(world, letter_in(world, Slot::Body).ok_or(none_on)?)
}

pub fn remove_ring(world: &World, finger: Option<u8>) -> Preparation {
    let letter = match finger {
        Some(finger) => letter_in(world, Slot::Finger(finger)),
        None => world.hero.body.pack.rings(world.rules).find_map(|ring| ring.letter),
    };
    remove(world, letter.ok_or(wastes_turn(Refusal::NoRing))?)
}

pub fn remove(world: &World, letter: char) -> Preparation {
    let item = carried(world, letter)?;
    require(suits(world, Verb::Remove, item), Refusal::NotWorn)?;
    if let Some(failure) = fail_to_let_go(world, item) {
        return failure;
    }
    let (task, paces) = changing(world, item, item.slot.ok_or(Refusal::NotWorn)?);
    after(task, paces, move |world| {
        let removed = unequip(world, letter);
        world.events.extend(removed.map(Event::Unequipped));
        Ok(Cost::Turn)
    })
}

/// Whether the hero's cell takes a dropped item.
fn can_drop_here(world: &World) -> bool {
    let items = &world.rules.items;
    items.falls_in_place
        || world.has_room_for_item(world.hero_at())
        || items.piles && is_pool(world)
}

fn is_pool(world: &World) -> bool {
    let fixture = world.level.cell(world.hero_at()).fixture;
    matches!(fixture, Some(Fixture::Trap(TrapKind::Pool | TrapKind::SpentPool)))
}

pub fn drop(world: &World, letter: char) -> Preparation {
    if !can_drop_here(world) {
        return Err(Refused { why: Refusal::NoRoom, cost: minor_cost(world) });
    }
    let item = carried(world, letter)?;
    require(world.level.place != Place::Post || !is_known_cursed(item), Refusal::Unwanted)?;
    if let Some(failure) = fail_to_let_go(world, item) {
        return failure;
    }
    after(parting_task(world, item, Task::Drop), HANDLING, move |world| {
        put_down(world, letter);
        Ok(Cost::Turn)
    })
}

pub fn is_known_cursed(item: &Item) -> bool {
    item.cursed && (item.known.curse || item.known.details)
}

/// Takes out one piece of a stack, or a whole bundle.
pub fn release_lot(world: &mut World, letter: char) -> Option<Item> {
    let item = world.hero.body.pack.get(letter)?;
    release(world, letter, item.lot_size(world.rules))
}

fn put_down(world: &mut World, letter: char) {
    let Some(mut item) = release_lot(world, letter) else { return };
    let here = world.hero_at();
    world.tell(Event::Dropped(world.recognize(&item)));
    item.known.dropped = true;
    if world.kind_of(&item).wards && world.rules.items.dropping_curses_wards {
        item.blight();
    }
    if is_pool(world) {
        return world.tell(Event::Lost(world.recognize(&item)));
    }
    if world.rules.items.falls_in_place {
        combat::land(world, item, here);
        return;
    }
    world.level.add_item(here, item);
    sight::refresh(world, here);
}

/// Makes an overloaded hero on bare ground drop something, if there is anything that he can.
pub fn demand_drop_if_overloaded(world: &mut World) {
    if world.rules.hero.encumbrance
        && vitals::load(world, HERO) > vitals::capacity(world, HERO)
        && world.hero.pending.is_none()
        && world.suits(world.hero_at(), Level::BARE)
        && world.hero.body.pack.iter().any(|item| !item.is_stuck())
    {
        world.feel(Sensation::Overloaded);
        world.interrupt();
        world.hero.pending = Some(Pending::Overloaded);
    }
}

/// Answers that demand, in no time.
pub fn drop_overload(world: &World, letter: char) -> Preparation {
    let item = carried(world, letter).map_err(ignored)?;
    require(!item.is_stuck(), Refusal::Cursed).map_err(ignored)?;
    at_once(move |world| {
        world.hero.pending = None;
        put_down(world, letter);
        Ok(Cost::Free)
    })
}

pub fn throw(world: &World, letter: char, direction: Direction) -> Preparation {
    let item = carried(world, letter)?;
    let returns = world.relic_of(item).is_some_and(|relic| relic.thrown.is_some());
    walking::check_aim(world, Some(direction))?;
    // An artifact that is made for throwing comes back, and so does not mind.
    if !returns && let Some(failure) = fail_to_let_go(world, item) {
        return failure;
    }
    after(parting_task(world, item, Task::Throw), HANDLING, move |world| {
        let direction = walking::aim(world, direction);
        if let Some(mut item) = release(world, letter, 1) {
            // Only weapons are thrown in order to be fetched again.
            item.known.dropped = item.class() != ItemClass::Weapon && !returns;
            combat::throw(world, item, direction);
        }
        Ok(Cost::Turn)
    })
}

fn letter_in(world: &World, slot: Slot) -> Option<char> {
    world.hero.body.pack.in_slot(slot)?.letter
}

/// What comes of trying to give up an item that will not go: an artifact, a cursed thing in use, or
/// a ring under gauntlets.
pub fn fail_to_let_go(world: &World, item: &Item) -> Option<Preparation> {
    let letter = item.letter?;
    if item.class() == ItemClass::Artifact || item.is_stuck() {
        return Some(at_once(move |world| tug_in_vain(world, letter)));
    }
    let finger = item.slot.filter(|slot| matches!(slot, Slot::Finger(_)))?;
    check_clash(world, finger).err().map(|why| Err(why.into()))
}

/// The hero learns of a curse. An artifact is likelier to kill him at every try.
fn tug_in_vain(world: &mut World, letter: char) -> Outcome {
    let item = world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?;
    if item.class() != ItemClass::Artifact {
        item.known.curse = true;
        return Err(Refused { why: Refusal::Cursed, cost: Cost::Paces(1) });
    }
    item.slights = item.slights.saturating_add(1);
    if world.rng.percent(item.slights.into()) {
        world.kill_hero(Cause::Artifact);
    }
    Err(Refused { why: Refusal::Clings, cost: Cost::Paces(1) })
}

/// By rounds, worn armor is the one thing that takes time to drop or throw.
fn parting_task(world: &World, item: &Item, task: Task) -> Task {
    if item.slot == Some(Slot::Body) && !by_segments(world) { Task::ChangeArmor } else { task }
}

/// Takes pieces out of the pack. Their whole entry goes out of use.
pub fn release(world: &mut World, letter: char, count: i32) -> Option<Item> {
    unequip(world, letter);
    let mut item = world.hero.body.pack.take(world.rules, letter, count)?;
    item.known.examined = true;
    Some(item)
}

/// Puts an item to use, in place of whatever was in the slot. Armor shows its worth when worn.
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
    let worn = |slot: Option<Slot>| i32::from(slot.is_some_and(|slot| slot != Slot::Hand));
    let change = worn(slot) - worn(item.slot);
    let properties = world.kind_of(item).worn.properties;
    let plus = item.plus;
    world.hero.body.pack.set_slot(world.rules, letter, slot);
    if change != 0 && properties.contains(ItemProperty::Strength) {
        vitals::shift_strength_by_ring(world, change * plus);
    }
    if change != 0 && properties.contains(ItemProperty::FixedStrength) {
        vitals::check_attributes(world);
    }
    if change != 0 && properties.contains(ItemProperty::SeeInvisible) {
        awareness::on_sight_changed(world);
    }
    Some(world.recognize(world.hero.body.pack.get(letter)?))
}
