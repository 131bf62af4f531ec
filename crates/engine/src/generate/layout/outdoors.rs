//! The wilderness, in which each cell takes after the neighbours laid before it.

use arrayvec::ArrayVec;

use crate::prelude::*;

/// The rows or columns that one sector shares with the next.
pub const STRIP: i32 = 3;

const MOUNTAIN: Terrain = Terrain::Rock;
const MEADOW: Terrain = Terrain::Floor;
const WEIGHTS: [(Terrain, i32); 4] =
    [(Terrain::Forest, 60), (MEADOW, 30), (Terrain::Lake, 7), (MOUNTAIN, 3)];

/// Fills the sector line by line in the direction of travel, after the `kept` lines that stand.
pub fn lay_country(level: &mut Level, rng: &mut Rng, heading: Direction, kept: i32) {
    let inside = level.rooms[0].bounds.interior();
    let (lines, along) = match heading {
        Direction::North | Direction::South => (inside.height(), Direction::East),
        _ => (inside.width(), Direction::South),
    };
    let mut first = match heading {
        Direction::North => Pos::new(inside.min.x(), inside.max.y()),
        Direction::West => Pos::new(inside.max.x(), inside.min.y()),
        _ => inside.min,
    };
    for line in 0..lines {
        let cells = std::iter::successors(Some(first), |at| Some(at.step(along)));
        for at in cells.take_while(|&at| line >= kept && inside.contains(at)) {
            let previous = at.step(along.reversed());
            let behind = at.step(heading.reversed());
            let laid = [previous, behind.step(along.reversed()), behind, behind.step(along)];
            let laid = laid.into_iter().filter(|&at| inside.contains(at));
            let around: ArrayVec<Terrain, 4> = laid.map(|at| level.terrain(at)).collect();
            level.edit(at).terrain = take_after(rng, &around);
        }
        first = first.step(heading);
    }
}

fn take_after(rng: &mut Rng, around: &[Terrain]) -> Terrain {
    let tests = [(MOUNTAIN, 1), (Terrain::Lake, 1), (MEADOW, 1), (Terrain::Forest, 2)];
    let inherited = tests.into_iter().find(|&(terrain, reluctance)| {
        let alike = around.iter().filter(|&&other| other == terrain).count();
        rng.index(around.len() + reluctance) < alike
    });
    match inherited {
        Some((terrain, _)) => terrain,
        None => WEIGHTS[rng.weighted(WEIGHTS.iter().map(|&(_, weight)| weight))].0,
    }
}
