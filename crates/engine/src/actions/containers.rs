//! Using an open container, which takes no time.

use super::gear::release;
use super::outcome::{Cost, Preparation, at_once, carried, ignored, require};
use super::{pickup, using};
use crate::effects;
use crate::prelude::*;

pub fn open_container(world: &World) -> Option<&Item> {
    let Some(Pending::Container { serial, .. }) = world.hero.pending else { return None };
    world.hero.body.pack.by_serial(serial)
}

fn contents(world: &mut World) -> Result<&mut Vec<Item>, Refusal> {
    let letter = open_container(world).and_then(|container| container.letter);
    let container = letter.and_then(|letter| world.hero.body.pack.get_mut(letter));
    container.map(|container| &mut container.contents).ok_or(Refusal::BadAnswer)
}

pub fn use_container(world: &World, what: ContainerCommand) -> Preparation {
    world.hero.pending.ok_or(ignored(Refusal::NothingAsked))?;
    let container = open_container(world).ok_or(ignored(Refusal::BadAnswer))?;
    let (class, most) = container.capacity(world.rules).ok_or(ignored(Refusal::BadAnswer))?;
    let inside = |letter| {
        let place = ('a'..).take(container.contents.len()).position(|own| own == letter);
        place.ok_or(ignored(Refusal::NoSuchItem(letter)))
    };
    match what {
        ContainerCommand::PutIn(letter) => {
            let item = carried(world, letter).map_err(ignored)?;
            require(item.class() == class, Refusal::Needs(class)).map_err(ignored)?;
            let has_room = (container.contents.len() as i32) < most;
            require(has_room, Refusal::ContainerFull).map_err(ignored)?;
            at_once(move |world| {
                let item = release(world, letter, 1).ok_or(Refusal::NoSuchItem(letter))?;
                let seen = world.recognize(&item);
                world.tell(Event::ItemAltered(seen, Alteration::Stored));
                contents(world)?.push(item);
                Ok(Cost::Nothing)
            })
        }
        ContainerCommand::TakeOut(letter) => {
            let place = inside(letter)?;
            pickup::can_carry(world, &container.contents[place]).map_err(ignored)?;
            at_once(move |world| {
                let item = contents(world)?.remove(place);
                effects::stow(world, item);
                Ok(Cost::Nothing)
            })
        }
        ContainerCommand::Consume(letter) => {
            let place = inside(letter)?;
            if container.contents[place].class() == ItemClass::Scroll {
                using::can_read(world).map_err(ignored)?;
            }
            at_once(move |world| {
                let item = contents(world)?.remove(place);
                world.hero.pending = None;
                Ok(using::consume(world, &item, None))
            })
        }
    }
}
