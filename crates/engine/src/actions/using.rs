//! Drinking, reading, zapping, using, dipping and invoking.

use super::choosing::{serves_as, suits};
use super::gear::release;
use super::naming::invite_nickname;
use super::outcome::{Cost, Preparation, Refused, after, at_once, carried, carried_as};
use super::outcome::{confirm_allowance, ignored, require, wastes_turn};
use super::walking;
use crate::prelude::*;
use crate::{awareness, effects, generate, sight};

/// A copy of a pack item that must take the command of a class. Naming another wastes the turn.
fn serving_as(world: &World, letter: char, class: ItemClass) -> Result<Item, Refused> {
    let item = carried(world, letter)?;
    if serves_as(world, item, class) { Ok(item) } else { carried_as(world, letter, class) }.cloned()
}

/// Takes a charge from an item that runs on them, and tells whether it can work.
fn spend_charge(world: &mut World, letter: char) -> bool {
    let Some(item) = world.hero.body.pack.get_mut(letter) else { return false };
    let works = item.charges > 0 || !world.rules.kind(item.kind).is_charged();
    item.charges = (item.charges - 1).max(0);
    generate::rearm(world.rules, &world.lore, item);
    works
}

pub fn quaff(world: &World, letter: char) -> Preparation {
    let potion = serving_as(world, letter, ItemClass::Potion)?;
    after(Task::Quaff, 3, move |world| {
        if potion.class() == ItemClass::Potion {
            release(world, letter, 1);
        } else if !spend_charge(world, letter) {
            world.feel(Sensation::JugEmpty);
            return Ok(Cost::Turn);
        }
        Ok(consume(world, &potion, None))
    })
}

pub fn can_read(world: &World) -> Result<(), Refusal> {
    if world.rules.items.reading_needs_sight {
        require(!world.hero.is(Condition::Blind), Refusal::Blind)?;
        require(!world.is_in_rock(&world.hero.body), Refusal::InRock)?;
    }
    Ok(())
}

pub fn read(world: &World, letter: char, confirmed: bool) -> Preparation {
    let scroll = serving_as(world, letter, ItemClass::Scroll)?;
    can_read(world)?;
    if scroll.effects(world.rules).contains(&Effect::DropBoulders) {
        confirm_allowance(world, confirmed, 1)?;
    }
    after(Task::Read, world.kind_of(&scroll).paces.max(4), move |world| {
        let lingering = world.rules.items.scrolls_linger.then_some(letter);
        if lingering.is_some() {
            world.feel(Sensation::ScrollVanishes);
        } else {
            release(world, letter, 1);
        }
        Ok(consume(world, &scroll, lingering))
    })
}

/// Works what has just been drunk or read.
pub fn consume(world: &mut World, item: &Item, lingering: Option<char>) -> Cost {
    effects::work(world, item, None);
    invite_nickname(world, item);
    let instant = world.kind_of(item).magic.instant;
    match &mut world.hero.pending {
        Some(_) => {
            world.hero.reading = lingering;
            Cost::Nothing
        }
        None if item.class() == ItemClass::Scroll => finish_reading(world, lingering),
        None if instant => Cost::Free,
        None => Cost::Turn,
    }
}

/// Closes a question if `act` accepts the answer.
pub fn answer(act: impl FnOnce(&mut World) -> Result<(), Refusal> + 'static) -> Preparation {
    at_once(move |world| {
        act(world).map_err(ignored)?;
        world.hero.pending = None;
        let scroll = world.hero.reading.take();
        Ok(finish_reading(world, scroll))
    })
}

/// Reading is done aloud, and may wake a neighbour.
fn finish_reading(world: &mut World, lingering: Option<char>) -> Cost {
    if let Some(letter) = lingering {
        release(world, letter, 1);
    }
    awareness::check_neighbours(world);
    Cost::Turn
}

