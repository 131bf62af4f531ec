//! What a map is made of.

use serde::{Deserialize, Serialize};

/// The ground of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
// With a tag of its own, a match need not first decode one from a wall's shape.
#[repr(u8)]
pub enum Terrain {
    /// Solid rock. On the hero's map, also whatever he has not seen.
    #[default]
    Rock,
    Wall(Wall),
    Floor,
    /// A corridor, or a path of a maze.
    Corridor,
    /// A doorway that is always open.
    Door,
    /// Woods outdoors, which can be walked but stop missiles.
    Forest,
    /// Water outdoors, which can be waded.
    Lake,
    /// A doorway with no door.
    Doorway,
    /// A doorway whose door has been kicked in.
    BrokenDoor,
    OpenDoor,
    /// A closed door. On the hero's map, also one that he has not found to be locked.
    ClosedDoor,
    LockedDoor,
    /// Water that only flight crosses.
    DeepWater,
    /// Water that can be walked.
    Ford,
}

impl Terrain {
    /// Whether a creature can stand here.
    pub const fn is_passable(self) -> bool {
        use Terrain::{ClosedDoor, DeepWater, LockedDoor, Rock, Wall};
        !matches!(self, Rock | Wall(_) | ClosedDoor | LockedDoor | DeepWater)
    }

    /// Whether sight and missiles cross it.
    pub const fn is_clear(self) -> bool {
        self.is_passable() || matches!(self, Self::DeepWater)
    }

    /// Whether it is a closed or a locked door.
    pub const fn is_shut(self) -> bool {
        matches!(self, Self::ClosedDoor | Self::LockedDoor)
    }

    /// Whether it has a door in it, which is in the way of diagonal steps.
    pub const fn is_narrow(self) -> bool {
        self.is_shut() || matches!(self, Self::Door | Self::OpenDoor)
    }

    /// Whether it is a way through a wall, with a door or without.
    pub const fn is_doorway(self) -> bool {
        self.is_narrow() || matches!(self, Self::Doorway | Self::BrokenDoor)
    }
}

/// The shape of a piece of wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Wall {
    Horizontal,
    Vertical,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// Something built into the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fixture {
    /// The stairs, which lead both ways.
    Stairs,
    PostEntrance,
    Trap(TrapKind),
    StairsUp,
    StairsDown,
}

impl Fixture {
    /// Whether it is stairs of any sort.
    pub const fn is_stairs(self) -> bool {
        matches!(self, Self::Stairs | Self::StairsUp | Self::StairsDown)
    }

    /// Whether it is a pit or a hole.
    pub const fn is_gap(self) -> bool {
        matches!(self, Self::Trap(TrapKind::Pit | TrapKind::Hole))
    }
}

/// A kind of trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TrapKind {
    /// Down one level.
    Trapdoor,
    Arrow,
    SleepingGas,
    Bear,
    Teleport,
    /// Shoots a dart that weakens.
    Dart,
    /// Rusts armor.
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
