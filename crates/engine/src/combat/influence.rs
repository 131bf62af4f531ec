//! Changing a monster's mind, and calling new ones into a fight.

use super::death::dismiss;
use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::{awareness, sight, vitals};

/// What any zap does to its target besides its own effect. Tells whether the monster is still there.
pub fn provoke(world: &mut World, id: CreatureId) -> bool {
    if world[id].has(Trait::Merchant) {
        sight::show(world, id, MonsterAction::Vanishes);
        dismiss(world, id);
        return false;
    }
    world[id].traits.remove(Trait::Lurks);
    awareness::wake(world, id);
    test_charm(world, id);
    true
}

/// Gives an ill-used pet its chance to break free.
pub fn test_charm(world: &mut World, id: CreatureId) {
    if world[id].is(Condition::Charmed) && vitals::saves_against_magic(world, id) {
        world[id].conditions.end(Condition::Charmed);
        sight::show(world, id, MonsterAction::BreaksCharm);
    }
}

/// It abandons what it was doing, lets go of the hero and never comes back.
pub fn put_to_flight(world: &mut World, id: CreatureId) {
    awareness::wake(world, id);
    world[id].take_flight(Condition::Turned);
    world[id].tactics.plan = None;
    world.hero.escape_from(id);
}

/// Makes a monster the hero's pet.
pub fn charm(world: &mut World, id: CreatureId) {
    awareness::wake(world, id);
    let pet = &mut world[id];
    pet.conditions.begin(Condition::Charmed);
    pet.conditions.end(Condition::Fleeing);
    pet.tactics.plan = None;
    vitals::free_hero(world, id);
}

/// The first free one of the two cells in a direction.
fn berth(world: &World, near: Pos, way: Direction) -> Option<Pos> {
    [near.step(way), near.step(way).step(way)]
        .into_iter()
        .find(|&at| world.suits(at, Level::VACANT))
}

/// Whether a monster could be conjured near a cell.
pub fn has_room_to_conjure(world: &World, near: Pos) -> bool {
    Direction::ALL.into_iter().any(|way| berth(world, near, way).is_some())
}

/// Makes the best of a species near a cell, which hunts the hero after a pause.
pub fn conjure(world: &mut World, species: SpeciesId, near: Pos) -> Option<CreatureId> {
    if world.level.place == Place::Post {
        return None;
    }
    let first = world.rng.direction();
    let at = (0..8).find_map(|turn| berth(world, near, first.turned(turn)))?;
    let danger = world.danger();
    let monster = Spawner::of(world).monster(species, danger, at, Birth::Conjured);
    let id = awareness::admit(world, monster);
    awareness::wake(world, id);
    vitals::pause(world, id, 2);
    Some(id)
}

/// A monster struck by another may turn on it, or on the hero who set a pet on it.
pub fn retaliate(world: &mut World, victim: CreatureId, attacker: CreatureId, one_in: i32) {
    let was_asleep = !world[victim].awake;
    if was_asleep {
        awareness::wake(world, victim);
    }
    if world[victim].species == world[attacker].species || !(was_asleep || world.rng.one_in(one_in))
    {
        return;
    }
    let sees_the_master = world[attacker].is(Condition::Charmed)
        && world.rng.roll_many(3, 6) < world[victim].intelligence();
    world[victim].target = if sees_the_master { Target::HERO } else { Target::Creature(attacker) };
}
