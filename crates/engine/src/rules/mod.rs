//! The vocabulary in which a rule set is written.
//!
//! A [`Ruleset`] is plain data. Write a new one as a struct update of its nearest neighbour
//! (`Ruleset { name: "mine", ..NEIGHBOUR }`): releases add fields, and an update keeps compiling.

mod abilities;
mod arms;
mod classes;
mod conditions;
mod effects;
mod geography;
mod hero;
mod items;
mod kinds;
mod levels;
mod monsters;
mod play;
mod sensations;
mod terrain;
mod zaps;

pub use abilities::{Ability, FreezeLimit, GoldDrop, PowerRules};
pub use arms::{Armory, Relic, RelicPower, Rider};
pub use classes::{Art, Attribute, Class, ClassId, ClassRules, Healing, Skill, Talent};
pub use conditions::{Again, Condition, Slumber};
pub use effects::{Effect, Element, Missile, Power, Purpose, Reveal, Sought};
pub use geography::{
    Branch, FixedItem, Furnishing, Geography, Landmark, PetRules, Piece, Site, Template,
};
pub use hero::{
    Extra, HeroRules, HungerRules, KitItem, Strength, StrengthScale, Upset, WizardRules,
};
pub use items::{
    AmuletRule, Enchantments, Form, ItemClass, ItemRules, KindId, Lettering, Looks, Pricing, Slot,
    StickForm,
};
pub use kinds::{Boon, Due, Grades, ItemKind, Tool, Upkeep, Varies};
pub use levels::{
    Avoid, Corridors, FloorPlan, LevelRules, Place, Placement, PostRules, Stock, Stocking,
    TrapKind, TrapRules, TreasureRoom,
};
pub use monsters::{
    Chase, Guise, MonsterRules, Remains, Roster, Species, SpeciesId, Stirring, Waking,
};
pub use play::{
    BoltRules, Clock, CombatRules, Diagonals, Leaving, Phase, Save, SaveTable, SearchRules,
    SightRules, Stumble, Threat, TimeRules,
};
pub use sensations::Sensation;
pub use terrain::{Fixture, Terrain, Wall};
pub use zaps::Zap;

/// Everything that makes one game of the family differ from another.
#[derive(Clone, Copy, Debug)]
pub struct Ruleset {
    /// The stable name by which saves refer to these rules.
    pub name: &'static str,
    /// How the hero starts and grows.
    pub hero: HeroRules,
    /// The character classes, if there are any. With them come the six attributes,
    /// encumbrance, the arts, a start in a trading post, and the tables by which heroes and
    /// monsters hit, save and heal.
    pub classes: Option<ClassRules>,
    /// The order and cost of things.
    pub time: TimeRules,
    /// Food and its lack.
    pub hunger: HungerRules,
    /// How levels are made.
    pub levels: LevelRules,
    /// What the hero sees and keeps on the map.
    pub sight: SightRules,
    /// Finding what is hidden.
    pub search: SearchRules,
    /// Blows, bolts and confusion.
    pub combat: CombatRules,
    /// The bestiary and its behaviour.
    pub monsters: MonsterRules,
    /// Pets, if the hero starts with one.
    pub pets: Option<PetRules>,
    /// Items and the pack.
    pub items: ItemRules,
    /// Wizard mode.
    pub wizard: WizardRules,
}

impl Ruleset {
    /// The lie of the dungeon, if its levels last and branch.
    pub const fn geography(&self) -> Option<&'static Geography> {
        match self.levels.stocking {
            Stocking::BySite(geography) => Some(geography),
            _ => None,
        }
    }

    /// The table entry of a species.
    pub fn species(&self, id: SpeciesId) -> &'static Species {
        &self.monsters.species[id.index()]
    }

    /// The table entry of a kind of item.
    pub fn kind(&self, id: KindId) -> &'static ItemKind {
        &self.items.kinds(id.class())[id.index()]
    }
}

/// `==` for names, while tables are built at compile time.
const fn same_name(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

/// Gives a table entry one builder method for each field, and a way to be found by name.
macro_rules! table_entry {
    ($entry:ident { $($field:ident: $type:ty),* $(,)? }) => {
        impl $entry {
            /// The entry of `table` with this name, to reuse or change in another table.
            ///
            /// # Panics
            /// If there is none, which in a constant is a compile error.
            pub const fn from_table(table: &[Self], name: &str) -> Self {
                table[Self::place_in(table, name)]
            }

            /// Where in `table` the entry with this name is.
            ///
            /// # Panics
            /// If there is none, which in a constant is a compile error.
            pub const fn place_in(table: &[Self], name: &str) -> usize {
                let mut place = 0;
                while !super::same_name(table[place].name, name) {
                    place += 1;
                    assert!(place < table.len(), "the table has no entry of that name");
                }
                place
            }

            $(
                #[doc = concat!("Sets `", stringify!($field), "`.")]
                #[must_use]
                pub const fn $field(self, $field: $type) -> Self {
                    Self { $field, ..self }
                }
            )*
        }
    };
}
use table_entry;
