//! Stocking by depth alone, with the Amulet at the bottom.

use super::Stocker;
use crate::generate::spots::UNTIL_FOUND;
use crate::generate::{Birth, Spawner};
use crate::prelude::*;

impl Stocker<'_> {
    pub(super) fn stock_by_depth(&mut self) {
        self.stock_rooms(self.world.has_amulet() && !self.world.at_frontier());
        self.place_amulet();
        self.set_traps(self.rules.traps.kinds, |_, _| true);
        self.place_stairs();
        let at = self.anywhere(self.rules.arrival_spot).expect("a new level has bare floor");
        self.world.hero.body.at = at;
    }

    /// Gives the rooms their monsters, and unless the level is barren their gold and items.
    pub(super) fn stock_rooms(&mut self, barren: bool) {
        for room in 0..self.world.level.rooms.len() {
            let bounds = self.world.level.rooms[room].bounds;
            let guard = self.place_hoard(room, !barren);
            if self.rng.percent(guard)
                && let Some(at) = self.in_room(bounds, UNTIL_FOUND, self.rules.monster_spot)
            {
                self.place_monster(at, self.depth, None);
            }
        }
        self.world.dungeon.famine += 1;
        if !barren {
            if let Some(treasure) = self.rules.treasure_room
                && self.rng.chance(treasure.chance)
            {
                self.fill_treasure_room(treasure);
            }
            self.scatter_items(self.rules.item);
        }
    }

    pub(super) fn place_monster(&mut self, at: Pos, depth: i32, extra: Option<Trait>) {
        let Some(species) = self.spawner().draw_species(depth, Birth::Placed) else { return };
        let mut monster = self.spawner().monster(species, depth, at, Birth::Placed);
        monster.traits.extend(extra);
        let World { rules, lore, dungeon, level, .. } = &mut *self.world;
        let pack =
            Spawner::new(rules, lore, dungeon, &mut self.rng).companions(level, &monster, |_| true);
        self.add_with_loot(monster);
        for companion in pack {
            self.add_with_loot(companion);
        }
    }

    pub(super) fn add_with_loot(&mut self, mut monster: Creature) -> CreatureId {
        let odds = monster.species.map_or(0, |species| self.world.rules.species(species).loot);
        let may_carry = self.world.at_frontier() || !self.rules.loot_only_at_frontier;
        if may_carry && self.rng.percent(odds) {
            let loot = self.random_item();
            monster.pack.push(self.world.rules, loot);
        }
        self.world.level.add_monster(monster)
    }

    fn fill_treasure_room(&mut self, treasure: TreasureRoom) {
        let rooms = &mut self.world.level.rooms;
        let chosen = self.rng.index(rooms.len());
        rooms[chosen].treasure = true;
        self.fill_with_treasure(self.world.level.rooms[chosen].bounds, treasure);
    }

    pub(super) fn fill_with_treasure(&mut self, bounds: Rect, treasure: TreasureRoom) {
        let floor = bounds.interior().area();
        let spread = (floor - 2).min(8);

        let items = 2 + self.rng.below(spread);
        for _ in 0..items {
            let at = self.in_room(bounds, treasure.item_tries, self.rules.item_spot);
            self.place_item(at);
        }
        let monsters = (2 + self.rng.below(spread)).max(items + 2).min(floor);
        for _ in 0..monsters {
            if let Some(at) = self.in_room(
                bounds,
                treasure.monster_tries,
                self.rules.monster_spot | Avoid::Monsters,
            ) {
                self.place_monster(at, self.depth + 1, Some(Trait::Mean));
            }
        }
    }

    fn place_amulet(&mut self) {
        if self.depth >= self.rules.amulet_depth
            && !self.world.has_amulet()
            && let Some(at) = self.anywhere(self.rules.amulet_spot)
        {
            let amulet = self.spawner().plain_item(KindId::AMULET);
            self.world.level.add_item(at, amulet);
        }
    }
}
