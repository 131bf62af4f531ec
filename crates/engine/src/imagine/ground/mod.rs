//! The ground of a level: as the hero's map has it, and beyond that as the model does.

mod corridors;
mod open;
mod rooms;
mod ways;

use super::chart::Chart;
use crate::prelude::*;
use crate::sight;

/// Of the closed doors that he has not tried, one in so many is locked.
const LOCKED: i32 = 6;

/// Lays it out on the world's level, which is rock. It leaves unseen floor for the `missing` stairs.
pub fn lay(world: &mut World, chart: &Chart, model: &Level, missing: usize) {
    match chart.map.place {
        Place::Dungeon | Place::Chambers | Place::Oracle => {
            let found = rooms::complete(world, chart, model);
            rooms::borrow(world, chart, model);
            overlay(world, chart);
            corridors::connect(world, chart, found, missing);
        }
        place => {
            open::borrow(world, chart, model);
            overlay(world, chart);
            match place {
                Place::Caves => open::mend_cave(world, chart),
                Place::Maze => open::mend_maze(world, chart),
                _ => {}
            }
        }
    }
    let features = &mut world.level.features;
    features.bedrock = model.features.bedrock;
    features.arrival = model.features.arrival;
    features.puzzle = chart.map.puzzle.cloned().map(Box::new);
    features.hunted = chart.map.hunted;
    match_light(world, chart);
}

/// Copies his map over whatever has been built, and puts ground under whatever he knows of.
fn overlay(world: &mut World, chart: &Chart) {
    let level = &mut world.level;
    for &(at, tile) in chart.tiles.iter().filter(|(at, _)| chart.is_known(*at)) {
        let is_untried = tile.terrain == Terrain::ClosedDoor && !tile.visited;
        let is_locked =
            is_untried && (level.terrain(at) == Terrain::LockedDoor || world.rng.one_in(LOCKED));
        let mut cell = level.cell(at);
        cell.terrain = if is_locked { Terrain::LockedDoor } else { tile.terrain };
        cell.secret = false;
        // Stairs are placed later, since what he took for them may not be.
        let is_ground = matches!(tile.terrain, Terrain::Floor | Terrain::Corridor);
        cell.fixture = tile.fixture.filter(|fixture| is_ground && !fixture.is_stairs());
        level.set(at, cell);
        if tile.boulder && tile.terrain.is_passable() {
            level.features.boulders.insert(at);
        }
    }
    let open = if level.rooms.len() > 1 || chart.map.place == Place::Dungeon {
        Terrain::Corridor
    } else {
        Terrain::Floor
    };
    let gap = if level.place.has_line_of_sight() { Terrain::Doorway } else { Terrain::Door };
    for &at in chart.haunts.iter().filter(|&&at| !chart.is_known(at)) {
        let is_buried = chart.hero == Some(at)
            && (world.rules.combat.rock_shelters || world.hero.body.passes_rock());
        let mut cell = level.edit(at);
        if is_buried {
            cell.terrain = Terrain::Rock;
        } else if chart.is_blank(at) || chart.hero == Some(at) {
            cell.terrain = match cell.terrain {
                Terrain::Wall(_) if open == Terrain::Corridor => gap,
                Terrain::Wall(_) | Terrain::Rock => open,
                terrain if terrain.is_shut() => Terrain::OpenDoor,
                terrain => terrain,
            };
        }
    }
}

/// Where he sees along lines, leaves lit what he saw lit, and darkens what he would see and does not.
fn match_light(world: &mut World, chart: &Chart) {
    let level = &mut world.level;
    if !level.place.has_line_of_sight() {
        return;
    }
    for &(at, tile) in &chart.tiles {
        level.edit(at).lit = tile.lit || level.is_lit(at) && !chart.has_looked_at(at);
    }
    if let Some(eye) = chart.hero.filter(|&at| chart.map.in_sight.contains(at)) {
        let unseen = sight::visible_from(level, eye).without(&chart.map.in_sight);
        level.set_light(unseen.iter().filter(|&at| !chart.is_known(at)), false);
    }
}
