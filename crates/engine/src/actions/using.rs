//! Drinking, reading, eating and zapping.

use super::gear::release;
use super::naming::invite_nickname;
use super::outcome::{Cost, Outcome, carried, carried_as, ignored, take_time, wastes_turn};
use super::walking;
use crate::base::Direction;
use crate::protocol::{Refusal, Task};
use crate::rules::{Effect, ItemClass, Sensation};
use crate::world::{Pending, World};
use crate::{magic, notice, vitals};

pub fn quaff(world: &mut World, letter: char) -> Outcome {
    let potion = carried_as(world, letter, ItemClass::Potion)?.clone();
    take_time(world, Task::Quaff, 3)?;
    release(world, letter, 1);
    magic::work(world, &potion, None);
    invite_nickname(world, &potion);
    Ok(if world.kind_of(&potion).instant { Cost::Free } else { Cost::Turn })
}

pub fn eat(world: &mut World, letter: char) -> Outcome {
    let food = world.kind_of(carried_as(world, letter, ItemClass::Food)?);
    take_time(world, Task::Eat, food.paces)?;
    release(world, letter, 1);
    vitals::eat(world, food);
    Ok(Cost::Turn)
}

pub fn read(world: &mut World, letter: char) -> Outcome {
    let scroll = carried_as(world, letter, ItemClass::Scroll)?.clone();
    take_time(world, Task::Read, 4)?;
    let lingering = world.rules.items.scrolls_linger.then_some(letter);
    if lingering.is_some() {
        world.feel(Sensation::ScrollVanishes);
    } else {
        release(world, letter, 1);
    }
    magic::work(world, &scroll, None);
    invite_nickname(world, &scroll);
    if let Some(pending) = &mut world.hero.pending {
        pending.scroll = lingering;
        return Ok(Cost::Nothing);
    }
    finish_reading(world, lingering)
}

pub fn answer(world: &mut World, pending: Pending, letter: Option<char>) -> Outcome {
    magic::answer(world, pending, letter).map_err(ignored)?;
    world.hero.pending = None;
    finish_reading(world, pending.scroll)
}

/// Reading is done aloud, and may wake a neighbour.
fn finish_reading(world: &mut World, lingering: Option<char>) -> Outcome {
    if let Some(letter) = lingering {
        release(world, letter, 1);
    }
    notice::check_neighbours(world);
    Ok(Cost::Turn)
}

pub fn zap(world: &mut World, letter: char, direction: Option<Direction>) -> Outcome {
    let stick = carried(world, letter)?.clone();
    if stick.class() != ItemClass::Stick {
        return Err(Refusal::Needs(ItemClass::Stick).into());
    }
    direction.map(|direction| walking::dare_to_aim(world, direction)).transpose()?;
    take_time(world, Task::Zap, 2)?;
    if stick.charges == 0 {
        world.feel(Sensation::StickEmpty);
        return Ok(Cost::Turn);
    }
    let drains = |effect: &Effect| matches!(effect, Effect::DrainLife { .. });
    if world.hero.body.hp < 2 && world.kind_of(&stick).effects.iter().any(drains) {
        return Err(wastes_turn(Refusal::TooWeak));
    }
    let aim = direction.map(|direction| walking::aim(world, direction));
    magic::work(world, &stick, aim);
    if let Some(stick) = world.hero.body.pack.get_mut(letter) {
        stick.charges = (stick.charges - 1).max(0);
    }
    Ok(Cost::Turn)
}
