//! Where things come down.

use crate::prelude::*;
use crate::{generate, sight};

/// Puts an item on a free cell at or beside `around`, and tells whether there was one.
pub fn land(world: &mut World, item: Item, around: Pos) -> bool {
    let mut at = landing_cell(world, around, Rect::MAP);
    // An artifact is never lost: the game could then not be won.
    if at.is_none() && item.class() == ItemClass::Artifact {
        at = generate::somewhere(world, world.rules.levels.landing_spot);
    }
    let Some(at) = at else { return false };
    world.level.add_item(at, item);
    sight::refresh(world, at);
    true
}

pub fn landing_cell(world: &mut World, around: Pos, within: Rect) -> Option<Pos> {
    if world.rules.items.falls_in_place {
        let holds = |&at: &Pos| world.level.is_passable(at) && !world.level.swallows(at);
        let nearest =
            || world.reachable().filter(holds).min_by_key(|at| at.squared_distance(around));
        return Some(around).filter(holds).or_else(nearest);
    }
    let free = |&at: &Pos| within.contains(at) && world.suits(at, world.rules.levels.landing_spot);
    let cells: arrayvec::ArrayVec<Pos, 9> = around.block().filter(free).collect();
    if !cells.is_empty() || !world.rules.items.piles {
        return world.rng.pick(&cells);
    }
    // Where things can pile up, they can also roll further.
    let ring = |reach| around.spokes(reach).into_iter().filter(free).collect::<Vec<_>>();
    let rings = [2, 3].map(ring);
    world.rng.pick(rings.iter().find(|ring| !ring.is_empty())?)
}
