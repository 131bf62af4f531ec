//! Applying tools. Work on a lock or with a pick goes on turn after turn.

use super::doors::{attempt, make_noise, set_door, unfit};
use super::outcome::{Cost, Outcome, carried, confirm_allowance};
use crate::base::{Direction, Pos};
use crate::protocol::Refusal;
use crate::rules::{Condition, Fixture, ItemClass, Place, Sensation, Terrain, Tool, TrapKind};
use crate::travel::{self, Passage};
use crate::world::{Activity, Area, Job, World};
use crate::{combat, sight, vitals};

const LOCK_TURNS: i32 = 50;
const HOLE_TURNS: i32 = 10;

pub fn apply(world: &mut World, letter: char, direction: Option<Direction>) -> Outcome {
    let item = carried(world, letter)?;
    let tool = world.kind_of(item).tool.ok_or(Refusal::Needs(ItemClass::Tool))?;
    let hindrance = 1 + i32::from(item.cursed);
    let at = direction.map_or(world.hero_at(), |direction| world.hero_at().step(direction));
    match tool {
        Tool::Whistle => {
            whistle(world);
            Ok(Cost::Turn)
        }
        Tool::Opener { base, per_agility, locks } => {
            match world.level[at].terrain {
                Terrain::ClosedDoor if !locks => return Err(Refusal::CannotLock.into()),
                terrain if !terrain.is_shut() => return Err(unfit(terrain).into()),
                _ => {}
            }
            let percent = (base + per_agility * vitals::agility(world)).min(95) / hindrance;
            Ok(toil(world, Job::Lock(percent), at, LOCK_TURNS))
        }
        Tool::Digger => {
            can_dig(world, at)?;
            if world.level.has_boulder(at) && at != world.hero_at() {
                confirm_allowance(world, 1)?;
            }
            let turns = if direction.is_some() { world.rng.between(5, 8) } else { HOLE_TURNS };
            Ok(toil(world, Job::Dig, at, turns * hindrance))
        }
    }
}

/// One turn of work.
pub fn toil(world: &mut World, job: Job, at: Pos, turns_left: i32) -> Cost {
    world.hero.activity = None;
    let terrain = world.level[at].terrain;
    match job {
        // A monster may have opened the door meanwhile.
        Job::Lock(_) if !terrain.is_shut() => return Cost::Free,
        Job::Dig if can_dig(world, at).is_err() => return Cost::Free,
        Job::Lock(percent) if attempt(world, percent, 100) => match terrain {
            Terrain::LockedDoor => set_door(world, at, Terrain::ClosedDoor, Sensation::Unlocked),
            _ => set_door(world, at, Terrain::LockedDoor, Sensation::Locked),
        },
        _ if turns_left > 1 => world.hero.activity = Some(Activity::Toil(job, at, turns_left - 1)),
        Job::Lock(_) => world.feel(Sensation::LockDefeats),
        Job::Dig if at == world.hero_at() => dig_down(world),
        Job::Dig => dig_through(world, at),
    }
    Cost::Turn
}

fn can_dig(world: &World, at: Pos) -> Result<(), Refusal> {
    let (level, cell, atlas) = (&world.level, world.level[at], &world.dungeon.atlas);
    let hard = if at == world.hero_at() {
        if world.hero.is(Condition::Levitating) {
            return Err(Refusal::Levitating);
        }
        if level.is_only_way(at) {
            return Err(Refusal::OnlyWay);
        }
        !matches!(cell.terrain, Terrain::Floor | Terrain::Corridor)
            || cell.fixture.is_some_and(Fixture::is_stairs)
            || level.has_boulder(at)
            || level.place == Place::Puzzle
            || atlas.beneath(atlas.here).is_none()
    } else {
        let in_bedrock = level.works.bedrock.is_some_and(|block| block.contains(at));
        match cell.terrain {
            Terrain::Door if !level.has_boulder(at) => true,
            _ if !level.is_opaque(at) => return Err(Refusal::NothingToDig),
            Terrain::Wall(_) if level.place == Place::Dungeon => true,
            Terrain::Wall(_) | Terrain::Rock => in_bedrock || !world.is_inland(at),
            _ => false,
        }
    };
    if hard { Err(Refusal::TooHard) } else { Ok(()) }
}

fn dig_through(world: &mut World, at: Pos) {
    if world.level.has_boulder(at) {
        world.feel(Sensation::BoulderShatters);
        travel::remove_boulder(world, at);
        return travel::pay_allowance(world, 1);
    }
    let cell = &mut world.level[at];
    cell.secret = false;
    let terrain = if cell.terrain == Terrain::Rock { Terrain::Corridor } else { Terrain::Doorway };
    if cell.area == Area::NONE && terrain == Terrain::Corridor {
        cell.area = Area::TUNNELS;
    }
    set_door(world, at, terrain, Sensation::DugThrough);
}

fn dig_down(world: &mut World) {
    let (here, atlas) = (world.hero_at(), &world.dungeon.atlas);
    let Some(below) = atlas.beneath(atlas.here) else { return };
    (world.level[here].fixture, world.level[here].secret) =
        (Some(Fixture::Trap(TrapKind::Hole)), false);
    let pile: Vec<_> = std::iter::from_fn(|| world.level.take_item(here)).collect();
    pile.into_iter().rev().for_each(|item| _ = combat::land(world, item, here));
    sight::refresh(world, here);
    world.feel(Sensation::DugDown);
    travel::journey(world, below, Passage::Fall);
}

fn whistle(world: &mut World) {
    world.feel(Sensation::Whistled);
    let here = world.hero_at();
    for id in world.level.monsters_where(|it| it.is_tame() && !it.at.touches(here)) {
        world.footing_near(here).into_iter().for_each(|to| travel::move_monster(world, id, to));
    }
    make_noise(world);
}
