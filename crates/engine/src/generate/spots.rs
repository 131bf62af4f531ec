//! Picks cells by trial, so that each room is as likely as any other whatever its size.

use crate::prelude::*;
use crate::sight;

/// Enough tries that only a level with no suitable cell at all runs out of them.
pub const UNTIL_FOUND: i32 = 10_000;
const WELL_AWAY: i32 = 10;

pub fn any_cell(rng: &mut Rng, block: Rect) -> Pos {
    Pos::new(rng.between(block.min.x(), block.max.x()), rng.between(block.min.y(), block.max.y()))
}

pub fn in_room(
    level: &Level,
    rng: &mut Rng,
    room: Rect,
    tries: i32,
    placement: Placement,
) -> Option<Pos> {
    (0..tries).map(|_| any_cell(rng, room.interior())).find(|&at| level.suits(at, placement))
}

/// Each try draws a room and then a cell of it.
pub fn anywhere(
    level: &Level,
    rng: &mut Rng,
    tries: i32,
    suits: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let mut draw = || rng.pick(&level.rooms).map(|room| any_cell(rng, room.bounds.interior()));
    (0..tries).map_while(|_| draw()).find(|&at| suits(at))
}

/// A cell anywhere on the level, in the course of play.
pub fn somewhere(world: &mut World, placement: Placement) -> Option<Pos> {
    if world.rules.levels.teleports_to_open_floor {
        let cells = open_floor(world);
        return world.rng.pick(&cells);
    }
    let taken = placement.contains(Avoid::Hero).then(|| world.hero_at());
    let level = &world.level;
    anywhere(level, &mut world.rng, UNTIL_FOUND, |at| {
        level.suits(at, placement) && Some(at) != taken
    })
}

/// The floor that is free and can be walked to.
fn open_floor(world: &World) -> Vec<Pos> {
    let free = |&at: &Pos| world.level.terrain(at) == Terrain::Floor && world.is_safe_footing(at);
    world.reachable().filter(free).collect()
}

/// Such floor that the hero cannot see, well away from him if there is any.
pub fn out_of_sight(world: &mut World) -> Option<Pos> {
    let unseen = open_floor(world).into_iter().filter(|&at| !sight::in_sight(world, at));
    let (far, near): (Vec<_>, _) = unseen.partition(|at| at.steps_to(world.hero_at()) >= WELL_AWAY);
    world.rng.pick(if far.is_empty() { &near } else { &far })
}
