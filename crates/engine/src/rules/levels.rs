//! How levels are made.

use enumset::{EnumSet, EnumSetType};

use super::{Geography, ItemClass, TrapKind};
use crate::base::{Amount, Chance, Dice};

/// How levels are made.
#[derive(Clone, Copy, Debug)]
pub struct LevelRules {
    /// The Amulet lies on every level from this depth down.
    pub amulet_depth: i32,
    pub plan: FloorPlan,
    pub stocking: Stocking,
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
    pub treasure_room: Option<TreasureRoom>,
    /// Whether monsters carry loot only at the greatest depth reached.
    pub loot_only_at_frontier: bool,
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
    pub item_spot: Placement,
    pub amulet_spot: Placement,
    /// Where traps are set. One that lands on another replaces it.
    pub trap_spot: Placement,
    /// Where the stairs are. They replace a trap.
    pub stairs_spot: Placement,
    pub arrival_spot: Placement,
    pub teleport_spot: Placement,
    pub monster_teleport_spot: Placement,
    /// Whether teleporting picks evenly among the safe floor that can be walked to, rather than a
    /// room and then a spot in it.
    pub teleports_to_open_floor: bool,
    /// Where missiles and loot land.
    pub landing_spot: Placement,
}

impl LevelRules {
    /// Trading posts, if there are any.
    pub const fn posts(&self) -> Option<PostRules> {
        match self.stocking {
            Stocking::ByDanger { posts, .. } => posts,
            _ => None,
        }
    }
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
pub enum Corridors {
    /// One square jog each. The tree branches out from each sector in turn.
    Square,
    /// Diagonal stretches and a jog. The tree wanders from sector to sector.
    Slanting,
}

/// How a level is filled, and how the game is won.
#[derive(Clone, Copy, Debug)]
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
        /// Trading posts, if there are any. The game then starts in one, above the dungeon.
        posts: Option<PostRules>,
    },
    /// By depth, but each level is made once and lasts. The stairs go both ways, and the dungeon
    /// branches.
    BySite(&'static Geography),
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
    /// What the starting post holds beyond one of every weapon and armor.
    pub starting_stock: &'static [Stock],
}

/// One shelf of the starting post.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    pub class: ItemClass,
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
    /// Whether monsters set traps off.
    pub catch_monsters: bool,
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
pub enum Avoid {
    Doors,
    Items,
    /// The stairs, or the entrance of a trading post.
    Stairs,
    /// A trap that the hero has found.
    KnownTraps,
    /// A trap that he has not.
    HiddenTraps,
    Monsters,
    Hero,
}
