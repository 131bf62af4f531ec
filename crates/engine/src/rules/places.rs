//! The sorts of level.

use serde::{Deserialize, Serialize};

/// What sort of level the hero is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
