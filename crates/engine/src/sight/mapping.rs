//! Keeps the hero's map up to date, a cell at a time, as he sees things.

use super::illusion::apparent_guise;
use super::shadows::visible_from;
use super::vision::{field, in_sight, is_aglow, is_detecting, is_shown, is_visible, look_covers};
use crate::prelude::*;

/// Copies a cell to the map as it now appears.
#[inline]
fn see(world: &mut World, at: Pos) {
    // Nearly every cell that he sees is bare ground that he has seen before.
    let World { level, memory, .. } = world;
    let has_contents = level.is_occupied(at) | level.is_littered(at) | level.has_boulder(at);
    let is_known = memory.tiles.shows_bare(at, level.cells.ground(at));
    if has_contents | !is_known | !memory.marks.is_empty() {
        redraw(world, at);
    }
}

#[inline(never)]
fn redraw(world: &mut World, at: Pos) {
    if world.memory.marks.iter().any(|mark| mark.0 == at) {
        world.memory.marks.retain(|mark| mark.0 != at);
        world.memory.tiles.note(at);
    }
    let cell = world.level.cell(at);
    let before = world.memory.tiles.get(at);
    let tile = Tile {
        terrain: apparent_terrain(cell.terrain, before.terrain),
        fixture: cell.known_fixture(),
        boulder: world.level.has_boulder(at),
        lit: cell.lit,
        visited: before.visited,
        searches: before.searches,
        ..Tile::default()
    };
    world.memory.tiles.set(at, tile);
    if cell.fixture.is_some() || world.level.is_occupied(at) || world.level.is_littered(at) {
        see_contents(world, at);
    }
}

/// A locked door looks closed, unless he has tried it.
fn apparent_terrain(truth: Terrain, remembered: Terrain) -> Terrain {
    if truth == Terrain::LockedDoor && remembered != truth { Terrain::ClosedDoor } else { truth }
}

#[cold]
fn see_contents(world: &mut World, at: Pos) {
    let monster = world.level.monster_at(at);
    let disguise =
        monster.filter(|mimic| is_visible(world, mimic)).and_then(Creature::thing_posed_as);
    let lingers = world.rules.sight.room_memory == RoomMemory::KeepsLitRoom;
    if let Some(id) = monster.filter(|monster| lingers && is_shown(world, monster)).map(|m| m.id)
        && !world.memory.lingering.contains(&id)
    {
        world.memory.lingering.push(id);
    }

    let on_stairs = world.level.cell(at).fixture == Some(Fixture::Stairs);
    if on_stairs && disguise.is_none() {
        world.memory.sure_of_stairs |=
            at == world.hero_at() || !world.hero.is(Condition::Hallucinating);
    }
    let item = if disguise.is_none() { world.level.item_at(at) } else { None };
    let doubtful_stairs = (on_stairs && !world.memory.sure_of_stairs).then_some(Guise::Stairs);
    let truth = disguise.or(item.map(|item| Guise::Item(item.class()))).or(doubtful_stairs);
    let Some(truth) = truth else { return };

    let dropped = item.is_some() && world.level.pile(at).all(|item| item.known.dropped);
    let seems = apparent_guise(world, at, truth);
    let corpse = seems == truth && item.is_some_and(Item::is_corpse);
    let tile = &mut *world.memory.tiles.edit(at);
    tile.dropped = dropped;
    tile.corpse = corpse;
    match seems {
        Guise::Stairs => tile.fixture = Some(Fixture::Stairs),
        Guise::Monster(_) => {}
        Guise::Item(class) => {
            tile.item = Some(class);
            tile.fixture = tile.fixture.filter(|&fixture| fixture != Fixture::Stairs);
        }
    }
}

/// Updates the map after a change to a cell, if the hero can see it or stands on it.
pub fn refresh(world: &mut World, at: Pos) {
    if at == world.hero_at() || in_sight(world, at) {
        see(world, at);
    }
}

/// Updates the map and the view after a change to the ground that may open a line or block one.
pub fn reshape(world: &mut World, at: Pos) {
    refresh(world, at);
    if world.level.place.has_line_of_sight() {
        follow_lines(world, false);
    }
}

/// Maps a cell that the hero touches, whether he sees it or not. A lock does not escape him.
pub fn feel_out(world: &mut World, at: Pos) {
    if at.is_on_map() {
        let tile = &mut *world.memory.tiles.edit(at);
        tile.terrain = world.level.terrain(at);
        tile.boulder = world.level.has_boulder(at);
    }
}

/// The same for a cell that he only bumps into, which tells him nothing of a lock.
pub fn bump_into(world: &mut World, at: Pos) {
    if at.is_on_map() {
        let tile = &mut *world.memory.tiles.edit(at);
        tile.terrain = apparent_terrain(world.level.terrain(at), tile.terrain);
    }
}

/// Draws all the ground of the level on the map, with its boulders.
pub fn map_ground(world: &mut World) {
    for at in Rect::MAP.cells() {
        let cell = world.level.cell(at);
        let tile = &mut *world.memory.tiles.edit(at);
        tile.terrain = apparent_terrain(cell.terrain, tile.terrain);
        tile.lit = cell.lit;
        tile.fixture = cell.known_fixture();
        tile.boulder = world.level.has_boulder(at);
    }
}

/// Works out the view again, and maps what has come into it, or else all of it.
fn follow_lines(world: &mut World, afresh: bool) {
    let now = visible_from(&world.level, world.hero_at());
    let changed = now.differences(&world.memory.view);
    let wanted = if afresh { changed.union(&now) } else { changed };
    world.memory.view = now;
    world.memory.looked_from = Some(world.hero_at());
    let is_blind = world.hero.is(Condition::Blind);
    for at in wanted.by_columns() {
        if !world.memory.view.contains(at) {
            let tile = world.memory.tiles.get(at);
            let fades = tile.terrain == Terrain::Floor && !tile.lit;
            if tile.floor_faded != fades {
                world.memory.tiles.edit(at).floor_faded = fades;
            }
        } else if !is_blind {
            see(world, at);
        }
    }
}

