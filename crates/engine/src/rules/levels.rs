//! How levels are made.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use crate::base::Chance;

/// How levels are made.
#[derive(Clone, Copy, Debug)]
pub struct LevelRules {
    /// The Amulet lies on every level from this depth down.
    pub amulet_depth: i32,
    /// The chance that a dark room is a maze instead.
    pub maze: Chance,
    /// The chance that a corridor cell is hidden, where depth allows secrets.
    pub hidden_corridor: Chance,
    /// The chance that a door is secret, where depth allows secrets.
    pub secret_door: Chance,
    /// How many tries a level has at a random item.
    pub item_tries: i32,
    /// The chance of each try.
    pub item: Chance,
    /// Treasure rooms, if there are any.
    pub treasure_room: Option<TreasureRoom>,
    /// Whether monsters carry loot only at the greatest depth reached.
    pub loot_only_at_frontier: bool,
    /// The kinds of trap, all equally likely.
    pub traps: &'static [TrapKind],
    /// The kind of weapon that an arrow trap shoots.
    pub trap_arrow: &'static str,
    /// Whether a saving throw spares the hero a poison dart's weakening.
    pub dart_allows_save: bool,
    /// Whether teleporting frees the hero from a bear trap.
    pub teleport_escapes_trap: bool,
    /// Whether climbing without the Amulet is refused with a reason, or as if there were no stairs.
    pub explains_barred_stairs: bool,
    /// Where a room's own monster starts.
    pub monster_spot: Placement,
    /// Where items start.
    pub item_spot: Placement,
    /// Where the Amulet starts.
    pub amulet_spot: Placement,
    /// Where traps are set. One that lands on another replaces it.
    pub trap_spot: Placement,
    /// Where the stairs are. They replace a trap.
    pub stairs_spot: Placement,
    /// Where the hero arrives.
    pub arrival_spot: Placement,
    /// Where teleporting takes the hero.
    pub teleport_spot: Placement,
    /// Where missiles and loot land.
    pub landing_spot: Placement,
}

/// A room crowded with items and with mean monsters from one level deeper.
#[derive(Clone, Copy, Debug)]
pub struct TreasureRoom {
    /// The chance that a level has one.
    pub chance: Chance,
    /// The tries that each item has at a free cell.
    pub item_tries: i32,
    /// The tries that each monster has at a free cell.
    pub monster_tries: i32,
}

/// A kind of open cell, told by what it must not hold.
pub type Placement = EnumSet<Avoid>;

/// Something that makes a cell unsuitable.
#[derive(Debug, EnumSetType)]
#[non_exhaustive]
pub enum Avoid {
    /// A doorway.
    Doors,
    /// Any item.
    Items,
    /// The stairs.
    Stairs,
    /// A trap that the hero has found.
    KnownTraps,
    /// A trap that he has not.
    HiddenTraps,
    /// Any monster.
    Monsters,
    /// The hero.
    Hero,
}

/// A kind of trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TrapKind {
    /// Down one level.
    Trapdoor,
    /// Shoots an arrow.
    Arrow,
    /// Costs five turns.
    SleepingGas,
    /// Costs three steps.
    Bear,
    /// Teleports.
    Teleport,
    /// Shoots a dart that weakens.
    Dart,
    /// Rusts armour.
    Rust,
    /// Only an odd sensation.
    Mysterious,
}

impl TrapKind {
    /// Its name, without an article.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Trapdoor => "trapdoor",
            Self::Arrow => "arrow trap",
            Self::SleepingGas => "sleeping gas trap",
            Self::Bear => "bear trap",
            Self::Teleport => "teleport trap",
            Self::Dart => "poison dart trap",
            Self::Rust => "rust trap",
            Self::Mysterious => "mysterious trap",
        }
    }
}
