//! Eating, from the pack or from the floor.

use super::gear::release;
use super::outcome::{Cost, Halt, Outcome, carried_as, confirm, take_time};
use crate::protocol::{Refusal, Risk, Task};
use crate::rules::{Condition, ItemClass, Trait};
use crate::world::{Item, World};
use crate::{magic, sight, vitals};

const CORPSE_TURNS: i32 = 3;

pub fn eat(world: &mut World, letter: char) -> Outcome {
    let food = carried_as(world, letter, ItemClass::Food)?.clone();
    check(world, &food)?;
    take_time(world, Task::Eat, world.kind_of(&food).paces)?;
    release(world, letter, 1);
    Ok(swallow(world, &food))
}

pub fn eat_underfoot(world: &mut World, from_top: usize) -> Outcome {
    let here = world.hero_at();
    if world.hero.is(Condition::Levitating) {
        return Err(Refusal::Levitating.into());
    }
    check(world, world.level.pile(here).nth(from_top).ok_or(Refusal::NothingHere)?)?;
    world.level.raise_item(here, from_top);
    let food = world.level.take_piece(here).ok_or(Refusal::NothingHere)?;
    sight::refresh(world, here);
    Ok(swallow(world, &food))
}

fn check(world: &World, food: &Item) -> Result<(), Halt> {
    world.food_value(food).ok_or(Refusal::Inedible)?;
    if food.is_tainted(world.round) { confirm(world, Risk::Tainted) } else { Ok(()) }
}

fn swallow(world: &mut World, food: &Item) -> Cost {
    let kind = world.kind_of(food);
    if food.is_corpse() || kind.fodder {
        vitals::eat_scraps(world, food);
    } else {
        vitals::eat(world, kind);
        magic::invoke(world, kind.effects, None, None);
    }
    let taboo = world.corpse_of(food).is_some_and(|it| it.traits.contains(Trait::Tameable));
    if taboo && !world.is_over() {
        vitals::change_luck(world, -1);
    }
    if food.is_corpse() { Cost::Turns(CORPSE_TURNS) } else { Cost::Turn }
}