/// The cost of magic that may have ended in a question, whose answer then pays.
fn unless_asked(world: &World) -> Cost {
    if world.hero.pending.is_some() { Cost::Nothing } else { Cost::Turn }
}

pub fn zap(world: &World, letter: char, direction: Option<Direction>) -> Preparation {
    let stick = carried(world, letter)?.clone();
    let kind = world.kind_of(&stick);
    require(suits(world, Verb::Zap, &stick), Refusal::Needs(ItemClass::Stick))?;
    walking::check_aim(world, direction)?;
    after(Task::Zap, 2, move |world| {
        if kind.magic.reveal == Reveal::EvenIfSpent {
            world.lore.learn(stick.kind);
        }
        if stick.charges == 0 && kind.is_charged() {
            world.feel(Sensation::StickEmpty);
            return Ok(Cost::Turn);
        }
        let drains = |effect: &Effect| matches!(effect, Effect::DrainLife(_));
        if world.hero.body.hp < 2 && kind.magic.effects.iter().any(drains) {
            return Err(wastes_turn(Refusal::TooWeak));
        }
        let aim = direction.map(|direction| walking::aim(world, direction));
        effects::work(world, &stick, aim);
        if let Some(letter) = world.hero.body.pack.letter_of(stick.serial) {
            spend_charge(world, letter);
        }
        Ok(unless_asked(world))
    })
}

pub fn use_item(world: &World, letter: char) -> Preparation {
    let item = carried(world, letter)?.clone();
    let kind = world.kind_of(&item);
    let effects = kind.magic.if_used.ok_or(Refusal::CannotUse)?;
    require(suits(world, Verb::Use, &item), Refusal::CannotUse)?;
    after(Task::Use, kind.paces, move |world| {
        if item.class() == ItemClass::Potion {
            release(world, letter, 1);
        } else if item.class() == ItemClass::Misc && !spend_charge(world, letter) {
            world.feel(Sensation::NothingHappens);
            return Ok(Cost::Turn);
        }
        effects::work_as(world, &item, effects, None);
        invite_nickname(world, &item);
        Ok(unless_asked(world))
    })
}

pub fn dip(world: &World, letter: char) -> Preparation {
    let here = world.hero_at();
    require(
        world.level.cell(here).fixture == Some(Fixture::Trap(TrapKind::Pool)),
        Refusal::NoPool,
    )?;
    require(suits(world, Verb::Dip, carried(world, letter)?), Refusal::InUse)?;
    after(Task::Dip, 3, move |world| {
        world.level.edit(here).fixture = Some(Fixture::Trap(TrapKind::SpentPool));
        sight::refresh(world, here);
        effects::dip(world, letter);
        Ok(Cost::Turn)
    })
}

/// The later an entry stands in its school's list, the longer it takes.
pub fn invoking_paces(place: i32) -> i32 {
    place / 3 + 1
}

/// Whether he has the points is only found out when the time has passed.
pub fn invoke(
    world: &World,
    school: MagicSchool,
    key: char,
    direction: Option<Direction>,
) -> Preparation {
    let mastery = effects::mastery(world, school)?;
    let entry = ('a'..).zip((0..).zip(mastery.known)).find(|&(own, _)| own == key);
    let (_, (place, power)) = entry.ok_or(Refusal::NoSuchEntry)?;
    let direction = if power.effects.iter().any(Effect::is_aimed) { direction } else { None };
    walking::check_aim(world, direction)?;
    after(Task::Invoke(school, power.cost), invoking_paces(place), move |world| {
        if power.cost > mastery.points {
            return Err(wastes_turn(Refusal::NoEnergy(school)));
        }
        world.hero.progress.spent[school as usize] += power.cost;
        world.tell(Event::Invoked(school, power.name));
        let aim = direction.map(|direction| walking::aim(world, direction));
        effects::invoke(world, power.effects, None, aim);
        Ok(unless_asked(world))
    })
}
