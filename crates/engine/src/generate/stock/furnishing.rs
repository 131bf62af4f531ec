//! Puts on a level what its template or its sort of level lists.

use super::Stocker;
use super::by_site::is_inside_doorway;
use crate::generate::layout::Zones;
use crate::generate::{Birth, gold_roll};
use crate::prelude::*;

const TRIES: i32 = 500;

impl Stocker<'_> {
    pub(super) fn furnish(&mut self, furnishing: &Furnishing, zones: &Zones) {
        let piece = furnishing.piece;
        let level = &self.world.level;
        let cells = match piece {
            Piece::Swimmer(_, margin) => {
                let is = |terrain, at| level.terrain(at) == terrain;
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
            if let Some(at) = self.spot_for(piece, &cells) {
                self.place(piece, at, &cells);
            }
        }
    }

    fn spot_for(&mut self, piece: Piece, cells: &[Pos]) -> Option<Pos> {
        let world = &*self.world;
        let suits = |&at: &Pos| match piece {
            Piece::Swimmer(..) => !world.level.is_occupied(at),
            Piece::Trap if is_inside_doorway(world, at) => false,
            _ => world.level.suits(at, Level::BARE | Avoid::HiddenTraps | Avoid::Monsters),
        };
        (0..TRIES).map_while(|_| self.rng.pick(cells)).find(suits)
    }

    fn place(&mut self, piece: Piece, at: Pos, zone: &[Pos]) {
        match piece {
            Piece::Monster(names) => {
                let name = self.rng.pick(names).unwrap_or_default();
                self.place_named(name, at);
            }
            Piece::Swimmer(name, _) => {
                self.place_named(name, at);
            }
            Piece::Peaceful(name) => {
                if let Some(id) = self.place_named(name, at) {
                    self.world[id].pacify();
                }
            }
            Piece::AnyMonster => self.place_monster(at, self.depth, None),
            Piece::Item(items) => self.place_one_of(at, items),
            Piece::AnyOf(class) => {
                let item = self.spawner().random_of(class);
                self.world.level.add_item(at, item);
            }
            Piece::AnyItem => self.place_item(Some(at)),
            Piece::Gold => {
                let coins = gold_roll(&mut self.rng, self.depth);
                let gold = self.spawner().gold(coins);
                self.world.level.add_item(at, gold);
            }
            Piece::Treasure => {
                if let Some((floor, treasure)) =
                    Rect::enclosing(zone.iter().copied()).zip(self.rules.treasure_room)
                {
                    self.fill_with_treasure(floor.grown(1, 1), treasure);
                }
            }
            Piece::Trap => self.set_trap(at, self.rules.traps.kinds),
            Piece::Boulder => {
                self.world.level.features.boulders.insert(at);
            }
        }
    }

    fn place_named(&mut self, name: &str, at: Pos) -> Option<CreatureId> {
        let species = self.world.rules.monsters.named(name)?;
        let species = self.spawner().promoted(species);
        let depth = self.depth;
        let monster = self.spawner().monster(species, depth, at, Birth::Placed);
        Some(self.add_with_loot(monster))
    }

    pub(super) fn place_one_of(&mut self, at: Pos, items: &[FixedItem]) {
        if let Some(item) = self.rng.pick(items).and_then(|fixed| self.spawner().fixed_item(&fixed))
        {
            self.world.level.add_item(at, item);
        }
    }
}
