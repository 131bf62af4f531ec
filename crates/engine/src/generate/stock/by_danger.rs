//! Stocking by depth or by the time gone, in which only a new depth has items.

use std::cmp::Ordering;

use super::Stocker;
use crate::generate::spots::{self, UNTIL_FOUND};
use crate::generate::{Birth, gold_roll};
use crate::prelude::*;

/// A treasure room has about this many monsters and as many items, and wants the floor for them.
const TREASURES: i32 = 15;

fn outside_treasure_room(world: &World, at: Pos) -> bool {
    !world.level.room_at(at).is_some_and(|room| room.treasure)
}

impl Stocker<'_> {
    pub(super) fn stock_by_danger(&mut self) {
        let reach = self.depth.cmp(&self.world.dungeon.frontier);
        self.world.dungeon.famine += 1;
        let stairs = match self.world.level.place {
            Place::Outdoors => self.stock_country(),
            Place::Maze => Some(self.stock_maze(reach)),
            _ => Some(self.stock_sectors(reach)),
        };
        self.land_the_fallen();
        if reach == Ordering::Less && self.world.level.place != Place::Outdoors {
            let monsters = self.world.level.monsters_mut().iter_mut();
            for hunter in monsters.filter(|m| m.has(Trait::Mean) && !m.has(Trait::Unique)) {
                hunter.awake = true;
                hunter.disguise = None;
            }
        }
        self.place_hero_far_from(stairs);
    }

    fn stock_sectors(&mut self, reach: Ordering) -> Pos {
        for room in 0..self.world.level.rooms.len() {
            let guard = self.place_hoard(room, reach != Ordering::Less);
            if self.rng.percent(guard + self.danger / 2) {
                self.place_group(self.world.level.rooms[room].bounds);
            }
        }
        if reach == Ordering::Greater {
            if self.rng.below(35) < self.depth - 10 {
                self.fill_vault();
            }
            self.scatter_items(self.rules.item);
        }
        let stairs = self.place_stairs();
        self.place_post_entrance();
        let at_bottom = self.depth >= self.world.bottom();
        let leads_down =
            |kind: &TrapKind| matches!(kind, TrapKind::Trapdoor | TrapKind::MazeEntrance);
        let kinds = self.rules.traps.kinds.iter().copied();
        let kinds: Vec<_> = kinds.filter(|kind| !(at_bottom && leads_down(kind))).collect();
        self.set_traps(&kinds, outside_treasure_room);
        stairs
    }

    fn stock_maze(&mut self, reach: Ordering) -> Pos {
        let stairs = self.place_stairs();
        let coins = gold_roll(&mut self.rng, self.depth) * self.rng.between(5, 9);
        let ration = self.spawner().ration();
        for item in [ration, self.spawner().gold(coins)] {
            if let Some(at) = self.anywhere(self.rules.item_spot) {
                self.world.level.add_item(at, item);
            }
        }
        if reach == Ordering::Greater {
            self.scatter_items(Chance::one_in(1));
        }
        if self.rng.percent(40) {
            self.scatter_monsters(self.depth + 10, Chance::one_in(1));
        } else {
            self.scatter_monsters(self.depth + 5, Chance::one_in(2));
        }
        stairs
    }

    /// Stocks a sector of the outdoors, and returns its stairs if it has any.
    pub fn stock_country(&mut self) -> Option<Pos> {
        self.scatter_monsters(5, Chance::one_in(2));
        self.rng.one_in(4).then(|| self.place_stairs())
    }

    fn add_monster(&mut self, species: SpeciesId, at: Pos, birth: Birth) {
        let danger = self.danger;
        let monster = self.spawner().monster(species, danger, at, birth);
        self.world.level.add_monster(monster);
    }

    fn draw(&mut self, birth: Birth) -> Option<SpeciesId> {
        let danger = self.danger;
        self.spawner().draw_species(danger, birth)
    }

    fn scatter_monsters(&mut self, tries: i32, chance: Chance) {
        // A maze has room for no more than some hundreds.
        for _ in 0..tries.min(300) {
            if self.rng.chance(chance)
                && let Some(at) = self.anywhere(Avoid::Monsters.into())
                && let Some(species) = self.draw(Birth::Placed)
            {
                self.add_monster(species, at, Birth::Placed);
            }
        }
    }

    /// One monster, or a swarm that spreads from one spot as falling things do. If the spot holds
    /// the gold, none comes.
    fn place_group(&mut self, room: Rect) {
        let placement = self.rules.monster_spot;
        let Some(spot) = self.in_room(room, 1, placement) else { return };
        let Some(species) = self.draw(Birth::Placed) else { return };
        self.add_monster(species, spot, Birth::Placed);
        if !self.world.rules.species(species).traits.contains(Trait::Swarms) {
            return;
        }
        for _ in 1..self.rng.roll_many(3, 3) {
            let level = &self.world.level;
            let free = |&at: &Pos| room.contains(at) && level.suits(at, placement);
            let ring = |reach| spot.spokes(reach).into_iter().filter(free);
            if let Some(at) = self.rng.choose(ring(1)).or_else(|| self.rng.choose(ring(2))) {
                self.add_monster(species, at, Birth::Placed);
            }
        }
    }

    fn fill_vault(&mut self) {
        let rooms = &mut self.world.level.rooms;
        let mut draws = (0..).map(|tried| (tried, self.rng.index(rooms.len())));
        let roomy = |&(tried, room): &(i32, usize)| {
            tried > 37 || rooms[room].bounds.interior().area() >= TREASURES
        };
        let chosen = draws.find(roomy).map_or(0, |(_, room)| room);
        rooms[chosen].treasure = true;
        let bounds = rooms[chosen].bounds;
        self.hide_doors(bounds);

        // Those who keep a code of conduct are not to be tempted by a peaceful guardian.
        let scrupulous = self.world.has_talent(HERO, Talent::Conduct);
        for id in self.world.level.monsters_where(|monster| bounds.contains(monster.at)) {
            if scrupulous && !self.world[id].has(Trait::Mean) {
                let gone = self.world.level.remove_monster(id).and_then(|monster| monster.species);
                self.world.dungeon.living_uniques.retain(|&species| Some(species) != gone);
            } else {
                self.world[id].traits.insert(Trait::Mean);
                self.world[id].guardian = true;
            }
        }
        let percent = 100 * TREASURES / bounds.interior().area();
        for at in bounds.interior().cells() {
            if !self.world.level.is_passable(at) {
                continue;
            }
            if !self.world.level.is_occupied(at) && self.rng.percent(percent) {
                let rules = self.world.rules;
                let fit =
                    |&id: &SpeciesId| !scrupulous || rules.species(id).traits.contains(Trait::Mean);
                if let Some(species) = (0..100).map_while(|_| self.draw(Birth::Guardian)).find(fit)
                {
                    self.add_monster(species, at, Birth::Guardian);
                }
            }
            if self.world.level.item_at(at).is_none() && self.rng.percent(percent) {
                self.place_item(Some(at));
            }
        }
    }

    fn hide_doors(&mut self, room: Rect) {
        for at in room.cells() {
            let mut cell = self.world.level.edit(at);
            if cell.terrain == Terrain::Door {
                let in_side = at.x() == room.min.x() || at.x() == room.max.x();
                cell.terrain =
                    Terrain::Wall(if in_side { Wall::Vertical } else { Wall::Horizontal });
                cell.secret = true;
            }
        }
    }

    fn place_post_entrance(&mut self) {
        let Some(posts) = self.rules.posts().filter(|posts| self.depth >= posts.from_depth) else {
            return;
        };
        let world = &*self.world;
        let placement = self.rules.stairs_spot | Avoid::Stairs;
        let suits = |at| world.level.suits(at, placement) && outside_treasure_room(world, at);
        if self.rng.chance(posts.entrance)
            && let Some(at) = spots::anywhere(&world.level, &mut self.rng, UNTIL_FOUND, suits)
        {
            self.world.level.edit(at).fixture = Some(Fixture::PostEntrance);
        }
    }

    fn land_the_fallen(&mut self) {
        for monster in std::mem::take(&mut self.world.dungeon.fallen) {
            if let Some(at) = self.anywhere(self.rules.arrival_spot) {
                let id = CreatureId(self.world.dungeon.next_serial());
                self.world.level.add_monster(Creature { id, at, ..monster });
            }
        }
    }

    /// The distance asked for shrinks as the tries go by.
    fn place_hero_far_from(&mut self, stairs: Option<Pos>) {
        let world = &*self.world;
        let placement = self.rules.arrival_spot;
        let free = |at| world.level.suits(at, placement) && outside_treasure_room(world, at);
        let mut draws = (0..).map_while(|tried| {
            Some((tried, spots::anywhere(&world.level, &mut self.rng, UNTIL_FOUND, free)?))
        });
        let far = |&(tried, at): &(i32, Pos)| {
            stairs.is_none_or(|stairs| stairs.squared_distance(at) > 500 - tried / 10)
        };
        let (_, at) = draws.find(far).expect("a new level has bare floor");
        self.world.hero.body.at = at;
    }
}
