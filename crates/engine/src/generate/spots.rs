//! Picks cells by trial, so that each room is as likely as any other whatever its size.

use crate::base::{Pos, Rect, Rng};
use crate::rules::{Avoid, Placement};
use crate::world::{Level, World};

/// Enough tries that only a level with no suitable cell at all runs out of them.
pub const UNTIL_FOUND: i32 = 10_000;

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
    let taken = placement.contains(Avoid::Hero).then(|| world.hero_at());
    let level = &world.level;
    anywhere(level, &mut world.rng, UNTIL_FOUND, |at| {
        level.suits(at, placement) && Some(at) != taken
    })
}
