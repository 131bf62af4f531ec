//! Caves, grown by a cellular automaton.

use super::chambers::rolls_light;
use super::masonry::raise_walls;
use crate::prelude::*;

const FIELD: Rect = Rect::new(2, 3, 76, 18);
const SEED_PERCENT: i32 = 52;
const GENERATIONS: i32 = 3;
const SMALLEST_REGION: usize = 4;
const LEAST_FLOOR: usize = 450;

/// Tells whether the cave is large enough.
pub fn grow(level: &mut Level, rng: &mut Rng) -> bool {
    let mut open = CellSet::default();
    for at in FIELD.cells() {
        if rng.percent(SEED_PERCENT) {
            open.insert(at);
        }
    }
    for _ in 0..GENERATIONS {
        let thrives = |at: &Pos| at.block().filter(|&cell| open.contains(cell)).count() >= 5;
        open = FIELD.cells().filter(thrives).collect();
    }
    let floor = join(regions(open));
    let lit = rolls_light(rng, level.depth);
    for at in floor.iter() {
        level.set(at, Cell { terrain: Terrain::Floor, lit, ..Cell::default() });
    }
    let walls = FIELD.grown(1, 1).cells().filter(|&at| !floor.contains(at) && floor.any_near(at));
    raise_walls(level, &walls.collect());
    floor.iter().count() >= LEAST_FLOOR
}

/// The parts that are large enough to keep. Cells that meet only at a corner are apart.
fn regions(mut open: CellSet) -> Vec<Vec<Pos>> {
    let mut regions = Vec::new();
    while let Some(start) = open.iter().next() {
        let joined = |from: Pos, to| open.contains(to) && from.corners_to(to).is_none();
        let region: Vec<Pos> = flood([start], joined).collect();
        for &at in &region {
            open.remove(at);
        }
        if region.len() >= SMALLEST_REGION {
            regions.push(region);
        }
    }
    regions
}

/// Tunnels from the smallest region to its nearest neighbour, until there is only one.
fn join(mut regions: Vec<Vec<Pos>>) -> CellSet {
    regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
    let mut floor: CellSet = regions.iter().flatten().copied().collect();
    while let Some(region) = regions.pop()
        && !regions.is_empty()
    {
        let others = floor.without(&region.iter().copied().collect());
        let straight = |from: Pos, to| FIELD.contains(to) && from.corners_to(to).is_none();
        let Some(end) = flood(region.clone(), straight).find(|&at| others.contains(at)) else {
            continue;
        };
        let apart = |at: &&Pos| (at.x() - end.x()).abs() + (at.y() - end.y()).abs();
        let Some(&start) = region.iter().min_by_key(apart) else { continue };
        let bend = Pos::new(end.x(), start.y());
        let legs = [[start, bend], [bend, end]].into_iter().filter_map(Rect::enclosing);
        let tunnel: Vec<Pos> = legs.flat_map(Rect::cells).collect();
        floor.extend(tunnel.iter().copied());
        if let Some(joined) = regions.iter_mut().find(|other| other.contains(&end)) {
            joined.extend(region.into_iter().chain(tunnel));
        }
    }
    floor
}
