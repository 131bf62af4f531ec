//! How levels are made.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Geography, ItemClass};
use crate::base::{Amount, Chance, Dice};

/// How levels are made.
#[derive(Clone, Copy, Debug)]
pub struct LevelRules {
    /// The Amulet lies on every level from this depth down.
    pub amulet_depth: i32,
    /// The grid of rooms and the corridors between them.
    pub plan: FloorPlan,
    /// How a level is filled.
    pub stocking: Stocking,
    /// Trading posts, if there are any. The game then starts in one, above the dungeon.
    pub posts: Option<PostRules>,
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
    /// The traps.
    pub traps: TrapRules,
    /// Whether a step opens a door, pushes a boulder and asks before a known pit or hole.
    pub has_obstacles: bool,
    /// Whether the hero can climb only with the Amulet, where levels do not last. Otherwise the
    /// stairs of level 1 lead outdoors.
    pub climbing_needs_amulet: bool,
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

/// The 3×3 grid of rooms and the corridors between them.
#[derive(Clone, Copy, Debug)]
pub struct FloorPlan {
    /// The top left cell of the first sector.
    pub origin: (i32, i32),
    /// The rows of each sector.
    pub sector_height: i32,
    /// The shape of corridors.
    pub corridors: Corridors,
}

/// The shape of corridors, and of the tree that they make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Corridors {
    /// One square jog each. The tree branches out from each sector in turn.
    Square,
    /// Diagonal stretches and a jog. The tree wanders from sector to sector.
    Slanting,
}

/// How a level is filled, and how the game is won.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Stocking {
    /// By depth alone. The Amulet lies deep down, and only with it can the hero climb; the levels
    /// of the climb are bare.
    ByDepth,
    /// By depth or by the time gone, whichever is worse. The stairs always go both ways, but only
    /// a new depth has items. The hero must take one artifact from its owner.
    ByDanger {
        /// The rounds that count as one level of depth.
        rounds_per_level: u64,
        /// The depth of the dungeon.
        bottom: Amount,
    },
    /// By depth, but each level is made once and lasts. The stairs go both ways, and the dungeon
    /// branches.
    BySite(&'static Geography),
}

/// What sort of level the hero is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Place {
    /// Rooms and corridors on a 3×3 grid. In a branching dungeon, only the Rogue level is so.
    #[default]
    Dungeon,
    /// One great maze, reached by falling.
    Maze,
    /// A trading post. The one at depth 0 is where the game starts.
    Post,
    /// The wilderness above the dungeon.
    Outdoors,
    /// Rooms placed freely, with doors that shut.
    Chambers,
    /// The caves of the Mines.
    Caves,
    /// Chambers round the hall of the Oracle.
    Oracle,
    /// One great room.
    GreatHall,
    /// A camp in the Mines.
    Camp,
    /// The bottom of the Mines.
    Galleries,
    /// Medusa's island.
    Island,
    /// Where the Amulet lies.
    Vault,
    /// A level of Sokoban.
    Puzzle,
}

impl Place {
    /// Whether the hero sees along lines, rather than room by room.
    pub const fn has_line_of_sight(self) -> bool {
        !matches!(self, Self::Dungeon | Self::Maze | Self::Post | Self::Outdoors)
    }

    /// Whether it may have secret doors and corridors.
    pub const fn has_secrets(self) -> bool {
        matches!(self, Self::Dungeon | Self::Chambers | Self::Oracle)
    }

    /// Whether all teleportation fails there.
    pub const fn bars_teleports(self) -> bool {
        matches!(self, Self::Island | Self::Puzzle)
    }
}

/// Trading posts.
#[derive(Clone, Copy, Debug)]
pub struct PostRules {
    /// The least depth with entrances.
    pub from_depth: i32,
    /// The chance that a level has one.
    pub entrance: Chance,
    /// How many random items one holds.
    pub wares: Dice,
    /// What the starting post holds beyond one of every weapon and armour.
    pub starting_stock: &'static [Stock],
}

/// One shelf of the starting post.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    /// The class of its wares.
    pub class: ItemClass,
    /// How many it holds.
    pub count: Amount,
    /// The kinds that are drawn from, evenly, each with its bonus.
    pub kinds: &'static [(&'static str, Amount)],
}

/// The traps.
#[derive(Clone, Copy, Debug)]
pub struct TrapRules {
    /// The kinds, all equally likely.
    pub kinds: &'static [TrapKind],
    /// The most that a level has.
    pub most: i32,
    /// The kind of weapon that an arrow trap shoots.
    pub arrow: &'static str,
    /// Each plus of an arrow that misses.
    pub arrow_plus: Amount,
    /// The damage of a fall.
    pub fall: Dice,
    /// The turns or paces that sleeping gas costs.
    pub gas: i32,
    /// If a bear trap freezes whoever fails to slip past it, for how many paces. Otherwise it
    /// costs three steps.
    pub bear_freezes: Option<i32>,
    /// Whether a saving throw spares the victim a dart's poison.
    pub dart_allows_save: bool,
    /// The chance that a dart's poison halves hit points instead of taking strength.
    pub dart_halves: Chance,
    /// Whether teleporting frees the hero from a bear trap.
    pub teleport_escapes: bool,
    /// Whether a trap lies idle and unfindable under an item.
    pub masked_by_items: bool,
    /// Whether an arrow that misses the hero falls beside the cell that he stepped from, and never
    /// on it.
    pub arrow_spares_last_cell: bool,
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
    /// The stairs, or the entrance of a trading post.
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
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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
    /// Down one level, into a maze.
    MazeEntrance,
    /// Never hidden, and harmless until something has been dipped in it.
    Pool,
    /// A pool that has been used.
    SpentPool,
    /// Hurts, and takes some moves to climb out of.
    Pit,
    /// Down one level, and never hidden.
    Hole,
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
            Self::MazeEntrance => "maze entrance",
            Self::Pool => "shimmering pool",
            Self::SpentPool => "murky pool",
            Self::Pit => "pit",
            Self::Hole => "hole",
        }
    }

    /// Whether it can be seen without being found.
    pub(crate) const fn is_obvious(self) -> bool {
        matches!(self, Self::Pool | Self::Hole)
    }
}
