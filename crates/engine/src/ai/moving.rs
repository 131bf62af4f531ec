//! A monster's step, and what it finds at the end of it.

use super::footwork::UNSCARED;
use super::pathing::would_open;
use crate::prelude::*;
use crate::{awareness, combat, movement, sight};

/// A monster carries no more entries than this.
const ARMFUL: usize = 22;
/// A pet enters a cell with something cursed in it only once in so many tries.
const CURSE_RELUCTANCE: i32 = 13;

/// Steps to a free cell, or spends the move on opening its door.
#[inline]
pub fn step(world: &mut World, id: CreatureId, to: Pos) {
    let monster = &world[id];
    let from = monster.at;
    let traits = monster.traits;
    let friendly = monster.is_friendly();
    let by_wits = world.rules.monsters.chase == Chase::Tactical;
    if to != from {
        if traits.contains(Trait::Rooted) {
            return;
        }
        if would_open(world, monster, to) {
            world.level.edit(to).terrain = Terrain::OpenDoor;
            sight::reshape(world, to);
            return sight::show(world, id, MonsterAction::OpensDoor);
        }
        let cursed = monster.is_tame() && world.level.pile(to).any(|item| item.cursed);
        if cursed && !world.rng.one_in(CURSE_RELUCTANCE) {
            return;
        }
        if traits.contains(Trait::Tunnels) {
            tunnel(world, to);
        }
        movement::move_monster(world, id, to);
        if cursed {
            sight::show(world, id, MonsterAction::Unwilling);
        }
        if by_wits {
            remember_step(world, id, from);
        }
        if world.rules.levels.traps.catch_monsters {
            movement::spring_on_monster(world, id);
            if world.level.monster(id).is_none_or(|monster| monster.at != to) {
                return;
            }
        }
    }
    if friendly {
        return;
    }
    if by_wits { pick_up(world, id) } else { settle(world, id, from) }
}

fn remember_step(world: &mut World, id: CreatureId, from: Pos) {
    let at = world[id].at;
    let on_door = world.level.terrain(at) == Terrain::Door;
    let tactics = &mut world[id].tactics;
    tactics.previous = Some(from);
    if on_door {
        tactics.entry = Some(at);
        tactics.door = None;
    }
}

/// It finds that someone has taken the cell that it was stepping to.
pub fn balk(world: &mut World, id: CreatureId) {
    let monster = &world[id];
    let stolid = monster.guardian
        || monster.is(Condition::Confused)
        || monster.has(Trait::Swarms)
        || monster.has(Trait::Undead);
    if !stolid && monster.intelligence() > 4 {
        sight::show(world, id, MonsterAction::Annoyed);
    }
}

fn tunnel(world: &mut World, at: Pos) {
    let level = &mut world.level;
    let inside = level.room_at(at).is_some_and(|room| room.bounds.interior().contains(at));
    let mut cell = level.cell(at);
    match (cell.terrain, level.place) {
        (Terrain::Rock, Place::Dungeon) => {
            cell.terrain = Terrain::Corridor;
            cell.area = Area::TUNNELS;
        }
        (Terrain::Wall(_), Place::Dungeon) => {
            cell.terrain = Terrain::Door;
            if level.exits.iter().all(|exit| exit.at != at) {
                level.exits.push(Exit { at, room: cell.area, network: Area::TUNNELS });
            }
        }
        (Terrain::Rock | Terrain::Wall(_), _) if inside => cell.terrain = Terrain::Floor,
        _ => return,
    }
    cell.secret &= cell.fixture.is_some();
    level.set(at, cell);
    sight::refresh(world, at);
}

/// A monster that fears a scroll of scare monster will not carry one either.
pub fn drop_wards(world: &mut World, id: CreatureId) {
    let rules = world.rules;
    let monster = &world[id];
    let ward = monster.pack.iter().find(|item| rules.kind(item.kind).wards);
    if let Some(serial) = ward.map(|ward| ward.serial)
        && monster.intelligence() < UNSCARED
        && !monster.has(Trait::Merchant)
        && let Some(ward) = world[id].pack.take_serial(rules, serial, 1)
    {
        combat::land(world, ward, world[id].at);
    }
}

/// Takes the item or sleeps on the gold that it came for, or else thinks again in a new area.
fn settle(world: &mut World, id: CreatureId, came_from: Pos) {
    let at = world[id].at;
    match world[id].target {
        Target::Hoard(hoard) if hoard == at => world[id].awake = false,
        Target::Item(item) if item == at => {
            if let Some(mut item) = world.level.take_item(at) {
                item.known.examined = false;
                item.known.dropped = false;
                let rules = world.rules;
                world[id].pack.push(rules, item);
                sight::refresh(world, at);
            }
            // Its claim was to that item, and not to the rest of a pile.
            world[id].target = Target::HERO;
            awareness::choose_target(world, id);
        }
        _ => {
            if matches!(world.rules.monsters.chase, Chase::ByExits { reconsiders: true, .. })
                && world.level.area(at) != world.level.area(came_from)
            {
                awareness::choose_target(world, id);
            }
        }
    }
}

fn wants(world: &World, id: CreatureId, item: &Item) -> bool {
    let monster = &world[id];
    match item.class() {
        ItemClass::Gold if monster.target == Target::Hoard(monster.at) => true,
        ItemClass::Weapon if monster.has(Trait::CarriesDaggers) => true,
        // It could vanish with the hero's one way to win.
        ItemClass::Artifact | ItemClass::Amulet | ItemClass::Tool | ItemClass::Gem => false,
        class => {
            monster.has(Trait::Scavenges)
                || world.species_of(id).is_some_and(|it| it.carries.contains(class))
        }
    }
}

/// It takes what it likes of a pile, and scatters the rest.
fn pick_up(world: &mut World, id: CreatureId) {
    let rules = world.rules;
    let at = world[id].at;
    let came_for_gold = world[id].target == Target::Hoard(at);
    let collects = !world[id].traits.is_disjoint(Trait::Scavenges | Trait::CarriesDaggers)
        || world.species_of(id).is_some_and(|species| !species.carries.is_empty());
    if came_for_gold || collects && !world[id].guardian {
        let pile: Vec<Item> = std::iter::from_fn(|| world.level.take_item(at)).collect();
        let changed = !pile.is_empty();
        for mut item in pile {
            item.known.examined = false;
            item.known.dropped = false;
            if wants(world, id, &item) && world[id].pack.items().len() < ARMFUL {
                world[id].pack.push(rules, item);
            } else if !combat::land(world, item.clone(), at) {
                world.level.add_item(at, item);
            }
        }
        if changed {
            sight::refresh(world, at);
        }
    }
    if came_for_gold {
        world[id].awake = world[id].has(Trait::Mean);
        world[id].target = Target::HERO;
    }
}
