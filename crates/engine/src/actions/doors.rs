//! Opening, closing and kicking.

use super::outcome::{Cost, Outcome, confirm};
use crate::base::{Chance, Direction, Pos};
use crate::protocol::{Cause, Refusal, Risk};
use crate::rules::{Condition, Sensation, Terrain};
use crate::world::World;
use crate::{combat, notice, sight, vitals};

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
    world.level[at].terrain = terrain;
    world.feel(sensation);
    sight::feel_out(world, at);
    sight::reshape(world, at);
}

pub fn make_noise(world: &mut World) {
    let here = world.hero_at();
    for id in world.level.monsters_where(|it| !it.awake && it.at.steps_to(here) <= EARSHOT) {
        if !world[id].is(Condition::Held) {
            notice::wake(world, id);
        }
    }
}

/// Why something cannot be done to a cell that is not a door in the right state.
pub fn unfit(terrain: Terrain) -> Refusal {
    match terrain {
        Terrain::OpenDoor => Refusal::AlreadyOpen,
        Terrain::ClosedDoor | Terrain::LockedDoor => Refusal::AlreadyShut,
        Terrain::BrokenDoor | Terrain::Door => Refusal::DoorFixed,
        _ => Refusal::NoDoor,
    }
}

pub fn open(world: &mut World, direction: Direction) -> Outcome {
    let at = world.hero_at().step(direction);
    let force = vitals::might(world) + vitals::luck(world);
    sight::bump_into(world, at);
    match world.level[at].terrain {
        Terrain::LockedDoor if world.memory.tiles.get(at).terrain == Terrain::LockedDoor => {
            return Err(Refusal::Locked.into());
        }
        Terrain::LockedDoor => set_door(world, at, Terrain::LockedDoor, Sensation::DoorLocked),
        Terrain::ClosedDoor => match attempt(world, force, 20) {
            true => set_door(world, at, Terrain::OpenDoor, Sensation::DoorOpens),
            false => world.feel(Sensation::DoorSticks),
        },
        other => return Err(unfit(other).into()),
    }
    Ok(Cost::Turn)
}

pub fn close(world: &mut World, direction: Direction) -> Outcome {
    let (at, level) = (world.hero_at().step(direction), &world.level);
    if level[at].terrain != Terrain::OpenDoor {
        return Err(unfit(level[at].terrain).into());
    }
    if level.is_occupied(at) || level.item_at(at).is_some() || level.has_boulder(at) {
        return Err(Refusal::DoorBlocked.into());
    }
    if attempt(world, vitals::might(world), 25) {
        set_door(world, at, Terrain::ClosedDoor, Sensation::DoorShuts);
    } else {
        world.feel(Sensation::DoorResists);
    }
    Ok(Cost::Turn)
}

pub fn kick(world: &mut World, direction: Direction) -> Outcome {
    if world.hero.is(Condition::Levitating) {
        return Err(Refusal::Levitating.into());
    }
    if world.hero.struggles > 0 {
        return Err(Refusal::Trapped.into());
    }
    let at = world.hero_at().step(direction);
    let victim = world.level.monster_at(at).map(|monster| monster.id);
    if let Some(id) = victim.filter(|&id| world[id].is_friendly()) {
        confirm(world, Risk::Friend(sight::name_of(world, id)))?;
    }
    let cell = world.level[at];
    match victim {
        Some(id) => combat::hero_melee(world, id, None),
        None if cell.terrain.is_shut() => kick_door(world, at),
        None if !world.level.is_opaque(at) => world.feel(Sensation::KickMisses),
        None if cell.secret
            && cell.fixture.is_none()
            && attempt(world, vitals::might(world), 30) =>
        {
            kick_open_secret(world, at);
        }
        None => {
            world.feel(Sensation::KickHurts);
            let damage = world.rng.between(1, 3);
            world.hurt_hero(damage, Cause::Kick);
        }
    }
    make_noise(world);
    Ok(Cost::Turn)
}

fn kick_door(world: &mut World, at: Pos) {
    if !attempt(world, vitals::might(world) + vitals::luck(world), 35) {
        return world.feel(Sensation::DoorHolds);
    }
    if world.hero.body.strength.points > SPLINTERING_STRENGTH && world.rng.one_in(5) {
        set_door(world, at, Terrain::Doorway, Sensation::DoorSplinters);
    } else {
        set_door(world, at, Terrain::BrokenDoor, Sensation::DoorBreaks);
    }
    world.disturb();
}

fn kick_open_secret(world: &mut World, at: Pos) {
    world.level[at] = world.level.uncovered(at);
    match world.level[at].terrain {
        Terrain::Corridor => set_door(world, at, Terrain::Corridor, Sensation::PassageFound),
        Terrain::ClosedDoor => set_door(world, at, Terrain::OpenDoor, Sensation::DoorFound),
        door => set_door(world, at, door, Sensation::DoorFound),
    }
    world.disturb();
}
