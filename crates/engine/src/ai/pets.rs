//! What a pet or a peaceful monster does with its move, and what time does to a pet.

use super::{pathing, steering};
use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::{combat, sight};

/// How far it strays from the hero, and how far off it notices food.
const LEASH: i32 = 2;
const NOSE: i32 = 5;
const HEALING_ROUNDS: u64 = 10;
/// Its food in hand when it becomes confused, and when it starves.
const FAMISHED: i16 = -500;
const STARVED: i16 = -750;

/// Puts the starting pet beside the hero. `choice` is the player's, if he has made one.
pub fn adopt(world: &mut World, choice: Option<&str>) {
    let Some(rules) = &world.rules.pets else { return };
    let chosen = match choice {
        Some(choice) => rules.species.iter().copied().find(|&(option, _)| option == choice),
        None => world.rng.pick(rules.species),
    };
    let species = chosen.and_then(|(_, name)| world.rules.monsters.named(name));
    if let Some((species, at)) = species.zip(world.footing_near(world.hero_at())) {
        let mut pet = Spawner::of(world).monster(species, 1, at, Birth::Placed);
        pet.hp = rules.hit_points;
        pet.max_hp = rules.hit_points;
        pet.tame();
        world.level.add_monster(pet);
    }
}

#[inline(never)]
pub fn decide(world: &mut World, id: CreatureId) -> Option<Plan> {
    if !world[id].is_tame() {
        return pathing::roam(world, id, |_| true);
    }
    let at = world[id].at;
    let hero = world.hero_at();
    if world[id].pet_state.meal > 0 {
        return None;
    }
    if let Some(to) = steering::erratic_move(world, id) {
        return (to != hero).then_some(Plan::Step(to));
    }
    if let Some(foe) = quarry(world, &world[id]) {
        Some(Plan::Attack(world[foe].at))
    } else if let Some((food, next)) = scent(world, &world[id]) {
        let to = if food == at { None } else { pathing::follow(world, id, next, food) };
        Some(Plan::Forage(to.unwrap_or(at)))
    } else if at.steps_to(hero) > LEASH || is_called_to_heel(world) {
        heel(world, id).map(Plan::Step)
    } else {
        pathing::roam(world, id, |to| to.steps_to(hero) <= LEASH)
    }
}

fn quarry(world: &World, pet: &Creature) -> Option<CreatureId> {
    let fair_game = |it: &&Creature| {
        4 * pet.hp >= pet.max_hp
            && it.at.touches(pet.at)
            && !it.is_friendly()
            && it.disguise.is_none()
            && it.level < pet.level + 2
            && !is_best_left_asleep(it)
    };

    if world.level.crowded_ways(pet.at).is_empty() {
        return None;
    }
    world.level.monsters().iter().find(fair_game).map(|foe| foe.id)
}

/// Whether it would do no harm to a hero who went around it, which a pet must not spoil.
fn is_best_left_asleep(monster: &Creature) -> bool {
    let stays_put = monster.has(Trait::Rooted) || monster.has(Trait::Swims);
    let wakes_by_itself = monster.has(Trait::Mean) || monster.has(Trait::Greedy);
    !monster.awake && (stays_put || !wakes_by_itself)
}

/// One monster attacks another, which strikes back three times in four if it lives.
pub fn trade_blows(world: &mut World, attacker: CreatureId, defender: CreatureId) {
    if strike(world, attacker, defender)
        && world.is_present(attacker)
        && world[defender].can_act()
        && !world.rng.one_in(4)
    {
        strike(world, defender, attacker);
    }
}

/// Tells whether the victim lives.
fn strike(world: &mut World, id: CreatureId, victim: CreatureId) -> bool {
    let level = world[victim].level;
    world[victim].awake |= !world[victim].is(Condition::Held);
    combat::monster_melee(world, id, victim);
    let lives = world.level.monster(victim).is_some();
    if !lives && world.level.monster(id).is_some_and(Creature::is_tame) {
        combat::grow(world, id, level);
    }
    lives
}

