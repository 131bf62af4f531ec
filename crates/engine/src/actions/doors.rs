//! Opening, closing and kicking.

use super::outcome::{Cost, Outcome, Preparation, at_once, confirm, require};
use crate::prelude::*;
use crate::{awareness, combat, sight, vitals};

/// How far off a kick or a whistle wakes monsters.
const EARSHOT: i32 = 5;
/// Above this strength, a kick may leave nothing of a door.
const SPLINTERING_STRENGTH: u8 = 18;

/// Tries a chance, which is kept from 5 to 95 percent.
pub fn attempt(world: &mut World, times: i32, out_of: i32) -> bool {
    world.rng.chance(Chance::new((20 * times).clamp(out_of, 19 * out_of), 20 * out_of))
}

/// Changes a door, as the hero feels even if he cannot see it.
pub fn set_door(world: &mut World, at: Pos, terrain: Terrain, sensation: Sensation) {
    world.level.edit(at).terrain = terrain;
    world.feel(sensation);
    sight::feel_out(world, at);
    sight::reshape(world, at);
}

pub fn make_noise(world: &mut World) {
    let here = world.hero_at();
    for id in world.level.monsters_where(|it| !it.awake && it.at.steps_to(here) <= EARSHOT) {
        if !world[id].is(Condition::Held) {
            awareness::wake(world, id);
        }
    }
}

/// Why something cannot be done to a cell that is not a door in the right state.
pub fn door_refusal(terrain: Terrain) -> Refusal {
    match terrain {
        Terrain::OpenDoor => Refusal::AlreadyOpen,
        Terrain::ClosedDoor | Terrain::LockedDoor => Refusal::AlreadyShut,
        Terrain::BrokenDoor | Terrain::Door => Refusal::DoorFixed,
        _ => Refusal::NoDoor,
    }
}

/// He feels the door even if he cannot open it.
pub fn open(world: &mut World, direction: Direction) -> Outcome {
    let at = world.hero_at().step(direction);
    let force = vitals::might(world) + vitals::luck(world);
    sight::bump_into(world, at);
    let terrain = world.level.terrain(at);
    match terrain {
        Terrain::LockedDoor if world.memory.tiles.get(at).terrain == Terrain::LockedDoor => {
            return Err(Refusal::Locked.into());
        }
        Terrain::LockedDoor => set_door(world, at, Terrain::LockedDoor, Sensation::DoorLocked),
        Terrain::ClosedDoor if attempt(world, force, 20) => {
            set_door(world, at, Terrain::OpenDoor, Sensation::DoorOpens);
        }
        Terrain::ClosedDoor => world.feel(Sensation::DoorSticks),
        _ => return Err(door_refusal(terrain).into()),
    }
    Ok(Cost::Paces(1))
}

pub fn close(world: &World, direction: Direction) -> Preparation {
    let at = world.hero_at().step(direction);
    let level = &world.level;
    require(level.terrain(at) == Terrain::OpenDoor, door_refusal(level.terrain(at)))?;
    let blocked = level.is_occupied(at) || level.item_at(at).is_some() || level.has_boulder(at);
    require(!blocked, Refusal::DoorBlocked)?;
    at_once(move |world| {
        if attempt(world, vitals::might(world), 25) {
            set_door(world, at, Terrain::ClosedDoor, Sensation::DoorShuts);
        } else {
            world.feel(Sensation::DoorResists);
        }
        Ok(Cost::Paces(1))
    })
}

pub fn kick(world: &World, direction: Direction, confirmed: bool) -> Preparation {
    require(!world.hero.is(Condition::Levitating), Refusal::Levitating)?;
    require(world.hero.struggles == 0, Refusal::Trapped)?;
    let at = world.hero_at().step(direction);
    let victim = world.level.occupant(at);
    if let Some(id) = victim.filter(|&id| world[id].is_friendly()) {
        confirm(confirmed, Risk::Friend(sight::name_of(world, id)))?;
    }
    let cell = world.level.cell(at);
    let hides_way = cell.secret && cell.fixture.is_none();
    at_once(move |world| {
        match victim {
            Some(id) => combat::hero_melee(world, id, None),
            None if cell.terrain.is_shut() => kick_door(world, at),
            None if !world.level.is_opaque(at) => world.feel(Sensation::KickMisses),
            None if hides_way && attempt(world, vitals::might(world), 30) => kick_secret(world, at),
            None => {
                world.feel(Sensation::KickHurts);
                let damage = world.rng.between(1, 3);
                world.hurt_hero(damage, Cause::Kick);
            }
        }
        make_noise(world);
        Ok(Cost::Paces(1))
    })
}

fn kick_door(world: &mut World, at: Pos) {
    if !attempt(world, vitals::might(world) + vitals::luck(world), 35) {
        return world.feel(Sensation::DoorHolds);
    }
    if world.hero.body.attributes.strength().points > SPLINTERING_STRENGTH && world.rng.one_in(5) {
        set_door(world, at, Terrain::Doorway, Sensation::DoorSplinters);
    } else {
        set_door(world, at, Terrain::BrokenDoor, Sensation::DoorBreaks);
    }
    world.disturb();
}

fn kick_secret(world: &mut World, at: Pos) {
    world.level.set(at, world.level.uncovered(at));
    match world.level.terrain(at) {
        Terrain::Corridor => set_door(world, at, Terrain::Corridor, Sensation::PassageFound),
        Terrain::ClosedDoor => set_door(world, at, Terrain::OpenDoor, Sensation::DoorFound),
        door => set_door(world, at, door, Sensation::DoorFound),
    }
    world.disturb();
}
