//! Makes new things: levels, monsters, items, appearances and the starting hero.

mod hero;
mod items;
mod layout;
mod locals;
mod looks;
mod monsters;
mod possessions;
mod sites;
mod spawner;
mod spots;
mod stock;

pub use hero::kit_item;
pub use items::{gold_roll, rearm};
pub use layout::{FEWEST_ROOMS, cut_door, dig, has_secrets, raise_walls, rolls_light, sector_of};
pub use looks::deal_appearances;
pub use monsters::Birth;
pub use sites::{SettledSites, new_site, reroll_atlas, stream_key};
pub use spawner::Spawner;
pub use spots::{any_cell, anywhere, out_of_sight, somewhere};

use crate::prelude::*;
use stock::Stocker;

/// A new hero with his kit, and this game's appearances, but no level yet.
pub fn new_world(rules: &'static Ruleset, seed: u64) -> World {
    let mut world = World::empty(rules, seed);
    deal_appearances(&mut world);
    hero::starting_hero(&mut world);
    if let Some(geography) = rules.geography() {
        world.dungeon.atlas = sites::roll_atlas(seed, geography);
    }
    world
}

/// Replaces the level with a new one, and puts the hero on it.
///
/// The plan depends only on the seed, the depth and how often that depth has been visited.
/// Puts the hero of a new world alone in the middle of one lit, doorless room, ready to act.
pub fn bare_room(world: &mut World) {
    world.level.build_room(Rect::new(10, 5, 23, 7), true);
    world.dungeon.max_depth = 1;
    world.dungeon.wanderer_countdown = MAX_TALLY;
    world.hero.body.at = Pos::new(21, 8);
    world.hero.turns_left = 1;
}

pub fn new_level(world: &mut World, depth: i32, place: Place) {
    let (visit, rng) = clear_level(world, depth, place);
    layout::lay_out(world, rng);
    Stocker::new(world, visit).stock();
    world.dungeon.frontier = world.dungeon.frontier.max(depth);
}

/// Returns the number of this visit to the depth, and the generator for its plan.
fn clear_level(world: &mut World, depth: i32, place: Place) -> (u32, Rng) {
    let dungeon = &mut world.dungeon;
    let visit = dungeon.visit(depth);
    // A unique that is left behind may be met afresh.
    dungeon
        .living_uniques
        .retain(|&unique| dungeon.fallen.iter().any(|m| m.species == Some(unique)));
    world.level.clear(depth, place);
    world.memory.clear();
    (visit, Rng::new(world.seed, Stream::Layout { depth, visit }))
}

/// Replaces a sector of the outdoors with the next one over. The strip along the edge that the hero
/// crosses goes with him to the opposite side.
pub fn next_sector(world: &mut World, heading: Direction) {
    let old = world.level.clone();
    let inside = old.rooms[0].bounds.interior();
    let (dx, dy) = heading.offset();
    let (dx, dy) = (dx * (inside.width() - layout::STRIP), dy * (inside.height() - layout::STRIP));
    let carried =
        |at: Pos| Some(Pos::new(at.x() - dx, at.y() - dy)).filter(|&to| inside.contains(to));

    let (visit, mut rng) = clear_level(world, 0, Place::Outdoors);
    world.level.build_room(old.rooms[0].bounds, old.is_lit(inside.min));
    for (from, to) in inside.cells().filter_map(|from| Some((from, carried(from)?))) {
        world.level.edit(to).terrain = old.terrain(from);
    }
    layout::lay_country(&mut world.level, &mut rng, heading, layout::STRIP);
    for (at, item) in old.items() {
        if let Some(to) = carried(*at) {
            world.level.add_item(to, item.clone());
        }
    }
    for monster in old.monsters().iter().filter(|monster| monster.target == Target::HERO) {
        if let Some(at) = carried(monster.at) {
            if monster.has(Trait::Unique) {
                world.dungeon.living_uniques.extend(monster.species);
            }
            world.level.add_monster(Creature { at, ..monster.clone() });
        }
    }
    let here = carried(world.hero_at()).unwrap_or(inside.min);
    Stocker::new(world, visit).stock_country();
    if let Some(id) = world.level.occupant(here) {
        world.level.remove_monster(id);
    }
    world.hero.body.at = here;
}
