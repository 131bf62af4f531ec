//! Wielding, wearing, removing, dropping and throwing.

use super::outcome::{
    Cost, Halt, Outcome, by_segments, carried, carried_as, ignored, take_time, trifle,
    turn_or_paces, wastes_turn,
};
use super::{choosing, naming, walking};
use crate::base::Direction;
use crate::protocol::{Cause, Event, ItemView, Question, Refusal, Slot, Task, Verb};
use crate::rules::{Avoid, Boon, Fixture, ItemClass, Place, Sensation, TrapKind};
use crate::world::{HERO, Item, Level, Pending, World};
use crate::{combat, magic, notice, sight, vitals};

/// The paces to draw or put away a weapon, to drop a thing or to throw it.
const HANDLING: i32 = 2;

pub fn wield(world: &mut World, letter: char) -> Outcome {
    let item = carried(world, letter)?;
    let (wieldable, in_use) = (choosing::suits(world, Verb::Wield, item), item.slot.is_some());
    let held = letter_in(world, Slot::Hand);
    held.map(|held| let_go(world, held)).transpose()?;
    if !wieldable {
        return Err(Refusal::CannotWield.into());
    }
    if in_use {
        return Err(Refusal::InUse.into());
    }
    check_class(world, carried(world, letter)?)?;
    take_time(world, Task::Wield, HANDLING * (1 + i32::from(held.is_some())))?;
    let wielded = equip(world, letter, Slot::Hand);
    world.events.extend(wielded.map(Event::Equipped));
    Ok(Cost::Turn)
}

/// Refuses what the hero's class may not use.
pub fn check_class(world: &World, item: &Item) -> Result<(), Refusal> {
    let needs = world.kind_of(item).needs;
    let allowed = needs.iter().any(|talent| world.has_talent(HERO, talent));
    needs.iter().next().filter(|_| !allowed).map_or(Ok(()), |talent| Err(Refusal::Lacks(talent)))
}

/// The task and the paces of putting an item in a slot or taking it out.
fn changing(world: &World, item: &Item, slot: Slot) -> (Task, i32) {
    let kind = world.kind_of(item);
    match slot {
        Slot::Body => (Task::ChangeArmor, 10 - kind.armor),
        Slot::Hand => (Task::Wield, HANDLING),
        Slot::Finger(_) => (Task::ChangeGear, HANDLING),
        _ => (Task::ChangeGear, kind.paces),
    }
}

/// Refuses a slot that something else worn is in the way of.
fn check_clash(world: &World, slot: Slot) -> Result<(), Refusal> {
    let rivals: &[Slot] = match slot {
        Slot::Body => &[Slot::Shoulders, Slot::Arms],
        Slot::Shoulders | Slot::Arms => &[Slot::Body],
        Slot::Finger(_) => &[Slot::Gloves],
        _ => &[],
    };
    let in_the_way = rivals.iter().find(|&&rival| letter_in(world, rival).is_some());
    in_the_way.map_or(Ok(()), |&rival| Err(Refusal::Clashes(rival)))
}

pub fn wear(world: &mut World, letter: char) -> Outcome {
    let only_armor = world.rules.items.misc.is_empty();
    let slot = match carried(world, letter) {
        Ok(item) if !only_armor && item.class() == ItemClass::Ring => {
            return put_on(world, letter, None);
        }
        Ok(item) if !only_armor && item.class() != ItemClass::Armor => {
            world.kind_of(item).worn_on.ok_or(Refusal::CannotWear)?
        }
        _ => Slot::Body,
    };
    if letter_in(world, slot).is_some() {
        return Err(
            if slot == Slot::Body { Refusal::ArmorOn } else { Refusal::Clashes(slot) }.into()
        );
    }
    if slot == Slot::Body {
        carried_as(world, letter, ItemClass::Armor)?;
    }
    don(world, letter, slot)
}

