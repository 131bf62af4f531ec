//! The stairs that the hero has found, and those that there must also be.

use super::chart::Chart;
use crate::generate;
use crate::prelude::*;

const TRIES: i32 = 200;

/// How many staircases the level has that are not on his map.
pub fn missing(world: &World, chart: &Chart) -> usize {
    if world.rules.geography().is_some() {
        let exits = world.dungeon.atlas.exits(chart.map.site);
        let found = |sort| chart.find(sort).count();
        exits.len().saturating_sub(found(Fixture::StairsUp) + found(Fixture::StairsDown))
    } else {
        usize::from(chart.map.place != Place::Outdoors && sure(chart).next().is_none())
    }
}

/// Where stairs go both ways, those that he can trust: a hallucinating hero sees items as stairs.
fn sure<'a>(chart: &'a Chart) -> impl Iterator<Item = Pos> + 'a {
    chart.find(Fixture::Stairs).filter(|&at| !chart.map.doubts_stairs || chart.tile(at).visited)
}

pub fn place(world: &mut World, chart: &Chart, model: &Level) {
    if world.rules.geography().is_some() {
        return place_stairways(world, chart, model);
    }
    let modelled = model.cells.built().find(|(_, cell)| cell.fixture == Some(Fixture::Stairs));
    let modelled = modelled.map(|it| it.0);
    let mut cells: Vec<Pos> = sure(chart).collect();
    if missing(world, chart) > 0 {
        let doubtful = world.rng.choose(chart.find(Fixture::Stairs));
        cells.extend(doubtful.or_else(|| hiding_place(world, chart, modelled)));
    } else if cells.is_empty() {
        cells.extend(modelled.filter(|&at| is_unexplored(world, chart, at)));
    }
    for at in cells {
        build(world, at, Fixture::Stairs);
    }
}

/// Those that he has seen and not taken may lead to either place that such stairs do.
fn place_stairways(world: &mut World, chart: &Chart, model: &Level) {
    let used = &chart.map.stairs;
    let exits = world.dungeon.atlas.exits(chart.map.site);
    let mut cells: Vec<Option<Pos>> =
        exits.iter().map(|&(_, to)| used.iter().find(|it| it.to == to).map(|it| it.at)).collect();
    let mut order: Vec<usize> = (0..exits.len()).collect();
    world.rng.shuffle(&mut order);
    for place in order {
        if cells[place].is_none() {
            let untaken = chart.find(exits[place].0).filter(|&at| !cells.contains(&Some(at)));
            cells[place] = world.rng.choose(untaken);
        }
        if let Some(at) = cells[place] {
            build(world, at, exits[place].0);
        }
    }
    for (place, (fixture, to)) in exits.into_iter().enumerate() {
        let modelled = model.features.stairs[place].at;
        let at = cells[place].or_else(|| hiding_place(world, chart, Some(modelled)));
        let at = at.unwrap_or_else(|| anywhere_at_all(world, chart));
        build(world, at, fixture);
        world.level.features.stairs.push(Stairway {
            at,
            to,
            used: used.iter().any(|it| it.to == to),
        });
    }
}

fn build(world: &mut World, at: Pos, stairs: Fixture) {
    let mut cell = world.level.edit(at);
    if !cell.terrain.is_passable() {
        cell.terrain = Terrain::Corridor;
    }
    cell.fixture = Some(stairs);
    cell.secret = false;
}

fn is_unexplored(world: &World, chart: &Chart, at: Pos) -> bool {
    let cell = world.level.cell(at);
    cell.terrain == Terrain::Floor
        && cell.fixture.is_none()
        && !chart.has_looked_at(at)
        && !world.level.has_boulder(at)
}

/// Floor that he has not seen: in any room, or where there are none, near the model's stairs. Failing
/// that, they are under an item.
fn hiding_place(world: &mut World, chart: &Chart, modelled: Option<Pos>) -> Option<Pos> {
    let mut rng = world.rng.clone();
    let suits = |at| is_unexplored(world, chart, at);
    let near = modelled.unwrap_or_default();
    let in_room = generate::anywhere(&world.level, &mut rng, TRIES, suits);
    let covered =
        chart.tiles.iter().filter(|(_, tile)| tile.item.is_some() && tile.fixture.is_none());
    let found = in_room
        .or_else(|| {
            Rect::MAP.cells().filter(|&at| suits(at)).min_by_key(|at| at.squared_distance(near))
        })
        .or_else(|| {
            rng.choose(covered.map(|it| it.0).filter(|&at| world.level.cell(at).fixture.is_none()))
        });
    world.rng = rng;
    found
}

/// Only a drawn map leaves no place for its stairs. They are sealed in the rock, as its own are.
fn anywhere_at_all(world: &World, chart: &Chart) -> Pos {
    let free =
        world.playfield().interior().cells().filter(|&at| world.level.cell(at).fixture.is_none());
    free.max_by_key(|&at| at.block().filter(|&it| chart.is_blank(it)).count()).unwrap_or_default()
}
