//! Rummaging in an open container, which takes no time.

use super::gear::release;
use super::outcome::{Cost, Outcome, carried, ignored};
use super::{pickup, using};
use crate::protocol::{Alteration, Event, Question, Refusal, Rummage};
use crate::rules::ItemClass;
use crate::vitals;
use crate::world::{Item, Pending, World};

pub fn open_container(world: &World) -> Option<&Item> {
    let Some(Pending::Container { serial, .. }) = world.hero.pending else { return None };
    world.hero.body.pack.items().iter().find(|item| item.serial == serial)
}

fn contents(world: &mut World) -> Result<&mut Vec<Item>, Refusal> {
    let letter = open_container(world).and_then(|container| container.letter);
    let container = letter.and_then(|letter| world.hero.body.pack.get_mut(letter));
    container.map(|container| &mut container.contents).ok_or(Refusal::BadAnswer)
}

pub fn rummage(world: &mut World, what: Rummage) -> Outcome {
    world.hero.pending.ok_or(ignored(Refusal::NothingAsked))?;
    let capacity = open_container(world).and_then(|container| container.capacity(world.rules));
    let (class, most) = capacity.ok_or(ignored(Refusal::BadAnswer))?;
    match what {
        Rummage::PutIn(letter) => put_in(world, letter, class, most).map_err(ignored)?,
        Rummage::TakeOut(letter) => {
            let item = take_out(world, letter, can_carry).map_err(ignored)?;
            pickup::stow(world, item);
        }
        Rummage::Consume(letter) => {
            let legible = |world: &World, item: &Item| match item.class() {
                ItemClass::Scroll => using::can_read(world),
                _ => Ok(()),
            };
            let item = take_out(world, letter, legible).map_err(ignored)?;
            world.hero.pending = None;
            return Ok(using::consume(world, &item, None));
        }
    }
    Ok(Cost::Nothing)
}

fn put_in(world: &mut World, letter: char, class: ItemClass, most: i32) -> Result<(), Refusal> {
    if carried(world, letter)?.class() != class {
        return Err(Refusal::Needs(class));
    }
    if contents(world)?.len() as i32 >= most {
        return Err(Refusal::ContainerFull);
    }
    let item = release(world, letter, 1).ok_or(Refusal::NoSuchItem(letter))?;
    world.tell(Event::ItemAltered(world.lore.describe(world.rules, &item), Alteration::Stored));
    contents(world)?.push(item);
    Ok(())
}

fn can_carry(world: &World, item: &Item) -> Result<(), Refusal> {
    if !world.hero.body.pack.has_room_for(world.rules, item) {
        return Err(Refusal::NoSlot);
    }
    vitals::can_lift(world, item).then_some(()).ok_or(Refusal::TooHeavy)
}

fn take_out(
    world: &mut World,
    letter: char,
    allowed: impl Fn(&World, &Item) -> Result<(), Refusal>,
) -> Result<Item, Refusal> {
    let inside = open_container(world).into_iter().flat_map(|container| &container.contents);
    let found = ('a'..).zip(inside.enumerate()).find(|&(own, _)| own == letter);
    let (_, (place, item)) = found.ok_or(Refusal::NoSuchItem(letter))?;
    allowed(world, item)?;
    Ok(contents(world)?.remove(place))
}
