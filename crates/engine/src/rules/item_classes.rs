//! The classes of item, and where items are used.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};

/// A class of item. Each has its own glyph and its own table of kinds.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum ItemClass {
    Potion,
    Scroll,
    Food,
    Weapon,
    Armor,
    Ring,
    /// A wand or staff, which is zapped.
    Stick,
    /// The Amulet of Yendor, or something like it.
    Amulet,
    Gold,
    /// Miscellaneous magic, which is worn or used.
    Misc,
    /// One of a kind, taken from its owner, and never let go.
    Artifact,
    Tool,
    /// A stone that works from the pack.
    Gem,
}

impl ItemClass {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Potion => "potion",
            Self::Scroll => "scroll",
            Self::Food => "food",
            Self::Weapon => "weapon",
            Self::Armor => "armor",
            Self::Ring => "ring",
            Self::Stick => "stick",
            Self::Amulet => "amulet",
            Self::Gold => "gold",
            Self::Misc => "misc",
            Self::Artifact => "artifact",
            Self::Tool => "tool",
            Self::Gem => "gem",
        }
    }

    /// Whether its kinds go by their appearance until they are learnt.
    pub const fn is_disguised(self) -> bool {
        use ItemClass::{Artifact, Misc, Potion, Ring, Scroll, Stick};
        matches!(self, Potion | Scroll | Ring | Stick | Misc | Artifact)
    }
}

/// Where an item is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// Wielded.
    Hand,
    /// Worn as armor.
    Body,
    /// Worn as a ring. Fingers count from 0, the left hand's first.
    Finger(u8),
    /// A cloak or robe.
    Shoulders,
    Arms,
    Gloves,
    Feet,
    Neck,
    /// An amulet.
    Chest,
}

impl Slot {
    /// The other slots that must be empty before this one is filled.
    pub const fn rivals(self) -> &'static [Self] {
        match self {
            Self::Body => &[Self::Shoulders, Self::Arms],
            Self::Shoulders | Self::Arms => &[Self::Body],
            Self::Finger(_) => &[Self::Gloves],
            _ => &[],
        }
    }
}
