//! What a price gives away.

use super::{View, Ware};
use crate::actions;
use crate::prelude::*;

/// No ware has more pluses or charges than this.
const MOST_POINTS: i32 = 30;

impl View<'_> {
    /// A ware as the plainest sound item that would be offered here at its price. There is none if
    /// it must be cursed, or if he does not know its kind.
    pub fn as_priced(self, ware: &Ware) -> Option<ItemView> {
        let world = self.world;
        let kind = ware.item.kind?;
        let price_of = |item: &Item| match self.place() {
            Place::Post => i64::from(actions::asking_price(world, item)),
            _ => world.worth(item),
        };
        if ware.item.details.is_some() {
            return Some(ware.item.clone());
        }
        let mut item = Item::like(&ware.item, kind, 0);
        for points in 0..=MOST_POINTS {
            match kind.class() {
                ItemClass::Weapon => {
                    item.hit_plus = points / 2;
                    item.damage_plus = points - item.hit_plus;
                }
                ItemClass::Stick => item.charges = points,
                _ => item.plus = points,
            }
            for blessed in [false, true] {
                item.blessed = blessed;
                if price_of(&item) == i64::from(ware.price) {
                    let seen = world.lore.reveal(self.rules(), &item);
                    return Some(ItemView { letter: ware.item.letter, ..seen });
                }
            }
        }
        None
    }
}
