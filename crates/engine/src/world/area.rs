//! The parts of a level: its rooms and its networks of corridors.

use serde::{Deserialize, Serialize};

use crate::base::{Pos, Rect};

/// The part of a level that a cell belongs to: a room with its walls and doors, or a network of
/// corridor cells that join side to side, hidden ones and mazes included.
///
/// It is one byte, since areas are compared many times for each step of each monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area(u8);

impl Area {
    pub const NONE: Self = Self(0);
    /// Whatever has been dug since the level was made.
    pub const TUNNELS: Self = Self(u8::MAX - 1);
    const FIRST_ROOM: u8 = 1;
    const FIRST_NETWORK: u8 = 128;

    pub const BUCKETS: usize = 32;

    /// The room at this place in a level's list.
    pub(super) fn of_room(place: usize) -> Self {
        Self(Self::FIRST_ROOM + place as u8)
    }

    /// The network of this number, or none if there are too many.
    pub(super) fn network(number: usize) -> Self {
        let byte = u8::try_from(usize::from(Self::FIRST_NETWORK) + number).ok();
        byte.filter(|&byte| byte < Self::TUNNELS.0).map_or(Self::NONE, Self)
    }

    /// A small number of its own, if it is among the first 15 rooms or 16 networks.
    pub fn bucket(self) -> Option<usize> {
        (self.0 & 0b0111_0000 == 0).then_some(usize::from(self.0 & 15 | self.0 >> 7 << 4))
    }

    /// If it is a room, its place in [`Level::rooms`](super::Level::rooms).
    pub fn room(self) -> Option<usize> {
        if self.is_network() { None } else { self.0.checked_sub(Self::FIRST_ROOM).map(usize::from) }
    }

    pub fn is_room(self) -> bool {
        self.room().is_some()
    }

    pub fn is_network(self) -> bool {
        self.0 >= Self::FIRST_NETWORK
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Room {
    /// Walls included.
    pub bounds: Rect,
    /// A maze has no walls, and its cells belong to a network.
    pub maze: bool,
    /// Where greedy monsters believe the room's gold to be.
    pub hoard: Option<Pos>,
    pub treasure: bool,
}

impl Room {
    pub fn new(bounds: Rect, maze: bool) -> Self {
        Self { bounds, maze, hoard: None, treasure: false }
    }
}
