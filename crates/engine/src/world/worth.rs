//! What items are worth.

use super::{Item, World};
use crate::rules::{ItemClass, Pricing};

impl World {
    /// What an entry fetches in the winner's sale, or in trade.
    pub fn worth(&self, item: &Item) -> i64 {
        let kind = self.kind_of(item);
        let [worth, count, plus, charges, armor] =
            [kind.worth, item.count, item.plus, item.charges, kind.armor.armor_class]
                .map(i64::from);
        let pluses = i64::from(item.hit_plus + item.damage_plus);
        let halved_unless = |known: bool, price: i64| if known { price } else { price / 2 };
        match self.rules.items.pricing {
            Pricing::Appraised => match item.class() {
                ItemClass::Weapon => worth * (count + 3 * pluses),
                ItemClass::Armor => worth + 100 * (9 - (armor - plus)) + 10 * plus,
                ItemClass::Ring if kind.quality.graded && plus <= 0 => {
                    halved_unless(item.known.details, 10)
                }
                ItemClass::Ring => {
                    let stone = self.lore.of(item.kind).map_or(0, |lore| lore.stone_worth);
                    halved_unless(item.known.details, worth + i64::from(stone) + 100 * plus)
                }
                ItemClass::Stick => halved_unless(item.known.details, worth + 20 * charges),
                _ => halved_unless(self.lore.knows(item.kind), worth * count),
            }
            .max(0),
            Pricing::Traded => {
                let points = match item.class() {
                    ItemClass::Weapon => pluses,
                    ItemClass::Stick => charges,
                    ItemClass::Misc => plus + charges + item.contents.len() as i64,
                    _ => plus,
                };
                let quest = if self.dungeon.quest == Some(item.kind) { 10 } else { 1 };
                let pieces = if item.stacks(self.rules) { count } else { 1 };
                let mut price = (worth + i64::from(kind.point_worth) * points) * quest * pieces;
                for (applies, times, over) in
                    [(item.rustproof, 3, 1), (item.blessed, 3, 2), (item.cursed, 1, 2)]
                {
                    if applies {
                        price = price * times / over;
                    }
                }
                price.max(0)
            }
            Pricing::Multiplied => match item.class() {
                ItemClass::Weapon => worth * (1 + 10 * pluses) * count,
                ItemClass::Armor => worth * (1 + 10 * plus),
                ItemClass::Ring if kind.quality.graded && plus < 0 => 50,
                ItemClass::Ring if kind.quality.graded => worth + 20 * plus,
                ItemClass::Stick => worth + 20 * charges,
                _ => worth * count,
            },
        }
    }
}
