//! Eating, from the pack or from the floor.

use super::gear::release;
use super::outcome::{Cost, Preparation, Refused, after, carried_as, confirm, require};
use crate::prelude::*;
use crate::{effects, sight, vitals};

const CORPSE_TURNS: i32 = 3;

pub fn eat(world: &World, letter: char, confirmed: bool) -> Preparation {
    let food = carried_as(world, letter, ItemClass::Food)?.clone();
    check(world, &food, confirmed)?;
    after(Task::Eat, world.kind_of(&food).paces, move |world| {
        release(world, letter, 1);
        Ok(swallow(world, &food))
    })
}

pub fn eat_underfoot(world: &World, from_top: usize, confirmed: bool) -> Preparation {
    let here = world.hero_at();
    require(!world.hero.is(Condition::Levitating), Refusal::Levitating)?;
    let food = world.level.pile(here).nth(from_top).ok_or(Refusal::NothingHere)?;
    check(world, food, confirmed)?;
    after(Task::Eat, world.kind_of(food).paces, move |world| {
        world.level.raise_item(here, from_top);
        let food = world.level.take_piece(here).ok_or(Refusal::NothingHere)?;
        sight::refresh(world, here);
        Ok(swallow(world, &food))
    })
}

fn check(world: &World, food: &Item, confirmed: bool) -> Result<(), Refused> {
    world.food_value(food).ok_or(Refusal::Inedible)?;
    confirm(confirmed || !food.is_tainted(world.round), Risk::Tainted)
}

fn swallow(world: &mut World, food: &Item) -> Cost {
    let kind = world.kind_of(food);
    if food.is_corpse() || kind.food.fodder {
        vitals::eat_scraps(world, food);
    } else {
        vitals::eat(world, kind);
        effects::invoke(world, kind.magic.effects, None, None);
    }
    let taboo = world.corpse_of(food).is_some_and(|it| it.traits.contains(Trait::Tameable));
    if taboo && !world.is_over() {
        vitals::change_luck(world, -1);
    }
    if food.is_corpse() { Cost::Turns(CORPSE_TURNS) } else { Cost::Turn }
}
