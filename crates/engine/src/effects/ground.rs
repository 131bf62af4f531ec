//! Magic that works on the level itself, or takes the hero to another.

use super::conditions::cure;
use crate::prelude::*;
use crate::{awareness, movement, sight};

/// How far light reaches along lines, where there is no room for it to fill.
const GLOW: i32 = 5;

/// Lights the hero's room or his surroundings without a word, and tells whether it could.
pub fn light_room(world: &mut World) -> bool {
    let here = world.hero_at();
    let level = &mut world.level;
    match level.room_at(here).map(|room| room.bounds) {
        Some(room) => level.set_light(room.cells(), true),
        None if level.place.has_line_of_sight() => {
            level.set_light(sight::in_line(level, here, GLOW).iter(), true);
        }
        None => return false,
    }
    sight::see_room(world);
    true
}

/// Tells whether he was in the dark.
pub fn light(world: &mut World, whole_level: bool) -> bool {
    let was_dark = !world.level.is_lit(world.hero_at());
    if whole_level {
        for room in world.level.rooms.clone() {
            world.level.set_light(room.bounds.cells(), true);
        }
        world.feel(Sensation::LevelLit);
        awareness::enter_room(world);
    } else if light_room(world) {
        world.feel(Sensation::RoomLit);
        awareness::enter_room(world);
    } else {
        world.feel(Sensation::PassingGlow);
    }
    was_dark
}

/// Tells whether he was in the light.
pub fn darken(world: &mut World) -> bool {
    let here = world.hero_at();
    let is_lit = world.level.is_lit(here);
    if is_lit && let Some(&room) = world.level.room_at(here) {
        world.level.set_light(room.bounds.cells(), false);
        world.feel(Sensation::RoomDarkened);
        return true;
    }
    world.feel(Sensation::Loss);
    false
}

pub fn find_doors(world: &mut World) {
    let here = world.hero_at();
    let beside = (!world.hero.is(Condition::Blind)).then(|| Rect::around(here, 1));
    let reach = world.level.room_at(here).map(|room| room.bounds).or(beside);
    let is_secret_door = |&at: &Pos| {
        world.level.cell(at).secret && matches!(world.level.terrain(at), Terrain::Wall(_))
    };
    let doors: Vec<Pos> = reach.into_iter().flat_map(Rect::cells).filter(is_secret_door).collect();
    for &at in &doors {
        world.level.set(at, world.level.cell(at).uncovered());
        sight::chart(world, at, world.level.cell(at));
    }
    if !doors.is_empty() {
        world.feel(Sensation::DoorFound);
    }
}

pub fn entomb(world: &mut World) {
    let here = world.hero_at();
    let level = &mut world.level;
    let yields = match level.cell(here).fixture {
        Some(Fixture::Trap(TrapKind::Pool | TrapKind::SpentPool | TrapKind::MazeEntrance)) => false,
        Some(Fixture::Trap(_)) | None => level.item_at(here).is_none(),
        Some(_) => false,
    };
    if !yields || !matches!(level.terrain(here), Terrain::Floor | Terrain::Corridor | Terrain::Door)
    {
        return world.feel(Sensation::Loss);
    }
    cure(world, Condition::Phasing);
    let cell = world.level.cell(here);
    world.level.set(here, Cell { terrain: Terrain::Rock, fixture: None, secret: false, ..cell });
    world.level.exits.remove_at(here);
    sight::refresh(world, here);
    world.feel(Sensation::Entombed);
}

fn rounds_per_level(world: &World) -> u64 {
    match world.rules.levels.stocking {
        Stocking::ByDanger { rounds_per_level, .. } => rounds_per_level,
        Stocking::ByDepth | Stocking::BySite(_) => 0,
    }
}

pub fn rise(world: &mut World, levels: Amount) {
    let levels = world.rng.amount(levels).max(0);
    let undone = rounds_per_level(world) * levels as u64;
    world.dungeon.elapsed = world.dungeon.elapsed.saturating_sub(undone);
    world.feel(Sensation::Lifted);
    world.tell(Event::Jolted);
    movement::lift(world, levels);
}

pub fn plunge(world: &mut World) {
    let been_there = world.dungeon.frontier >= world.bottom();
    world.dungeon.elapsed = 3 * rounds_per_level(world) * world.danger() as u64;
    world.feel(Sensation::Plunged);
    world.tell(Event::Jolted);
    movement::change_level(world, world.bottom(), Place::Dungeon);
    if been_there {
        awareness::rouse_all(world);
    }
}