/// Looks at the neighbouring cells, and lets the dark floor behind the hero fade.
pub fn look(world: &mut World) {
    let here = world.hero_at();
    let by_lines = world.level.place.has_line_of_sight();
    if by_lines && world.memory.looked_from != Some(here) {
        follow_lines(world, false);
    }
    if world.hero.is(Condition::Blind) {
        return see(world, here);
    }
    if by_lines {
        return world.memory.tiles.visit(here);
    }
    let keeps_only_walls = world.rules.sight.room_memory == RoomMemory::KeepsOnlyWalls;
    if keeps_only_walls {
        follow_field(world);
    }
    if let Some(before) = world.memory.looked_from.replace(here)
        && before != here
        && (keeps_only_walls || !world.level.is_lit(before))
    {
        fade(world, Rect::around(before, 1));
    }
    world.memory.tiles.visit(here);
    // All of a lit room is kept up to date as it changes.
    if world.level.is_lit(here) && world.level.terrain(here) == Terrain::Floor {
        return see(world, here);
    }
    let is_quiet = !world.level.has_contents_near(here) && world.memory.marks.is_empty();
    for at in here.block() {
        let ground = world.level.cells.ground(at);
        let is_known = is_quiet && world.memory.tiles.shows_bare(at, ground);
        if !is_known && ground.terrain() != Terrain::Rock && look_covers(world, at) {
            see(world, at);
        }
    }
}

/// Lets the floor that is now out of sight fade, where the rules say that it does.
fn fade(world: &mut World, block: Rect) {
    let everything = world.rules.sight.room_memory == RoomMemory::KeepsOnlyWalls;
    for at in block.cells() {
        let tile = world.memory.tiles.get(at);
        if tile.terrain == Terrain::Floor && (everything || !tile.lit) && !in_sight(world, at) {
            let tile = &mut *world.memory.tiles.edit(at);
            tile.floor_faded = true;
            tile.item_faded |= everything && tile.item.is_some();
        }
    }
}

/// Keeps the map to what is in sight, as the light or the hero's view of it shifts.
fn follow_field(world: &mut World) {
    world.memory.aglow = is_aglow(world);
    let now = field(world);
    let before = std::mem::replace(&mut world.memory.field, now);
    if before != now || matches!(world.level.place, Place::Maze | Place::Outdoors) {
        if let Some(block) = before {
            fade(world, block);
        }
        see_room(world);
    }
}

/// Takes in all that the hero can see from afar.
pub fn see_room(world: &mut World) {
    if world.level.place.has_line_of_sight() {
        return follow_lines(world, true);
    }
    if world.hero.is(Condition::Blind) {
        return;
    }
    let Some(block) = field(world) else { return };
    let whole = matches!(world.level.place, Place::Dungeon | Place::Post);
    for at in block.cells() {
        if whole || in_sight(world, at) {
            see(world, at);
        }
    }
}

/// Takes off the map what does not stay there. The hero is still in the room.
pub fn leave_room(world: &mut World) {
    let here = world.hero_at();
    let Some(&room) = world.level.room_at(here) else { return };
    match world.rules.sight.room_memory {
        RoomMemory::KeepsItems => {}
        RoomMemory::KeepsOnlyWalls => {
            world.memory.field = Some(room.bounds);
            world.memory.aglow = false;
        }
        RoomMemory::KeepsLitRoom if world.level.is_lit(here) => see_room(world),
        RoomMemory::KeepsLitRoom | RoomMemory::WipesItems => wipe(world, room),
    }
}

fn wipe(world: &mut World, room: Room) {
    for at in room.bounds.cells() {
        let tile = &mut *world.memory.tiles.edit(at);
        tile.item_faded = tile.item.is_some();
        tile.floor_faded |= tile.item_faded && !tile.lit;
    }
    let level = &world.level;
    let outside = |id| level.monster(id).is_some_and(|monster| !room.bounds.contains(monster.at));
    world.memory.lingering.retain(|&id| outside(id));
}

/// Draws a cell's ground and fixture on the map from afar, leaving any remembered item alone.
/// Bare floor is not drawn.
pub fn chart(world: &mut World, at: Pos, cell: Cell) {
    let fixture = cell.known_fixture();
    // Only where rooms are boxes do their walls tell where the floor is.
    let is_implied = cell.terrain == Terrain::Floor && !world.level.place.has_line_of_sight();
    let tile = &mut *world.memory.tiles.edit(at);
    if !is_implied || fixture.is_some() {
        tile.terrain = apparent_terrain(cell.terrain, tile.terrain);
        tile.fixture = fixture;
    }
    if fixture == Some(Fixture::Stairs) {
        tile.item = None;
        world.memory.sure_of_stairs = true;
    }
}

/// A cell with every secret laid bare.
pub fn true_tile(world: &World, at: Pos) -> Tile {
    let cell = world.level.uncovered(at);
    let item = world.level.item_at(at).map(|item| item.class());
    let Cell { terrain, fixture, lit, .. } = cell;
    let boulder = world.level.has_boulder(at);
    Tile { terrain, fixture, item, boulder, lit, ..Tile::default() }
}

/// Notes that a monster is plainly awake, if the hero can tell.
pub fn witness(world: &mut World, id: CreatureId) {
    if is_shown(world, &world[id]) || is_detecting(world) {
        world.memory.note_awake(id);
    }
}
