//! Waking a monster on purpose, and what it then goes for.

use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::{sight, vitals};

/// Wakes a monster and sets it on the hero. One that is held stays held.
pub fn wake(world: &mut World, id: CreatureId) {
    end_sleep(world, id);
    world[id].target = Target::HERO;
}

fn end_sleep(world: &mut World, id: CreatureId) {
    world[id].awake = true;
    if world.rules.monsters.waking.unmasks && world[id].disguise.take().is_some() {
        sight::refresh(world, world[id].at);
    }
}

/// Wakes a monster and has it choose a target. The rules may release it from a hold.
pub fn rouse(world: &mut World, id: CreatureId) {
    end_sleep(world, id);
    if world.rules.monsters.waking.ends_holds {
        world[id].conditions.end(Condition::Held);
    }
    choose_target(world, id);
}

pub fn rouse_all(world: &mut World) {
    for id in world.level.monsters_where(|_| true) {
        rouse(world, id);
    }
}

/// Starts the monsters of a new level, but for any that came with him, on their first pause.
///
/// An aggravating hero rouses them as each is made: before he is on the level, and before the later
/// items are laid. Monsters and items are numbered in one series.
pub fn admit_new_level(world: &mut World) {
    for id in world.level.monsters_where(|monster| monster.countdown == 0) {
        vitals::pause(world, id, 1);
    }
    if !world.hero.has(ItemProperty::Aggravation) {
        return;
    }
    for id in world.level.monsters_where(|_| true).into_iter().rev() {
        wake(world, id);
        world[id].target = fancy(world, id, |item| item.serial < id.0);
    }
}

/// Adds a monster made in the course of play, which an aggravating hero rouses at once.
pub fn admit(world: &mut World, monster: Creature) -> CreatureId {
    let at = monster.at;
    let id = world.level.add_monster(monster);
    vitals::pause(world, id, 1);
    sight::refresh(world, at);
    if world.hero.has(ItemProperty::Aggravation) {
        rouse(world, id);
    }
    id
}

/// Makes a wanderer and the rest of its pack, all awake, and returns its id.
pub fn admit_wanderer(world: &mut World, species: SpeciesId, depth: i32, at: Pos) -> CreatureId {
    let leader = Spawner::of(world).monster(species, depth, at, Birth::Wanderer);
    let id = leader.id;
    let here = world.hero_at();
    let World { rules, lore, dungeon, rng, level, .. } = world;
    let pack = Spawner::new(rules, lore, dungeon, rng).companions(level, &leader, |at| at != here);
    for monster in [leader].into_iter().chain(pack) {
        let id = admit(world, monster);
        if !world[id].awake {
            rouse(world, id);
        }
    }
    id
}

/// Targets the hero, unless the monster is a looter out of his sight and fancies an item nearby.
pub fn choose_target(world: &mut World, id: CreatureId) {
    let monster = &world[id];
    let is_with_hero =
        world.level.area(monster.at) == world.hero_area() || sight::is_visible(world, monster);
    world[id].target = if is_with_hero { Target::HERO } else { fancy(world, id, |_| true) };
}

/// One of the items in its area that it knows of, or else the hero. An item that any monster is
/// bound for is passed over, even by that monster.
fn fancy(world: &mut World, id: CreatureId, knows_of: impl Fn(&Item) -> bool) -> Target {
    let odds = world.species_of(id).map_or(0, |species| species.loot);
    let area = world.level.area(world[id].at);
    if odds == 0
        || !world.rules.monsters.seeks_items
        || !area.is_room() && world.level.place.has_line_of_sight()
    {
        return Target::HERO;
    }
    let level = &world.level;
    let rules = world.rules;
    let rng = &mut world.rng;
    let claimed = |at| level.monsters().iter().any(|other| other.target == Target::Item(at));
    let chosen = level.items().iter().rev().find(|(at, item)| {
        level.area(*at) == area
            && knows_of(item)
            && !rules.kind(item.kind).wards
            && !item.is_irreplaceable(rules)
            && !item.is_corpse()
            && rng.percent(odds)
            && !claimed(*at)
    });
    chosen.map_or(Target::HERO, |&(at, _)| Target::Item(at))
}
