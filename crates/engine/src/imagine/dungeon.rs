//! The dungeon as a whole, and for each level a new one of its sort to borrow from.

use super::chart::Chart;
use crate::generate::{self, SettledSites};
use crate::prelude::*;
use crate::view::{KnownMap, View};

const TRIES: u32 = 100;

pub fn recall(world: &mut World, view: View<'_>, charts: &[Chart]) {
    let rules = world.rules;
    world.dungeon = view.known_dungeon();
    world.lore.kills = view.known_kills();
    for &(species, _) in &world.lore.kills {
        if rules.species(species).traits.contains(Trait::Unique) {
            world.dungeon.extinct.push(species);
        }
    }
    if let Stocking::ByDanger { bottom, .. } = rules.levels.stocking {
        let reached = world.dungeon.max_depth;
        let drawn = (0..TRIES).map(|_| world.rng.amount(bottom)).find(|&it| it >= reached);
        world.dungeon.bottom = Some(drawn.unwrap_or(reached));
    }
    if let Some(geography) = rules.geography() {
        let atlas = &mut world.dungeon.atlas;
        let settled = settled_sites(atlas.landmarks.clone(), charts);
        generate::reroll_atlas(atlas, world.seed, geography, &settled);
    }
}

fn settled_sites(foretold: Vec<(Site, Place)>, charts: &[Chart]) -> SettledSites {
    let mut settled = SettledSites { places: foretold, ..SettledSites::default() };
    for chart in charts {
        let KnownMap { site, place, depth, .. } = *chart.map;
        settled.places.push((site, place));
        match site.branch {
            Branch::Mines => settled.fork = Some(depth as u8 - site.floor),
            Branch::Sokoban => settled.puzzle_entry = Some(depth as u8),
            Branch::Main if chart.find(Fixture::StairsDown).count() > 1 => {
                settled.fork = Some(site.floor);
            }
            Branch::Main if chart.find(Fixture::StairsUp).count() > 1 => {
                settled.puzzle_entry = Some(site.floor);
            }
            Branch::Main if place != Place::Chambers || !chart.has_frontier() => {
                settled.unbranched.push(site.floor);
            }
            Branch::Main => {}
        }
    }
    settled
}

/// Generates a level as this one was generated, and leaves the world's own as rock.
pub fn model_level(world: &mut World, map: &KnownMap) -> Level {
    if let Some(geography) = world.rules.geography() {
        world.dungeon.atlas.here = map.site;
        generate::new_site(world, geography, Some(map.tiles));
    } else {
        let Dungeon { frontier, ref visits, .. } = world.dungeon;
        let visits = visits.clone();
        if visits.get(map.depth as usize).is_none_or(|&count| count <= 1) {
            world.dungeon.frontier = frontier.min(map.depth - 1);
        }
        generate::new_level(world, map.depth, map.place);
        world.dungeon.frontier = frontier;
        world.dungeon.visits = visits;
    }
    world.dungeon.famine = 0;
    let mut level = Level::new(map.depth);
    level.place = map.place;
    level.tallies = map.tallies.clone();
    std::mem::replace(&mut world.level, level)
}

/// Notes which of the things that a game has only one of are about.
pub fn take_census(world: &mut World) {
    let uniques = world.level.monsters().iter().filter(|monster| monster.has(Trait::Unique));
    world.dungeon.living_uniques = uniques.filter_map(|monster| monster.species).collect();
    let lying = world.level.items().iter().map(|(_, item)| item);
    let kinds = world.hero.body.pack.iter().chain(lying).map(|item| item.kind);
    world.dungeon.uniques_made =
        kinds.filter(|&kind| world.rules.kind(kind).unique_else.is_some()).collect();
}
