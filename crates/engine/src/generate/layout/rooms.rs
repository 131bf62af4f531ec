//! The 3×3 grid of sectors, each with a room, a maze or only a junction.

use super::digger::Digger;
use super::maze;
use crate::prelude::*;

pub const SECTORS: usize = 9;
pub const COLUMNS: usize = 3;
const SECTOR_WIDTH: i32 = 26;

/// What corridors find in a sector.
#[derive(Clone, Copy)]
pub enum Sector {
    Room(Rect),
    Maze(Rect),
    Junction(Pos),
}

pub fn lay_out(digger: &mut Digger) -> [Sector; SECTORS] {
    let FloorPlan { origin, sector_height, .. } = digger.rules.plan;
    let mut gone = [false; SECTORS];
    let mut to_go = digger.rng.below(4);
    while to_go > 0 {
        let sector = digger.rng.index(SECTORS);
        to_go -= i32::from(!std::mem::replace(&mut gone[sector], true));
    }
    std::array::from_fn(|sector| {
        let (column, row) = ((sector % COLUMNS) as i32, (sector / COLUMNS) as i32);
        let (x, y) = (origin.0 + SECTOR_WIDTH * column, origin.1 + sector_height * row);
        if gone[sector] {
            let rng = &mut *digger.rng;
            return Sector::Junction(Pos::new(
                x + rng.between(1, 24),
                y + rng.between(1, sector_height - 2),
            ));
        }
        let dark = digger.with_depth(Chance::one_in(1));
        if dark && digger.rng.chance(digger.rules.maze) {
            let (left, top) = (if column == 0 { 0 } else { x }, y.max(1));
            let bounds = Rect::new(left, top, SECTOR_WIDTH - 1, y + sector_height - 1 - top);
            maze::carve(digger, bounds);
            return Sector::Maze(bounds);
        }
        let bounds = room_bounds(digger.rng, x, y, sector_height);
        digger.level.build_room(bounds, !dark);
        Sector::Room(bounds)
    })
}

/// The sector that a cell is in, as far as a room of it may reach.
pub fn sector_of(plan: &FloorPlan, at: Pos) -> Rect {
    let (left, top) = plan.origin;
    let column = ((at.x() - left) / SECTOR_WIDTH).min(COLUMNS as i32 - 1);
    let row = (at.y() - top) / plan.sector_height;
    let (x, y) = (left + SECTOR_WIDTH * column, top + plan.sector_height * row);
    let max = Pos::new(x + SECTOR_WIDTH - 2, y + plan.sector_height - 2);
    Rect { min: Pos::new(x, y.max(1)), max }
}

fn room_bounds(rng: &mut Rng, x: i32, y: i32, sector_height: i32) -> Rect {
    loop {
        let (width, height) = (rng.between(4, SECTOR_WIDTH - 1), rng.between(4, sector_height - 1));
        let (left, top) =
            (x + rng.below(SECTOR_WIDTH - width), y + rng.below(sector_height - height));
        // Row 0 belongs to the messages.
        if top > 0 {
            return Rect::new(left, top, width, height);
        }
    }
}
