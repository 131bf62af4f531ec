//! Fills a bare level with gold, monsters, items, traps, the stairs and the hero.

mod by_danger;
mod by_depth;
mod by_site;
mod furnishing;
mod post;

use super::spots::{self, UNTIL_FOUND};
use super::{Spawner, gold_roll};
use crate::prelude::*;

pub struct Stocker<'a> {
    world: &'a mut World,
    rules: &'static LevelRules,
    depth: i32,
    danger: i32,
    rng: Rng,
    /// Kept apart so that forced food changes what an item is, but not where anything lies.
    loot: Rng,
    /// The pieces of food among the random items so far.
    food: i32,
}

impl<'a> Stocker<'a> {
    pub fn new(world: &'a mut World, visit: u32) -> Self {
        let depth = world.level.depth;
        Self {
            rules: &world.rules.levels,
            depth,
            danger: world.danger(),
            rng: Rng::new(world.seed, Stream::Stock { depth, visit }),
            loot: Rng::new(world.seed, Stream::Loot { depth, visit }),
            food: 0,
            world,
        }
    }

    /// The frontier must still be what it was before this level.
    pub fn stock(mut self) {
        match (self.world.level.place, self.rules.stocking) {
            (Place::Post, _) => self.stock_post(),
            (_, Stocking::ByDepth | Stocking::BySite(_)) => self.stock_by_depth(),
            (_, Stocking::ByDanger { .. }) => self.stock_by_danger(),
        }
    }

    fn spawner(&mut self) -> Spawner<'_> {
        Spawner::new(self.world.rules, &self.world.lore, &mut self.world.dungeon, &mut self.rng)
            .at_depth(self.depth)
    }

    fn random_item(&mut self) -> Item {
        let world = &mut *self.world;
        let limit = world.rules.items.food_limit;
        let wants_food =
            world.level.place == Place::Post || limit.is_none_or(|limit| self.food < limit);
        let mut spawner =
            Spawner::new(world.rules, &world.lore, &mut world.dungeon, &mut self.loot);
        let item = spawner.random_item(wants_food);
        self.food += if item.class() == ItemClass::Food { item.count } else { 0 };
        item
    }

    fn in_room(&mut self, room: Rect, tries: i32, placement: Placement) -> Option<Pos> {
        spots::in_room(&self.world.level, &mut self.rng, room, tries, placement)
    }

    fn anywhere(&mut self, placement: Placement) -> Option<Pos> {
        let level = &self.world.level;
        spots::anywhere(level, &mut self.rng, UNTIL_FOUND, |at| level.suits(at, placement))
    }

    fn place_item(&mut self, at: Option<Pos>) {
        if let Some(at) = at {
            let item = self.random_item();
            self.world.level.add_item(at, item);
        }
    }

    fn scatter_items(&mut self, chance: Chance) {
        for _ in 0..self.rules.item_tries {
            if self.rng.chance(chance) {
                let at = self.anywhere(self.rules.item_spot);
                self.place_item(at);
            }
        }
    }

    /// Gives a room its own gold half the time. Returns the percent chance that it has a monster.
    fn place_hoard(&mut self, room: usize, allowed: bool) -> i32 {
        let bounds = self.world.level.rooms[room].bounds;
        if allowed
            && self.rng.one_in(2)
            && let Some(at) = self.in_room(bounds, UNTIL_FOUND, self.rules.item_spot)
        {
            let coins = gold_roll(&mut self.rng, self.depth);
            let gold = self.spawner().gold(coins);
            self.world.level.add_item(at, gold);
            self.world.level.rooms[room].hoard = Some(at);
            return 80;
        }
        25
    }

    /// Traps go on the floor of rooms that `welcome` them, and never in place of stairs.
    fn set_traps(&mut self, kinds: &[TrapKind], welcome: impl Fn(&World, Pos) -> bool) {
        if !self.rng.chance(Chance::new(self.danger, 10)) {
            return;
        }
        for _ in 0..(1 + self.rng.below(self.danger / 4)).min(self.rules.traps.most) {
            let world = &*self.world;
            let placement = self.rules.trap_spot | Avoid::Stairs;
            let on_floor = |at| world.level.terrain(at) == Terrain::Floor;
            let suits = |at| world.level.suits(at, placement) && on_floor(at) && welcome(world, at);
            if let Some(at) = spots::anywhere(&world.level, &mut self.rng, UNTIL_FOUND, suits) {
                self.set_trap(at, kinds);
            }
        }
    }

    /// A hard floor has a pit in place of any way down.
    fn set_trap(&mut self, at: Pos, kinds: &[TrapKind]) {
        let atlas = &self.world.dungeon.atlas;
        let hard = atlas.exists(atlas.here) && atlas.beneath(atlas.here).is_none();
        let kind = match self.rng.pick(kinds) {
            Some(TrapKind::Trapdoor | TrapKind::Hole) if hard => TrapKind::Pit,
            Some(kind) => kind,
            None => return,
        };
        self.world.level.set_trap(at, kind);
    }

    fn place_stairs(&mut self) -> Pos {
        let at = self.anywhere(self.rules.stairs_spot).expect("a new level has bare floor");
        let mut cell = self.world.level.edit(at);
        cell.fixture = Some(Fixture::Stairs);
        cell.secret = false;
        at
    }
}
