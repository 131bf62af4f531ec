//! Makes new things: levels, monsters, items, appearances and the starting hero.

mod corridors;
mod digger;
mod hero;
mod items;
mod looks;
mod maze;
mod monsters;
mod rooms;
mod spots;
mod stock;

pub use hero::kit_item;
pub use items::gold_roll;
pub use looks::deal_appearances;
pub use spots::{anywhere, somewhere};

use crate::base::{Rng, Stream};
use crate::rules::Ruleset;
use crate::world::{Dungeon, World};
use digger::Digger;

/// What it takes to make a monster or an item.
pub struct Maker<'a> {
    rules: &'static Ruleset,
    dungeon: &'a mut Dungeon,
    rng: &'a mut Rng,
}

impl<'a> Maker<'a> {
    pub fn new(rules: &'static Ruleset, dungeon: &'a mut Dungeon, rng: &'a mut Rng) -> Self {
        Self { rules, dungeon, rng }
    }

    /// For making things in the course of play.
    pub fn of(world: &'a mut World) -> Self {
        Self::new(world.rules, &mut world.dungeon, &mut world.rng)
    }
}

/// A new hero with his kit, and this game's appearances, but no level yet.
pub fn new_world(rules: &'static Ruleset, seed: u64) -> World {
    let mut world = World::empty(rules, seed);
    deal_appearances(&mut world);
    hero::starting_hero(&mut world);
    world
}

/// Replaces the level with a new one, and puts the hero on it.
///
/// The plan depends only on the seed, the depth and how often that depth has been visited.
pub fn new_level(world: &mut World, depth: i32) {
    let dungeon = &mut world.dungeon;
    dungeon.max_depth = dungeon.max_depth.max(depth);
    dungeon.visits.resize(dungeon.max_depth as usize, 0);
    dungeon.visits[depth as usize - 1] += 1;
    let visit = dungeon.visits[depth as usize - 1];

    world.level.clear(depth);
    world.memory.clear();
    let rng = Rng::new(world.seed, Stream::Layout { depth, visit });
    let mut digger = Digger::new(&world.rules.levels, &mut world.level, rng);
    let sectors = rooms::lay_out(&mut digger);
    corridors::connect(&mut digger, &sectors);
    digger.finish();
    stock::stock(world, visit);
}
