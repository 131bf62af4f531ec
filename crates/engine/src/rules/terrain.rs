//! What a map is made of.

use serde::{Deserialize, Serialize};

use super::TrapKind;

/// The ground of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Terrain {
    /// Solid rock. On the hero's map, also whatever he has not seen.
    #[default]
    Rock,
    /// The floor of a room.
    Floor,
    /// A corridor, or a path of a maze.
    Corridor,
    /// A doorway.
    Door,
    /// Woods outdoors, which can be walked but stop missiles.
    Forest,
    /// Water outdoors, which can be waded.
    Lake,
    /// A wall of a room.
    Wall(Wall),
}

impl Terrain {
    /// Whether a creature can stand here.
    pub const fn is_passable(self) -> bool {
        matches!(self, Self::Floor | Self::Corridor | Self::Door | Self::Forest | Self::Lake)
    }
}

/// The shape of a piece of wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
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
    /// The way into a trading post.
    PostEntrance,
    /// A trap.
    Trap(TrapKind),
}