fn fancies(world: &World, pet: &Creature, item: &Item) -> bool {
    world.food_value(item).is_some()
        && !world.is_unwholesome(item)
        && (item.is_corpse() || world.kind_of(item).food.fodder || pet.pet_state.food <= 0)
}

/// The cell of the nearest food that it wants and can reach, and the first step there.
fn scent(world: &World, pet: &Creature) -> Option<(Pos, Pos)> {
    if !world.level.littered().any_in(Rect::around(pet.at, NOSE)) {
        return None;
    }
    let near = |(at, item): &&(Pos, Item)| {
        at.steps_to(pet.at) <= NOSE && *at != world.hero_at() && fancies(world, pet, item)
    };
    let beat = Rect::around(pet.at, NOSE + 2);
    let food = world.level.items().iter().filter(near).map(|&(at, _)| at);
    let paths = food.filter_map(|at| Some((at, pathing::next_within(world, pet, at, beat)?)));
    paths.min_by_key(|(at, _)| at.steps_to(pet.at))
}

pub fn eat_underfoot(world: &mut World, id: CreatureId) {
    let at = world[id].at;
    let Some(place) = world.level.pile(at).position(|it| fancies(world, &world[id], it)) else {
        return;
    };
    world.level.raise_item(at, place);
    if let Some(piece) = world.level.take_piece(at) {
        sight::refresh(world, at);
        combat::feed(world, id, &piece);
    }
}

fn is_called_to_heel(world: &World) -> bool {
    let cell = world.level.cell(world.hero_at());
    cell.terrain == Terrain::Corridor
        || cell.fixture.is_some_and(Fixture::is_stairs)
        || world.hero.body.pack.iter().any(|item| world.kind_of(item).food.fodder)
}

fn heel(world: &mut World, id: CreatureId) -> Option<Pos> {
    let hero = world.hero_at();
    if world[id].at.touches(hero) {
        return None;
    }
    let next = pathing::next_toward(world, id, hero, 1);
    pathing::follow(world, id, next.or_else(|| pathing::sidle_toward(world, id, hero))?, hero)
}

/// One round of every pet's meal, hunger and healing.
pub fn tend_pets(world: &mut World) {
    let heals = world.round.is_multiple_of(HEALING_ROUNDS);
    for place in (0..world.level.monsters().len()).rev() {
        let pet = &mut world.level.monsters_mut()[place];
        if !pet.is_tame() {
            continue;
        }
        pet.hp = (pet.hp + i32::from(heals)).min(pet.max_hp);
        pet.pet_state.meal = pet.pet_state.meal.saturating_sub(1);
        pet.pet_state.food -= 1;
        let id = pet.id;
        match pet.pet_state.food {
            0 => sight::show(world, id, MonsterAction::Hungers),
            FAMISHED => famish(world, id),
            food if food <= STARVED => {
                tell_of(world, id, MonsterAction::Starves);
                world.memory.forget_pet(id);
                combat::perish(world, id);
            }
            ..FAMISHED => pet.conditions.begin(Condition::Confused),
            _ => {}
        }
    }
}

fn famish(world: &mut World, id: CreatureId) {
    let pet = &mut world[id];
    pet.pet_state.wasted = (pet.max_hp - (pet.max_hp / 3).max(1)).min(u8::MAX.into()) as u8;
    pet.max_hp -= i32::from(pet.pet_state.wasted);
    pet.hp = pet.hp.min(pet.max_hp);
    pet.conditions.begin(Condition::Confused);
    tell_of(world, id, MonsterAction::Famishes);
    world.disturb();
}

/// The hero feels a pet's distress, and knows whose it is, even out of sight.
fn tell_of(world: &mut World, id: CreatureId, action: MonsterAction) {
    if let Some(species) = sight::apparent_species(world, &world[id]) {
        world.tell(Event::Monster(sight::name_as(&world[id], species), action));
    }
}
