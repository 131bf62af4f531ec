//! Things as the hero knows them, shared by events and the view.

use arrayvec::ArrayString;
use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use crate::rules::{ItemClass, KindId, SpeciesId, StickForm};

/// A creature as the hero would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The hero.
    Hero,
    /// A monster, as the species that it seems to be.
    Monster(SpeciesId),
    /// A monster that he can neither see nor detect.
    Unseen,
}

/// Where an item is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// Wielded.
    Hand,
    /// Worn as armour.
    Body,
    /// Worn as a ring. Fingers count from 0, the left hand's first.
    Finger(u8),
}

/// How hungry the hero is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hunger {
    /// Not at all.
    Fed,
    /// He should eat.
    Hungry,
    /// He must eat.
    Weak,
    /// He has fainted for want of food.
    Faint,
}

/// What every item of one kind looks like in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Appearance {
    pub(crate) words: ArrayString<{ Appearance::LIMIT }>,
    pub(crate) form: Option<StickForm>,
}

impl Appearance {
    pub(crate) const LIMIT: usize = 40;

    /// A potion's colour, a scroll's title, a ring's stone or a stick's material.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// A stick's shape.
    pub const fn form(&self) -> Option<StickForm> {
        self.form
    }
}

/// An item, as far as the hero knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemView {
    /// Its pack letter, if it is carried.
    pub letter: Option<char>,
    /// Its class.
    pub class: ItemClass,
    /// The number of pieces, or of coins.
    pub count: i32,
    /// Its kind, once that is known.
    pub kind: Option<KindId>,
    /// Its appearance, if its class has them.
    pub appearance: Option<Appearance>,
    /// The nickname of its kind, or its own label.
    pub called: Option<String>,
    /// Its own figures, once they are known.
    pub details: Option<Details>,
    /// Where it is in use.
    pub slot: Option<Slot>,
    /// Whether the hero has found that he cannot let go of it.
    pub known_cursed: bool,
}

/// The figures of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Details {
    /// A weapon's pluses.
    Weapon {
        /// To hit.
        to_hit: i32,
        /// To damage.
        damage: i32,
    },
    /// A suit's enchantment and what it comes to.
    Armor {
        /// How much better it is than a plain suit.
        plus: i32,
        /// Its armour class. Lower is better.
        armor_class: i32,
    },
    /// The bonus of a ring that has one.
    Bonus(i32),
    /// A stick's charges.
    Charges(i32),
}

/// One mark of a moment's detection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glimpse {
    /// Something magical.
    Magic,
    /// An item of this class.
    Item(ItemClass),
    /// A monster, truly.
    Monster(SpeciesId),
}

/// What the game must be told before it can go on. [`Command::Answer`](super::Command::Answer)
/// tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Which item of the pack to identify.
    Identify {
        /// The classes to offer.
        offered: EnumSet<ItemClass>,
        /// The classes that will do.
        accepted: EnumSet<ItemClass>,
        /// Whether the hero may decline, wasting the scroll.
        optional: bool,
    },
    /// Which species to wipe out, by its letter in either case. Declining wastes the scroll.
    Genocide,
}

/// What killed the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// A monster.
    Monster(SpeciesId),
    /// An arrow trap.
    Arrow,
    /// A dart trap.
    Dart,
    /// His own bolt.
    Bolt,
    /// Hunger.
    Starvation,
    /// Being frozen too long.
    Hypothermia,
}

impl Cause {
    /// Its name, without an article.
    pub fn name(self, rules: &crate::rules::Ruleset) -> &'static str {
        match self {
            Self::Monster(species) => rules.species(species).name,
            Self::Arrow => "arrow",
            Self::Dart => "dart",
            Self::Bolt => "bolt",
            Self::Starvation => "starvation",
            Self::Hypothermia => "hypothermia",
        }
    }

    /// Whether its name wants "a" or "an".
    pub const fn takes_article(self) -> bool {
        !matches!(self, Self::Starvation | Self::Hypothermia)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// The hero died.
    Died(Cause),
    /// The player gave up.
    Quit,
    /// The hero climbed out with the Amulet.
    Won,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// How it ended.
    pub fate: Fate,
    /// The gold, less a tenth at death, plus the sale for a winner.
    pub score: i64,
    /// Where it ended; for a winner, the greatest depth reached.
    pub depth: i32,
    /// Whether the hero had the Amulet.
    pub with_amulet: bool,
}