pub fn put_on(world: &mut World, letter: char, finger: Option<u8>) -> Outcome {
    if carried_as(world, letter, ItemClass::Ring)?.slot.is_some() {
        return Err(wastes_turn(Refusal::InUse));
    }
    let fingers = world.rules.hero.fingers;
    let free = |&finger: &u8| finger < fingers && letter_in(world, Slot::Finger(finger)).is_none();
    let finger = finger.into_iter().chain(0..fingers).find(free);
    don(world, letter, Slot::Finger(finger.ok_or(wastes_turn(Refusal::FingersFull))?))
}

fn don(world: &mut World, letter: char, slot: Slot) -> Outcome {
    let item = carried(world, letter)?.clone();
    check_class(world, &item)?;
    check_clash(world, slot)?;
    let (task, paces) = changing(world, &item, slot);
    take_time(world, task, paces)?;
    let worn = equip(world, letter, slot);
    if slot == Slot::Body || world.rules.items.reports_rings {
        world.events.extend(worn.map(Event::Equipped));
    }
    magic::work(world, &item, None);
    if world.rules.items.names_worn {
        naming::invite_nickname(world, &item);
    }
    Ok(Cost::Turn)
}

pub fn take_off(world: &mut World) -> Outcome {
    let none_on = Halt::Refused(Refusal::NoArmor, trifle(world));
    remove(world, letter_in(world, Slot::Body).ok_or(none_on)?)
}

pub fn remove_ring(world: &mut World, finger: Option<u8>) -> Outcome {
    let letter = match finger {
        Some(finger) => letter_in(world, Slot::Finger(finger)),
        None => world.hero.body.pack.rings(world.rules).find_map(|ring| ring.letter),
    };
    remove(world, letter.ok_or(wastes_turn(Refusal::NoRing))?)
}

/// Takes off what is worn; where weapons take time to put away, that too.
pub fn remove(world: &mut World, letter: char) -> Outcome {
    if !choosing::suits(world, Verb::Remove, carried(world, letter)?) {
        return Err(Refusal::NotWorn.into());
    }
    let_go(world, letter)?;
    let item = carried(world, letter)?;
    if let Some((task, paces)) = item.slot.map(|slot| changing(world, item, slot)) {
        take_time(world, task, paces)?;
    }
    let removed = unequip(world, letter);
    world.events.extend(removed.map(Event::Unequipped));
    Ok(Cost::Turn)
}

/// Whether the hero's cell takes a dropped item.
pub fn can_drop_here(world: &World) -> bool {
    let here = world.hero_at();
    if world.rules.items.falls_in_place {
        return true;
    }
    if !world.rules.items.piles {
        return world.suits(here, Level::BARE);
    }
    world.suits(here, Level::BARE - Avoid::Items) || is_pool(world)
}

fn is_pool(world: &World) -> bool {
    matches!(
        world.level[world.hero_at()].fixture,
        Some(Fixture::Trap(TrapKind::Pool | TrapKind::SpentPool))
    )
}

pub fn drop(world: &mut World, letter: char) -> Outcome {
    if !can_drop_here(world) {
        return Err(Halt::Refused(Refusal::NoRoom, trifle(world)));
    }
    if world.level.place == Place::Post && is_known_cursed(carried(world, letter)?) {
        return Err(Refusal::Unwanted.into());
    }
    part_with(world, letter, Task::Drop)?;
    put_down(world, letter);
    Ok(Cost::Turn)
}

pub fn is_known_cursed(item: &Item) -> bool {
    item.cursed && (item.known.curse || item.known.details)
}

/// Takes out one piece of a stack, or a whole bundle.
pub fn release_lot(world: &mut World, letter: char) -> Option<Item> {
    let item = world.hero.body.pack.get(letter)?;
    release(world, letter, if item.stacks(world.rules) { 1 } else { item.count })
}

pub fn put_down(world: &mut World, letter: char) {
    let Some(mut item) = release_lot(world, letter) else { return };
    let here = world.hero_at();
    world.tell(Event::Dropped(world.lore.describe(world.rules, &item)));
    item.known.dropped = true;
    if world.kind_of(&item).wards && world.rules.items.dropping_curses_wards {
        item.blight();
    }
    if is_pool(world) {
        return world.tell(Event::Lost(world.lore.describe(world.rules, &item)));
    }
    if world.rules.items.falls_in_place {
        _ = combat::land(world, item, here);
        return;
    }
    world.level.add_item(here, item);
    sight::refresh(world, here);
}

