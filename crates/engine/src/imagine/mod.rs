//! Worlds made up from what the hero knows, in which to try things out.
//!
//! The real world cannot be reached from here: a [`View`] keeps it private. Every `World` below is
//! the one that is being made up, whose generator does the drawing.

mod arena;
mod chart;
mod dungeon;
mod figures;
mod ground;
mod hero;
mod items;
mod kinds;
mod monsters;
mod stairs;
mod stock;
mod tables;
mod verdict;

pub use verdict::Verdict;

use crate::prelude::*;
use crate::view::{KnownItem, KnownMap, View};
use crate::{ai, sight};
use chart::Chart;

/// A whole world that looks like this one.
pub fn world(view: View<'_>, seed: u64) -> World {
    // Under the seed itself, one who happened on the real game's would be given its real levels.
    let seed = Stream::Imagination.seed(seed);
    let mut world = World::empty(view.rules(), seed);
    world.rng = Rng::new(seed, Stream::Imagination);
    world.round = view.turn();
    let maps = view.known_maps();
    let known = view.known_hero();
    let (pack, floor, wares) = (view.known_pack(), view.known_floor(), view.known_wares());
    let seen = view.known_monsters();

    let mut charts: Vec<Chart> = maps.iter().map(Chart::new).collect();
    dungeon::recall(&mut world, view, &charts);
    let examined: Vec<&KnownItem> =
        pack.iter().chain(floor.iter().map(|it| &it.1)).chain(&wares).collect();
    kinds::deal(&mut world, view, &examined);
    monsters::recall_names(&mut world, view, &seen, &maps);
    hero::recall(&mut world, view, &known, &pack);

    let mut here = charts.pop().expect("he is on a level");
    let mut dormant = Vec::new();
    for chart in &charts {
        let KnownMap { site, left, .. } = *chart.map;
        let (stamp, since) = left.unwrap_or_default();
        let fresh = lay_level(&mut world, view, chart, Memory::default(), &[]);
        monsters::add_pets(&mut world, chart);
        stock::add_monsters(&mut world, chart, fresh);
        let (level, memory) = (std::mem::take(&mut world.level), std::mem::take(&mut world.memory));
        dormant.push(Dormant { site, stamp, since, level, memory }.into());
    }
    world.dungeon.atlas.dormant = dormant;

    here.add_creatures(view.hero_at(), seen.iter().map(|it| it.seen.at));
    let fresh = lay_level(&mut world, view, &here, view.known_outlook(), &floor);
    world.hero.body.at = view.hero_at();
    monsters::add_seen(&mut world, &seen);
    monsters::add_pets(&mut world, &here);
    hero::bind(&mut world, view, &known, &wares);
    stock::add_monsters(&mut world, &here, fresh);
    monsters::hide_the_unseen(&mut world, &seen);
    dungeon::take_census(&mut world);

    world.dungeon.wanderer_countdown = MAX_TALLY;
    if view.has_wanderers() {
        ai::start_wanderer_clock(&mut world);
        world.dungeon.wanderer_countdown = world.rng.between(1, world.dungeon.wanderer_countdown);
    }
    world.fate = view.ending().map(|ending| ending.fate);
    world.events.clear();
    sight::change_seed(&mut world, seed);
    world
}

/// Makes the world's level and memory those of a chart, with no monsters yet. Returns those that a
/// level like it was made with.
fn lay_level(
    world: &mut World,
    view: View<'_>,
    chart: &Chart,
    outlook: Memory,
    examined: &[(Pos, KnownItem)],
) -> Vec<Creature> {
    let map = chart.map;
    let model = dungeon::model_level(world, map);
    world.memory = Memory {
        tiles: map.tiles.clone(),
        marks: map.marks.to_vec(),
        sure_of_stairs: !map.doubts_stairs && chart.find(Fixture::Stairs).next().is_some(),
        ..outlook
    };
    world.memory.tiles.note_all();
    let missing = stairs::missing(world, chart);
    ground::lay(world, chart, &model, missing);
    stairs::place(world, chart, &model);
    stock::furnish(world, view, chart, &model, examined)
}
