//! Levels that are not rooms and corridors: caves, mazes, the outdoors and those that are drawn.

use super::ways::{self, Parts};
use crate::generate;
use crate::imagine::chart::Chart;
use crate::prelude::*;

/// Takes the model's ground, but for where he has seen rock.
pub fn borrow(world: &mut World, chart: &Chart, model: &Level) {
    let level = &mut world.level;
    level.rooms.extend(model.rooms.iter().map(|room| Room::new(room.bounds, false)));
    // A template is lit zone by zone, and the rest all alike.
    let is_uniform = !level.rooms.is_empty() || level.place == Place::Caves;
    let lit =
        chart.home.filter(|&at| is_uniform && chart.is_known(at)).map(|at| chart.tile(at).lit);
    for at in Rect::MAP.cells() {
        let modelled = model.cell(at);
        let terrain = if chart.is_rock(at) { Terrain::Rock } else { modelled.terrain };
        let lit = lit.unwrap_or(modelled.lit);
        level.set(at, Cell { terrain, lit, area: modelled.area, ..Cell::default() });
    }
    let unseen = |&at: &Pos| chart.is_blank(at) && !chart.haunts.contains(&at);
    level.features.boulders = model.features.boulders.iter().filter(unseen).collect();
}

/// Joins the cave that he has seen to the model's, and walls it all round.
pub fn mend_cave(world: &mut World, chart: &Chart) {
    let inland = world.playfield().interior().interior();
    let cells = ways::all(&world.level);
    let mut parts = Parts::of(world, &cells);
    let Some(home) = chart.home else { return };
    let mut tried = Vec::new();
    for &at in &cells {
        let part = parts.at(at);
        if part == parts.at(home) || tried.contains(&part) {
            continue;
        }
        tried.push(part);
        let diggable = |to| inland.contains(to) && chart.is_blank(to) || parts.at(to).is_some();
        let main = parts.at(home);
        let way = ways::shortest(&mut world.rng, &[at], u8::MAX, diggable, |to| {
            main.is_some() && parts.at(to) == main
        });
        for to in way.into_iter().flatten() {
            if parts.at(to).is_none() {
                world.level.edit(to).terrain = Terrain::Floor;
            }
            parts.open(to);
        }
    }
    let level = &mut world.level;
    let is_floor = |at| {
        let is_kept =
            !chart.is_blank(at) || parts.at(at) == parts.at(home) || chart.haunts.contains(&at);
        level.terrain(at) == Terrain::Floor && is_kept
    };
    let floor: CellSet = Rect::MAP.cells().filter(|&at| is_floor(at)).collect();
    let mut walls = CellSet::default();
    for at in Rect::MAP.cells().filter(|&at| chart.is_blank(at) && !floor.contains(at)) {
        level.edit(at).terrain = Terrain::Rock;
        level.features.boulders.remove(at);
        if floor.any_near(at) {
            walls.insert(at);
        }
    }
    generate::raise_walls(level, &walls);
}

/// Makes a perfect maze again: of the passages that he has not seen, those are opened that join two
/// parts, and the model's first.
pub fn mend_maze(world: &mut World, chart: &Chart) {
    let inside = world.level.rooms[0].bounds.interior();
    let mut gaps = Vec::new();
    for at in inside.cells().filter(|&at| chart.is_blank(at) && !chart.haunts.contains(&at)) {
        let (across, down) =
            ((at.x() - inside.min.x()) % 2 == 1, (at.y() - inside.min.y()) % 2 == 1);
        if across != down {
            let wall = Terrain::Wall(if across { Wall::Vertical } else { Wall::Horizontal });
            let was_open =
                std::mem::replace(&mut world.level.edit(at).terrain, wall) == Terrain::Floor;
            gaps.push((at, if across { Direction::East } else { Direction::South }, was_open));
        }
    }
    world.rng.shuffle(&mut gaps);
    gaps.sort_by_key(|&(_, _, was_open)| !was_open);
    let mut parts = Parts::of(world, &ways::all(&world.level));
    for (at, way, _) in gaps {
        if parts.at(at.step(way)) != parts.at(at.step(way.reversed())) {
            world.level.edit(at).terrain = Terrain::Floor;
            parts.open(at);
        }
    }
}
