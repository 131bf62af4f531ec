//! Applying tools. Work on a lock or with a pick goes on turn after turn.

use super::doors::{attempt, door_refusal, make_noise, set_door};
use super::outcome::{Cost, Outcome, Preparation, at_once, carried, confirm_allowance, require};
use crate::movement::{self, Passage};
use crate::prelude::*;
use crate::{combat, sight, vitals};

const LOCK_TURNS: i32 = 50;
const HOLE_TURNS: i32 = 10;

pub fn apply(world: &World, letter: char, way: Option<Direction>, confirmed: bool) -> Preparation {
    let item = carried(world, letter)?;
    let tool = world.kind_of(item).tool.ok_or(Refusal::Needs(ItemClass::Tool))?;
    let hindrance = 1 + i32::from(item.cursed);
    let at = way.map_or(world.hero_at(), |way| world.hero_at().step(way));
    match tool {
        Tool::Whistle => at_once(whistle),
        Tool::Opener { base, per_agility, locks } => {
            let terrain = world.level.terrain(at);
            require(terrain.is_shut(), door_refusal(terrain))?;
            require(locks || terrain == Terrain::LockedDoor, Refusal::CannotLock)?;
            let percent_a_turn = (base + per_agility * vitals::agility(world)).min(95) / hindrance;
            at_once(move |world| Ok(work(world, Job::Lock { percent_a_turn }, at, LOCK_TURNS)))
        }
        Tool::Digger => {
            can_dig(world, at)?;
            if world.level.has_boulder(at) && at != world.hero_at() {
                confirm_allowance(world, confirmed, 1)?;
            }
            at_once(move |world| {
                let turns = if way.is_some() { world.rng.between(5, 8) } else { HOLE_TURNS };
                Ok(work(world, Job::Dig, at, turns * hindrance))
            })
        }
    }
}

/// One turn of work.
pub fn work(world: &mut World, job: Job, at: Pos, turns_left: i32) -> Cost {
    world.hero.activity = None;
    let terrain = world.level.terrain(at);
    match job {
        // A monster may have opened the door meanwhile.
        Job::Lock { .. } if !terrain.is_shut() => return Cost::Free,
        Job::Dig if can_dig(world, at).is_err() => return Cost::Free,
        Job::Lock { percent_a_turn } if attempt(world, percent_a_turn, 100) => match terrain {
            Terrain::LockedDoor => set_door(world, at, Terrain::ClosedDoor, Sensation::Unlocked),
            _ => set_door(world, at, Terrain::LockedDoor, Sensation::Locked),
        },
        Job::Lock { .. } | Job::Dig if turns_left > 1 => {
            world.hero.activity = Some(Activity::Work { job, at, turns_left: turns_left - 1 });
        }
        Job::Lock { .. } => world.feel(Sensation::LockDefeats),
        Job::Dig if at == world.hero_at() => dig_down(world),
        Job::Dig => dig_through(world, at),
    }
    Cost::Paces(1)
}

fn can_dig(world: &World, at: Pos) -> Result<(), Refusal> {
    let level = &world.level;
    let cell = level.cell(at);
    let hard = if at == world.hero_at() {
        require(!world.hero.is(Condition::Levitating), Refusal::Levitating)?;
        require(!level.is_only_way(at), Refusal::OnlyWay)?;
        !matches!(cell.terrain, Terrain::Floor | Terrain::Corridor)
            || cell.fixture.is_some_and(Fixture::is_stairs)
            || level.has_boulder(at)
            || level.place == Place::Puzzle
            || world.dungeon.atlas.beneath(world.dungeon.atlas.here).is_none()
    } else {
        require(level.is_opaque(at) || cell.terrain == Terrain::Door, Refusal::NothingToDig)?;
        let in_bedrock = level.features.bedrock.is_some_and(|block| block.contains(at));
        match cell.terrain {
            Terrain::Door => !level.has_boulder(at),
            Terrain::Wall(_) if level.place == Place::Dungeon => true,
            Terrain::Wall(_) | Terrain::Rock => in_bedrock || !world.inland().contains(at),
            _ => false,
        }
    };
    require(!hard, Refusal::TooHard)
}

fn dig_through(world: &mut World, at: Pos) {
    if world.level.has_boulder(at) {
        world.feel(Sensation::BoulderShatters);
        movement::remove_boulder(world, at);
        return movement::pay_allowance(world, 1);
    }
    let mut cell = world.level.cell(at);
    cell.secret = false;
    let terrain = if cell.terrain == Terrain::Rock { Terrain::Corridor } else { Terrain::Doorway };
    if cell.area == Area::NONE && terrain == Terrain::Corridor {
        cell.area = Area::TUNNELS;
    }
    world.level.set(at, cell);
    set_door(world, at, terrain, Sensation::DugThrough);
}

fn dig_down(world: &mut World) {
    let here = world.hero_at();
    let Some(below) = world.dungeon.atlas.beneath(world.dungeon.atlas.here) else { return };
    world.level.set_trap(here, TrapKind::Hole);
    let pile: Vec<_> = std::iter::from_fn(|| world.level.take_item(here)).collect();
    for item in pile.into_iter().rev() {
        combat::land(world, item, here);
    }
    sight::refresh(world, here);
    world.feel(Sensation::DugDown);
    movement::journey(world, below, Passage::Fall);
}

fn whistle(world: &mut World) -> Outcome {
    world.feel(Sensation::Whistled);
    let here = world.hero_at();
    for id in world.level.monsters_where(|it| it.is_tame() && !it.at.touches(here)) {
        if let Some(to) = world.footing_near(here) {
            movement::move_monster(world, id, to);
        }
    }
    make_noise(world);
    Ok(Cost::Paces(1))
}
