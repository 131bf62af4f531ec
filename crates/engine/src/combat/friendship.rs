//! How a monster's friendship is won and lost, and how a pet grows.

use crate::prelude::*;
use crate::{sight, vitals};

const MEAL_ROUNDS: u8 = 3;
const MOST_FOOD: i32 = 5000;
const MOST_TAMENESS: u8 = 20;
const TOP_LEVEL: i32 = 12;
const HIT_POINTS_A_LEVEL: i32 = 8;

/// The hero has harmed a monster that lives.
pub fn wrong(world: &mut World, id: CreatureId) {
    if world[id].is_friendly() {
        world[id].pet_state.wronged = true;
        lose_tameness(world, id, 1);
    }
}

/// With none left, a monster is hostile if he has ever hurt it, and otherwise peaceful.
pub fn lose_tameness(world: &mut World, id: CreatureId, points: u8) {
    let monster = &mut world[id];
    monster.pet_state.tameness = monster.pet_state.tameness.saturating_sub(points);
    if monster.pet_state.tameness > 0 {
        return;
    }
    // He is told while it can still be called his.
    let wronged = monster.pet_state.wronged;
    sight::show(world, id, if wronged { MonsterAction::Angered } else { MonsterAction::Strays });
    world[id].estrange();
    if !wronged {
        world[id].pacify();
    }
}

/// What killing a monster does to the hero's luck.
pub fn judge_killing(world: &mut World, id: CreatureId) {
    let tame = world[id].is_tame();
    let peaceful = world[id].is(Condition::Peaceful);
    let points = i32::from(world[id].has(Trait::Ghost))
        - 2 * i32::from(world[id].has(Trait::Prophesies))
        - i32::from(tame || peaceful && world.rng.one_in(2));
    if points != 0 {
        vitals::change_luck(world, points);
    }
}

/// Whether a monster catches this if it is thrown.
pub fn catches(world: &World, id: CreatureId, item: &Item) -> bool {
    (world[id].is_tame() || world[id].has(Trait::Tameable))
        && world.food_value(item).is_some()
        && !world.is_unwholesome(item)
}

/// A monster starts on one piece of food, which tames it if it is not a pet.
pub fn feed(world: &mut World, id: CreatureId, food: &Item) {
    let value = world.food_value(food).unwrap_or(0);
    let seen = world.describe(food);
    sight::show(world, id, MonsterAction::Eats(Box::new(seen)));
    let was_tame = world[id].is_tame();
    if !was_tame {
        sight::show(world, id, MonsterAction::Tamed);
        world[id].tame();
    }
    let pet = &mut world[id];
    pet.pet_state.tameness = (pet.pet_state.tameness + u8::from(was_tame)).min(MOST_TAMENESS);
    pet.pet_state.food = (i32::from(pet.pet_state.food.max(0)) + 5 * value).min(MOST_FOOD) as i16;
    pet.pet_state.meal = MEAL_ROUNDS;
    if pet.pet_state.wasted > 0 {
        pet.max_hp += i32::from(std::mem::take(&mut pet.pet_state.wasted));
        pet.conditions.end(Condition::Confused);
    }
}

/// A pet has killed a monster of this level.
pub fn grow(world: &mut World, id: CreatureId, victim_level: i32) {
    let rules = world.rules;
    let roll = world.rng.between(1, victim_level + 1);
    let pet = &mut world[id];
    let sound = pet.max_hp + i32::from(pet.pet_state.wasted);
    let gain = roll.min(TOP_LEVEL * HIT_POINTS_A_LEVEL - sound).max(0);
    pet.hp += gain;
    pet.max_hp += gain;
    pet.level += i32::from(sound + gain > HIT_POINTS_A_LEVEL * pet.level && pet.level < TOP_LEVEL);
    let next = pet.species.and_then(|species| rules.monsters.next_form(species));
    if let Some(next) = next.filter(|&next| pet.level >= rules.species(next).level) {
        sight::show(world, id, MonsterAction::Grows);
        let pet = &mut world[id];
        pet.species = Some(next);
        pet.armor_class = rules.species(next).armor;
        pet.powers = 0;
        pet.gain_powers(rules, |power| !power.latent);
    }
}
