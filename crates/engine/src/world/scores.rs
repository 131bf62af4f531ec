//! A creature's six attributes and its class, as they stand with everything that it wears.

use super::{CreatureId, World};
use crate::rules::{Attribute, Class, ItemProperty, Talent};

impl World {
    /// The hero's class, if the rules have classes and he has chosen one.
    pub fn class(&self) -> Option<&'static Class> {
        Some(&self.rules.classes.as_ref()?.classes[self.hero.progress.class?.index()])
    }

    /// Whether a creature's class has a talent. Monsters have no class.
    pub fn has_talent(&self, id: CreatureId, talent: Talent) -> bool {
        id == CreatureId::HERO && self.class().is_some_and(|class| class.talents.contains(talent))
    }

    /// A score with rings, but without gauntlets.
    pub fn ringed_score(&self, id: CreatureId, attribute: Attribute) -> i32 {
        let ring = match attribute {
            Attribute::Intelligence => Some(ItemProperty::Intelligence),
            Attribute::Strength => Some(ItemProperty::Strength),
            Attribute::Wisdom => Some(ItemProperty::Wisdom),
            Attribute::Dexterity => Some(ItemProperty::Dexterity),
            Attribute::Constitution | Attribute::Charisma => None,
        };
        let creature = &self[id];
        creature.attributes.get(attribute)
            + ring.map_or(0, |property| creature.pack.bonus(self.rules, property))
    }

    /// A score in effect.
    pub fn score(&self, id: CreatureId, attribute: Attribute) -> i32 {
        let fixing = match attribute {
            Attribute::Strength => ItemProperty::FixedStrength,
            Attribute::Dexterity => ItemProperty::FixedDexterity,
            _ => return self.ringed_score(id, attribute),
        };
        match self[id].pack.granting(self.rules, fixing).next() {
            Some(gauntlets) if gauntlets.cursed => 3,
            Some(_) => 18,
            None => self.ringed_score(id, attribute),
        }
    }

    /// What strength adds to the roll to hit.
    pub fn strength_to_hit(&self, id: CreatureId) -> i32 {
        to_hit_by_strength(self.score(id, Attribute::Strength))
    }

    /// What strength adds to damage.
    pub fn strength_damage(&self, id: CreatureId) -> i32 {
        damage_by_strength(self.score(id, Attribute::Strength))
    }

    /// What dexterity adds to the roll to hit, and takes off penalties of pace.
    pub fn dexterity_to_hit(&self, id: CreatureId) -> i32 {
        to_hit_by_dexterity(self.score(id, Attribute::Dexterity))
    }
}

pub const fn to_hit_by_strength(strength: i32) -> i32 {
    (strength - 10) / 3
}

pub const fn damage_by_strength(strength: i32) -> i32 {
    (strength - 9) / 2
}

pub const fn to_hit_by_dexterity(dexterity: i32) -> i32 {
    (dexterity - if dexterity > 10 { 13 } else { 10 }) / 3
}

/// What it takes off armor class.
pub const fn armor_by_dexterity(dexterity: i32) -> i32 {
    (dexterity - 10) / 2
}
