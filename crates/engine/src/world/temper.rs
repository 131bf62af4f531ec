//! How a monster feels about the hero, and about its food.

use serde::{Deserialize, Serialize};

use super::{Creature, Essence, Item, World};
use crate::rules::{Condition, ItemClass, Species};

/// The rounds for which a corpse lasts, and for how many of them it is fresh.
pub const CORPSE_ROUNDS: u64 = 250;
const FRESH_ROUNDS: u64 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Temper {
    pub tameness: u8,
    /// Whether the hero has ever hurt it.
    pub wronged: bool,
    /// A pet's rounds of food in hand, or less than 0 for those that it has gone without.
    pub food: i16,
    /// The rounds left of its meal.
    pub meal: u8,
    /// The maximum hit points that starving has taken.
    pub wasted: u8,
    /// The moves for which it has waited with no way to its target.
    pub waited: u8,
}

impl Creature {
    pub fn is_tame(&self) -> bool {
        self.is(Condition::Tame)
    }

    /// Whether it is a pet or peaceful.
    pub fn is_friendly(&self) -> bool {
        !self.conditions.active().is_disjoint(Condition::Tame | Condition::Peaceful)
    }

    /// Makes it a pet that has been fed lately.
    pub fn tame(&mut self) {
        self.conditions.end(Condition::Peaceful);
        self.conditions.end(Condition::Held);
        self.conditions.begin(Condition::Tame);
        self.awake = true;
        self.temper.tameness = 10;
        self.temper.food = 1000;
    }

    pub fn pacify(&mut self) {
        self.conditions.begin(Condition::Peaceful);
        self.awake = true;
    }

    /// Ends its friendship, and any wasting that came of being a pet.
    pub fn estrange(&mut self) {
        self.conditions.end(Condition::Tame);
        self.conditions.end(Condition::Peaceful);
        self.max_hp += i32::from(self.temper.wasted);
        self.temper = Temper { wronged: self.temper.wronged, ..Temper::default() };
    }
}

impl Item {
    pub fn is_corpse(&self) -> bool {
        matches!(self.essence, Some(Essence::Corpse(_)))
    }

    pub fn is_tainted(&self, round: u64) -> bool {
        self.is_corpse()
            && self.due.is_some_and(|gone| round + CORPSE_ROUNDS >= gone + FRESH_ROUNDS)
    }
}

impl World {
    /// The monster that an item is the corpse of.
    pub fn corpse_of(&self, item: &Item) -> Option<&'static Species> {
        match item.essence? {
            Essence::Corpse(species) => species.map(|species| self.rules.species(species)),
            _ => None,
        }
    }

    /// Whether eating it may make the eater ill.
    pub fn is_unwholesome(&self, item: &Item) -> bool {
        item.is_tainted(self.round) || self.corpse_of(item).is_some_and(|it| it.remains.poisonous)
    }

    /// What one piece is worth as food; none if it cannot be eaten.
    pub fn food_value(&self, item: &Item) -> Option<i32> {
        let meal = self.rules.hunger.meal;
        if item.is_corpse() {
            return self.corpse_of(item).map(|it| (50 + 25 * it.level).min(400));
        }
        let value = self.kind_of(item).nourishment.unwrap_or((meal.min() + meal.max()) / 2);
        (item.class() == ItemClass::Food).then_some(value)
    }
}
