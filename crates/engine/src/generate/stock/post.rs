//! The wares of a trading post.

use super::Stocker;
use crate::prelude::*;

impl Stocker<'_> {
    /// The wares stand in rows by class, with the way on beside the hero.
    pub(super) fn stock_post(&mut self) {
        let floor = self.world.level.rooms[0].bounds.interior();
        let stairs = Pos::new(floor.min.x(), floor.max.y());
        self.world.level.edit(stairs).fixture = Some(Fixture::Stairs);
        self.world.hero.body.at = stairs.step(Direction::East);

        let Some(posts) = self.rules.posts() else { return };
        if self.world.lacks_class() {
            return;
        }
        let mut wares = if self.world.at_outset() {
            self.starting_wares(posts.starting_stock)
        } else {
            (0..self.rng.roll(posts.wares)).map(|_| self.random_item()).collect()
        };
        wares.sort_by_key(Item::class);
        let on_shelf =
            |at: &Pos| (at.x() - floor.min.x()) % 2 == 1 && (at.y() - floor.min.y()) % 2 == 0;
        for (at, mut ware) in floor.cells().filter(on_shelf).zip(wares) {
            ware.known.examined = true;
            self.world.level.add_item(at, ware);
        }
    }

    fn starting_wares(&mut self, shelves: &[Stock]) -> Vec<Item> {
        let items = &self.world.rules.items;
        let mut wares = Vec::new();
        for (kind, _) in items.all(ItemClass::Weapon) {
            let mut weapon = self.ware(kind, 0);
            weapon.hit_plus = self.rng.below(2);
            weapon.damage_plus = self.rng.between(1, 2);
            wares.push(Item { blessed: true, ..weapon });
        }
        wares.extend(items.all(ItemClass::Armor).map(|(kind, _)| self.ware(kind, 0)));

        let mut specialty = self.world.class().and_then(|class| class.specialty);
        for shelf in shelves {
            for _ in 0..self.rng.amount(shelf.count) {
                let Some((name, bonus)) = self.rng.pick(shelf.kinds) else { continue };
                let instead = specialty.take_if(|&mut (class, _)| class == shelf.class);
                if let Some(kind) = items.named(shelf.class, instead.map_or(name, |(_, name)| name))
                {
                    let bonus = self.rng.amount(bonus);
                    wares.push(self.ware(kind, bonus));
                }
            }
        }
        wares
    }

    fn ware(&mut self, kind: KindId, bonus: i32) -> Item {
        let appraises = |talent| self.world.has_talent(HERO, talent);
        let shown = match kind.class() {
            ItemClass::Weapon | ItemClass::Armor => true,
            ItemClass::Stick => appraises(Talent::AppraisesSticks),
            ItemClass::Ring => appraises(Talent::AppraisesRings),
            _ => false,
        };
        let mut ware = self.spawner().bundle(kind);
        ware.plus = bonus;
        ware.blessed = bonus >= 2;
        ware.known.details = shown;
        ware
    }
}
