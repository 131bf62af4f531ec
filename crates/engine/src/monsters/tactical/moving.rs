//! The end of a monster's step, and what it finds there.

use super::footwork::UNSCARED;
use crate::base::Pos;
use crate::protocol::Antic;
use crate::rules::{Ability, Condition, ItemClass, Place, Terrain};
use crate::world::{Area, Creature, CreatureId, Exit, Item, Target, World};
use crate::{combat, sight, travel};

/// A monster carries no more entries than this.
const ARMFUL: usize = 22;

pub fn step(world: &mut World, id: CreatureId, to: Pos) {
    let (monster, from) = (&world[id], world[id].at);
    if to != from {
        if to == world.hero_at() || world.level.is_occupied(to) {
            return balk(world, id);
        }
        if monster.has(Ability::Rooted) || !from.touches(to) || !world.admits(monster, to) {
            return;
        }
        if monster.has(Ability::Tunnels) {
            tunnel(world, to);
        }
        travel::move_monster(world, id, to);
        let on_door = world.level[to].terrain == Terrain::Door;
        let tactics = &mut world[id].tactics;
        tactics.previous = Some(from);
        if on_door {
            (tactics.entry, tactics.door) = (Some(to), None);
        }
        travel::spring_on_monster(world, id);
    }
    if world.level.monster(id).is_some_and(|monster| monster.at == to) {
        pick_up(world, id);
    }
}

fn balk(world: &mut World, id: CreatureId) {
    let monster = &world[id];
    let stolid = monster.guardian
        || monster.is(Condition::Confused)
        || monster.has(Ability::Swarms)
        || monster.has(Ability::Undead);
    if !stolid && monster.intelligence() > 4 {
        sight::show(world, id, Antic::Annoyed);
    }
}

fn tunnel(world: &mut World, at: Pos) {
    let level = &mut world.level;
    let inside = level.room_at(at).is_some_and(|room| room.bounds.interior().contains(at));
    let mut cell = level[at];
    match (cell.terrain, level.place) {
        (Terrain::Rock, Place::Dungeon) => {
            (cell.terrain, cell.area) = (Terrain::Corridor, Area::TUNNELS)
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
    level[at] = cell;
    sight::refresh(world, at);
}

/// A monster that fears a scroll of scare monster will not carry one either.
pub fn drop_wards(world: &mut World, id: CreatureId) {
    let (rules, monster) = (world.rules, &world[id]);
    let ward = monster.pack.items().iter().find(|item| rules.kind(item.kind).wards);
    let scared = |_: &&Item| monster.intelligence() < UNSCARED && !monster.has(Ability::Merchant);
    let Some((serial, at)) = ward.filter(scared).map(|ward| (ward.serial, monster.at)) else {
        return;
    };
    // With nowhere to land it is lost unremarked.
    _ = world[id].pack.take_serial(rules, serial, 1).map(|ward| combat::land(world, ward, at));
}

fn wants(monster: &Creature, item: &Item) -> bool {
    let taste = match item.class() {
        ItemClass::Gold if monster.target == Target::Hoard(monster.at) => return true,
        ItemClass::Gold => Ability::CarriesGold,
        ItemClass::Tool | ItemClass::Gem => return false,
        ItemClass::Food => Ability::CarriesFood,
        ItemClass::Weapon if monster.has(Ability::CarriesDaggers) => Ability::CarriesDaggers,
        ItemClass::Weapon => Ability::CarriesWeapon,
        ItemClass::Scroll => Ability::CarriesScroll,
        ItemClass::Potion => Ability::CarriesPotion,
        ItemClass::Ring => Ability::CarriesRing,
        ItemClass::Stick => Ability::CarriesStick,
        ItemClass::Misc => Ability::CarriesMisc,
        ItemClass::Armor => Ability::Scavenges,
        // It could vanish with the hero's one way to win.
        ItemClass::Artifact | ItemClass::Amulet => return false,
    };
    monster.has(taste) || monster.has(Ability::Scavenges)
}

/// It takes what it likes of a pile, and scatters the rest.
fn pick_up(world: &mut World, id: CreatureId) {
    use Ability::*;
    let (rules, at) = (world.rules, world[id].at);
    let came_for_gold = world[id].target == Target::Hoard(at);
    let tastes = Scavenges | CarriesGold | CarriesFood | CarriesWeapon | CarriesDaggers;
    let tastes = tastes | CarriesScroll | CarriesPotion | CarriesRing | CarriesStick | CarriesMisc;
    if came_for_gold || !world[id].guardian && !world[id].abilities.is_disjoint(tastes) {
        let pile: Vec<Item> = std::iter::from_fn(|| world.level.take_item(at)).collect();
        let changed = !pile.is_empty();
        for mut item in pile {
            (item.known.examined, item.known.dropped) = (false, false);
            if wants(&world[id], &item) && world[id].pack.items().len() < ARMFUL {
                world[id].pack.push(rules, item);
            } else if combat::land(world, item.clone(), at).is_err() {
                world.level.add_item(at, item);
            }
        }
        if changed {
            sight::refresh(world, at);
        }
    }
    if came_for_gold {
        (world[id].awake, world[id].target) = (world[id].has(Mean), Target::HERO);
    }
}
