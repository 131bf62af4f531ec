//! Corpses, and what things are worth as food.

use super::{Item, ItemPayload, World};
use crate::rules::{ItemClass, Species};

/// The rounds for which a corpse lasts, and for how many of them it is fresh.
pub const CORPSE_ROUNDS: u64 = 250;
pub const FRESH_ROUNDS: u64 = 50;

impl Item {
    pub fn is_corpse(&self) -> bool {
        matches!(self.payload, Some(ItemPayload::Corpse(_)))
    }

    pub fn is_tainted(&self, round: u64) -> bool {
        self.is_corpse()
            && self.due.is_some_and(|gone| round + CORPSE_ROUNDS >= gone + FRESH_ROUNDS)
    }
}

impl World {
    /// The monster that an item is the corpse of.
    pub fn corpse_of(&self, item: &Item) -> Option<&'static Species> {
        match item.payload? {
            ItemPayload::Corpse(species) => species.map(|species| self.rules.species(species)),
            _ => None,
        }
    }

    /// Whether eating it may make the eater ill.
    pub fn is_unwholesome(&self, item: &Item) -> bool {
        item.is_tainted(self.round) || self.corpse_of(item).is_some_and(|it| it.corpse.poisonous)
    }

    /// What one piece is worth as food; none if it cannot be eaten.
    pub fn food_value(&self, item: &Item) -> Option<i32> {
        let meal = self.rules.hunger.meal;
        if item.is_corpse() {
            return self.corpse_of(item).map(|it| (50 + 25 * it.level).min(400));
        }
        let value = self.kind_of(item).food.nourishment.unwrap_or((meal.min() + meal.max()) / 2);
        (item.class() == ItemClass::Food).then_some(value)
    }
}
