//! What sets heroes apart: attributes, talents and schools of magic.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};

/// One of a creature's six scores, in the order in which points are allocated.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
pub enum Attribute {
    Intelligence,
    Strength,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
}

impl Attribute {
    /// All six, in the order of allocation.
    pub const ALL: [Self; 6] = {
        use Attribute::*;
        [Intelligence, Strength, Wisdom, Dexterity, Constitution, Charisma]
    };

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["intelligence", "strength", "wisdom", "dexterity", "constitution", "charisma"]
            [self as usize]
    }
}

/// Something that a class can do, or must.
#[derive(Debug, EnumSetType)]
pub enum Talent {
    /// Wears leather and studded leather.
    LightArmor,
    AnyArmor,
    TwoHandedSword,
    BastardSword,
    TurnsUndead,
    /// Turns undead from level 5, as if four levels lower.
    TurnsUndeadLate,
    /// Does multiplied damage to a helpless monster.
    Backstabs,
    /// May kill a helpless monster outright.
    Assassinates,
    /// Coats a weapon with poison.
    Poisons,
    Steals,
    /// Is better at stealing and at setting traps.
    NimbleFingers,
    SetsTraps,
    /// Senses gold at will.
    SensesGold,
    /// Senses gold on arriving at each level.
    NoticesGold,
    /// Notices traps without searching.
    SpotsTraps,
    /// Wakes fewer sleepers and draws fewer wanderers.
    Quiet,
    /// Takes no disease, infestation or rot from monsters.
    Healthy,
    /// Fights, dodges and strides by level, and is unmoved by haste and slowness.
    MartialArts,
    /// Must not kill the peaceful or the charmed.
    Conduct,
    /// Can tell the charges of the sticks in the starting post.
    AppraisesSticks,
    /// Can tell the values of the rings in the starting post.
    AppraisesRings,
    /// On winning, is given a monastery rather than a guild.
    Cloistered,
}

/// A school of magic, with its own list and its own energy.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
pub enum MagicSchool {
    /// Cast by intelligence.
    Spell,
    /// Prayed by wisdom.
    Prayer,
    /// Chanted by wisdom.
    Chant,
}

impl MagicSchool {
    /// Every school.
    pub const ALL: [Self; 3] = [Self::Spell, Self::Prayer, Self::Chant];
}
