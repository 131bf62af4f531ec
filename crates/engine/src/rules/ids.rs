//! Places in the tables of a rule set.

use serde::{Deserialize, Serialize};

use super::ItemClass;

/// A species, by its place in its rule set's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SpeciesId(pub(crate) u8);

impl SpeciesId {
    /// Its place in [`MonsterRules::species`](super::MonsterRules::species).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of item, by its class and its place in that class's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KindId(pub(crate) ItemClass, pub(crate) u8);

impl Default for KindId {
    fn default() -> Self {
        Self::GOLD
    }
}

impl KindId {
    /// The Amulet of Yendor.
    pub const AMULET: Self = Self(ItemClass::Amulet, 0);
    /// Gold.
    pub const GOLD: Self = Self(ItemClass::Gold, 0);

    /// Its class.
    pub const fn class(self) -> ItemClass {
        self.0
    }

    /// Its place in [`ItemRules::kinds`](super::ItemRules::kinds).
    pub const fn index(self) -> usize {
        self.1 as usize
    }
}

/// A class, by its place in [`ClassRules::classes`](super::ClassRules::classes).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassId(pub(crate) u8);

impl ClassId {
    /// Its place in [`ClassRules::classes`](super::ClassRules::classes).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