/// Makes an overloaded hero on bare ground drop something, if there is anything that he can.
pub fn insist_on_dropping(world: &mut World) {
    if vitals::load(world, HERO) > vitals::capacity(world, HERO)
        && world.hero.pending.is_none()
        && world.suits(world.hero_at(), Level::BARE)
        && world.hero.body.pack.items().iter().any(|item| !item.is_stuck())
    {
        world.feel(Sensation::Overloaded);
        world.interrupt();
        world.hero.pending = Some(Pending::Overloaded);
    }
}

/// Answers that demand, in no time.
pub fn shed(world: &mut World, letter: char) -> Outcome {
    if carried(world, letter).map_err(ignored)?.is_stuck() {
        return Err(ignored(Refusal::Cursed));
    }
    world.hero.pending = None;
    put_down(world, letter);
    Ok(Cost::Free)
}

pub fn throw(world: &mut World, letter: char, direction: Direction) -> Outcome {
    let item = carried(world, letter)?;
    let returns = world.kind_of(item).relic.is_some_and(|relic| relic.thrown.is_some());
    walking::dare_to_aim(world, direction)?;
    // An artifact that is made for throwing comes back, and so does not mind.
    if returns {
        take_time(world, Task::Throw, HANDLING)?;
    } else {
        part_with(world, letter, Task::Throw)?;
    }
    let direction = walking::aim(world, direction);
    if let Some(mut item) = release(world, letter, 1) {
        // Only weapons are thrown in order to be fetched again.
        item.known.dropped = item.class() != ItemClass::Weapon && !returns;
        combat::throw(world, item, direction);
    }
    Ok(Cost::Turn)
}

fn letter_in(world: &World, slot: Slot) -> Option<char> {
    world.hero.body.pack.in_slot(slot)?.letter
}

/// Fails if the item is in use and cursed, which the hero thereby learns; if it is an artifact,
/// which is likelier to kill him at every try; or if it is a ring under gauntlets.
pub fn let_go(world: &mut World, letter: char) -> Result<(), Halt> {
    match world.hero.body.pack.get_mut(letter) {
        Some(artifact) if artifact.class() == ItemClass::Artifact => {
            artifact.slights = artifact.slights.saturating_add(1);
            if world.rng.percent(artifact.slights.into()) {
                world.kill_hero(Cause::Artifact);
            }
            Err(Halt::Refused(Refusal::Clings, turn_or_paces(world, 1)))
        }
        Some(item) if item.is_stuck() => {
            item.known.curse = true;
            Err(Halt::Refused(Refusal::Cursed, turn_or_paces(world, 1)))
        }
        Some(&mut Item { slot: Some(finger @ Slot::Finger(_)), .. }) => {
            Ok(check_clash(world, finger)?)
        }
        _ => Ok(()),
    }
}

/// Takes the time to drop or throw an item, which is the same if it is in use.
fn part_with(world: &mut World, letter: char, task: Task) -> Result<(), Halt> {
    let_go(world, letter)?;
    let item = carried(world, letter)?;
    // By rounds, armour is the one thing that takes time to get out of.
    let undresses = item.slot == Some(Slot::Body) && !by_segments(world);
    take_time(world, if undresses { Task::ChangeArmor } else { task }, HANDLING)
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
    let worn = |slot: Option<Slot>| i32::from(slot.is_some_and(|slot| slot != Slot::Hand));
    let change = worn(slot) - worn(item.slot);
    let (boons, plus) = (world.kind_of(item).boons, item.plus);
    world.hero.body.pack.set_slot(world.rules, letter, slot);
    if change != 0 && boons.contains(Boon::Strength) {
        vitals::shift_strength_by_ring(world, change * plus);
    }
    if change != 0 && boons.contains(Boon::FixedStrength) {
        vitals::check_attributes(world);
    }
    if change != 0 && boons.contains(Boon::SeeInvisible) {
        notice::on_sight_changed(world);
    }
    Some(world.lore.describe(world.rules, world.hero.body.pack.get(letter)?))
}
