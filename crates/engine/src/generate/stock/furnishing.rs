//! Puts on a level what its template or its sort of level lists.

use super::Stocker;
use super::by_site::is_inside_doorway;
use crate::base::{Pos, Rect};
use crate::generate::layout::Zones;
use crate::generate::{Birth, gold_roll};
use crate::rules::{Avoid, Find, Furnishing, Terrain, Thing};
use crate::world::{CreatureId, Level};

const TRIES: i32 = 500;

impl Stocker<'_> {
    pub(super) fn furnish(&mut self, furnishing: &Furnishing, zones: &Zones) {
        let (thing, level) = (furnishing.thing, &self.world.level);
        let cells = match thing {
            Thing::Swimmer(_, margin) => {
                let is = |terrain, at| level[at].terrain == terrain;
                let by_ford =
                    |at| Rect::around(at, margin - 1).cells().any(|it| is(Terrain::Ford, it));
                Rect::MAP.cells().filter(|&at| is(Terrain::DeepWater, at) && !by_ford(at)).collect()
            }
            _ => zones.cells(furnishing.zones),
        };
        if !self.rng.chance(furnishing.chance) {
            return;
        }
        for _ in 0..self.rng.amount(furnishing.count) {
            if let Some(at) = self.spot_for(thing, &cells) {
                self.place(thing, at, &cells);
            }
        }
    }

    fn spot_for(&mut self, thing: Thing, cells: &[Pos]) -> Option<Pos> {
        let world = &*self.world;
        let suits = |&at: &Pos| match thing {
            Thing::Swimmer(..) => !world.level.is_occupied(at),
            Thing::Trap if is_inside_doorway(world, at) => false,
            _ => world.level.suits(at, Level::BARE | Avoid::HiddenTraps | Avoid::Monsters),
        };
        (0..TRIES).map_while(|_| self.rng.pick(cells)).find(suits)
    }

    fn place(&mut self, thing: Thing, at: Pos, zone: &[Pos]) {
        match thing {
            Thing::Monster(names) => {
                let name = self.rng.pick(names).unwrap_or_default();
                self.place_named(name, at);
            }
            Thing::Swimmer(name, _) => _ = self.place_named(name, at),
            Thing::Peaceful(name) => {
                self.place_named(name, at).into_iter().for_each(|id| self.world[id].pacify());
            }
            Thing::AnyMonster => self.place_monster(at, self.depth, None),
            Thing::Item(finds) => self.place_find(at, finds),
            Thing::AnyOf(class) => {
                let item = self.maker().random_of(class);
                self.world.level.add_item(at, item);
            }
            Thing::AnyItem => self.place_item(Some(at)),
            Thing::Gold => {
                let coins = gold_roll(&mut self.rng, self.depth);
                let gold = self.maker().gold(coins);
                self.world.level.add_item(at, gold);
            }
            Thing::Treasure => {
                if let Some((floor, treasure)) =
                    Rect::enclosing(zone.iter().copied()).zip(self.rules.treasure_room)
                {
                    self.fill_with_treasure(floor.grown(1, 1), treasure);
                }
            }
            Thing::Trap => self.set_trap(at, self.rules.traps.kinds),
            Thing::Boulder => _ = self.world.level.works.boulders.insert(at),
        }
    }

    fn place_named(&mut self, name: &str, at: Pos) -> Option<CreatureId> {
        let species = self.world.rules.monsters.named(name)?;
        let species = self.maker().promoted(species);
        let depth = self.depth;
        let monster = self.maker().monster(species, depth, at, Birth::Placed);
        Some(self.add_with_loot(monster))
    }

    pub(super) fn place_find(&mut self, at: Pos, finds: &[Find]) {
        if let Some(item) = self.rng.pick(finds).and_then(|find| self.maker().find(&find)) {
            self.world.level.add_item(at, item);
        }
    }
}
