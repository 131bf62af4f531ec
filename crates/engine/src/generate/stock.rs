//! Fills a bare level with gold, monsters, items, traps, the stairs and the hero.

use super::spots::{self, UNTIL_FOUND};
use super::{Maker, gold_roll};
use crate::base::{Chance, Pos, Rect, Rng, Stream};
use crate::rules::{Ability, Avoid, Fixture, KindId, LevelRules, Placement, Terrain, TreasureRoom};
use crate::world::{Item, World};

struct Stocker<'a> {
    world: &'a mut World,
    rules: &'static LevelRules,
    depth: i32,
    rng: Rng,
    /// Kept apart so that forced food changes what an item is, but not where anything lies.
    loot: Rng,
}

pub fn stock(world: &mut World, visit: u32) {
    let depth = world.level.depth;
    let barren = world.has_amulet() && !world.at_frontier();
    let mut stocker = Stocker {
        rules: &world.rules.levels,
        depth,
        rng: Rng::new(world.seed, Stream::Stock { depth, visit }),
        loot: Rng::new(world.seed, Stream::Loot { depth, visit }),
        world,
    };
    for room in 0..stocker.world.level.rooms.len() {
        stocker.furnish(room, barren);
    }
    stocker.world.dungeon.famine += 1;
    if !barren {
        stocker.scatter_items();
    }
    stocker.place_amulet();
    stocker.set_traps();
    stocker.place_stairs();
    stocker.place_hero();
}

impl Stocker<'_> {
    fn maker(&mut self) -> Maker<'_> {
        Maker { rules: self.world.rules, dungeon: &mut self.world.dungeon, rng: &mut self.rng }
    }

    fn random_item(&mut self) -> Item {
        let (rules, dungeon) = (self.world.rules, &mut self.world.dungeon);
        Maker { rules, dungeon, rng: &mut self.loot }.random_item()
    }

    fn in_room(&mut self, room: Rect, tries: i32, placement: Placement) -> Option<Pos> {
        spots::in_room(&self.world.level, &mut self.rng, room, tries, placement)
    }

    fn anywhere(&mut self, placement: Placement) -> Option<Pos> {
        let level = &self.world.level;
        spots::anywhere(level, &mut self.rng, UNTIL_FOUND, |at| level.suits(at, placement))
    }

    /// A room's own gold and monster. Gold draws a guard.
    fn furnish(&mut self, room: usize, barren: bool) {
        let bounds = self.world.level.rooms[room].bounds;
        let mut guard_percent = 25;
        if !barren
            && self.rng.one_in(2)
            && let Some(at) = self.in_room(bounds, UNTIL_FOUND, self.rules.item_spot)
        {
            let coins = gold_roll(&mut self.rng, self.depth);
            let gold = self.maker().gold(coins);
            self.world.level.add_item(at, gold);
            self.world.level.rooms[room].hoard = Some(at);
            guard_percent = 80;
        }
        if self.rng.percent(guard_percent)
            && let Some(at) = self.in_room(bounds, UNTIL_FOUND, self.rules.monster_spot)
        {
            self.place_monster(at, self.depth, None);
        }
    }

    fn place_monster(&mut self, at: Pos, depth: i32, extra: Option<Ability>) {
        let Some(species) = self.maker().draw_species(depth, false) else { return };
        let mut monster = self.maker().monster(species, depth, at);
        monster.abilities.extend(extra);
        let may_carry = self.world.at_frontier() || !self.rules.loot_only_at_frontier;
        if may_carry && self.rng.percent(self.world.rules.species(species).loot) {
            let loot = self.random_item();
            monster.pack.push(self.world.rules, loot);
        }
        self.world.level.add_monster(monster);
    }

    fn place_item(&mut self, at: Option<Pos>) {
        if let Some(at) = at {
            let item = self.random_item();
            self.world.level.add_item(at, item);
        }
    }

    fn scatter_items(&mut self) {
        if let Some(treasure) = self.rules.treasure_room
            && self.rng.chance(treasure.chance)
        {
            self.fill_treasure_room(treasure);
        }
        for _ in 0..self.rules.item_tries {
            if self.rng.chance(self.rules.item) {
                let at = self.anywhere(self.rules.item_spot);
                self.place_item(at);
            }
        }
    }

    fn fill_treasure_room(&mut self, treasure: TreasureRoom) {
        let rooms = &mut self.world.level.rooms;
        let chosen = self.rng.index(rooms.len());
        rooms[chosen].treasure = true;
        let bounds = rooms[chosen].bounds;
        let floor = bounds.interior().area();
        let spread = (floor - 2).min(8);

        let items = 2 + self.rng.below(spread);
        for _ in 0..items {
            let at = self.in_room(bounds, treasure.item_tries, self.rules.item_spot);
            self.place_item(at);
        }
        let monsters = (2 + self.rng.below(spread)).max(items + 2).min(floor);
        for _ in 0..monsters {
            if let Some(at) = self.in_room(bounds, treasure.monster_tries, Avoid::Monsters.into()) {
                self.place_monster(at, self.depth + 1, Some(Ability::Mean));
            }
        }
    }

    fn place_amulet(&mut self) {
        if self.depth >= self.rules.amulet_depth
            && !self.world.has_amulet()
            && let Some(at) = self.anywhere(self.rules.amulet_spot)
        {
            let amulet = self.maker().plain_item(KindId::AMULET);
            self.world.level.add_item(at, amulet);
        }
    }

    fn set_traps(&mut self) {
        if !self.rng.chance(Chance::new(self.depth, 10)) {
            return;
        }
        for _ in 0..(1 + self.rng.below(self.depth / 4)).min(10) {
            let (level, placement) = (&mut self.world.level, self.rules.trap_spot);
            let suits = |at| level.suits(at, placement) && level[at].terrain == Terrain::Floor;
            if let Some(at) = spots::anywhere(level, &mut self.rng, UNTIL_FOUND, suits)
                && let Some(kind) = self.rng.pick(self.rules.traps)
            {
                (level[at].fixture, level[at].secret) = (Some(Fixture::Trap(kind)), true);
            }
        }
    }

    fn place_stairs(&mut self) {
        let at = self.anywhere(self.rules.stairs_spot).expect("a new level has bare floor");
        let cell = &mut self.world.level[at];
        (cell.fixture, cell.secret) = (Some(Fixture::Stairs), false);
    }

    fn place_hero(&mut self) {
        let at = self.anywhere(self.rules.arrival_spot).expect("a new level has bare floor");
        self.world.hero.body.at = at;
    }
}
