//! Corpses as food, and their rotting.

use super::{change_attribute, hunger_at, saves_against_poison};
use crate::prelude::*;
use crate::sight;

/// Eats a corpse, or what is meant for pets. Neither is a full meal, so hunger may outlast it.
pub fn eat_scraps(world: &mut World, food: &Item) {
    let rules = &world.rules.hunger;
    let bad = world.is_unwholesome(food);
    let value = world.food_value(food).unwrap_or(0) >> u8::from(bad || !food.is_corpse());
    let hero = &mut world.hero;
    hero.food = (hero.food.max(0) + value).min(rules.capacity);
    hero.hunger = hunger_at(hero.food, rules);
    world.feel(if food.is_corpse() { Sensation::RawMeal } else { Sensation::FodderMeal });
    if bad && !saves_against_poison(world, HERO) {
        world.feel(Sensation::FoodPoisoning);
        if !world.hero.has(ItemProperty::SustainAttributes) {
            change_attribute(world, Attribute::Strength, -1);
        }
        let damage = world.rng.between(1, 6);
        world.hurt_hero(damage, Cause::BadMeat);
    }
}

/// Takes away the corpses whose time is up.
pub fn rot_corpses(world: &mut World) {
    let round = world.round;
    let is_gone = |item: &Item| item.due.is_some_and(|due| due <= round) && item.is_corpse();
    while let Some(serial) = world.hero.body.pack.iter().find(|it| is_gone(it)).map(|it| it.serial)
    {
        world.hero.body.pack.take_serial(world.rules, serial, 1);
        world.feel(Sensation::CorpseRots);
    }
    let lying = world.level.items().iter().filter(|(_, item)| is_gone(item));
    let cells: Vec<_> = lying.map(|&(at, _)| at).collect();
    if !cells.is_empty() {
        world.level.retain_items(|item| !is_gone(item));
        for at in cells {
            sight::refresh(world, at);
        }
    }
}
