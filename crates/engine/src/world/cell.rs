//! One cell of a level, as it truly is.

use serde::{Deserialize, Serialize};

use super::Area;
use crate::base::is_default;
use crate::rules::{Fixture, Terrain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cell {
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Terrain,
    #[serde(skip_serializing_if = "is_default")]
    pub fixture: Option<Fixture>,
    #[serde(skip_serializing_if = "is_default")]
    pub area: Area,
    #[serde(skip_serializing_if = "is_default")]
    pub lit: bool,
    /// Whether there is more to it than shows: a door in a wall, a corridor in rock, or a trap.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

impl Cell {
    pub fn is_trap(self) -> bool {
        matches!(self.fixture, Some(Fixture::Trap(_)))
    }

    /// Whether it has a pit or a hole, found or not.
    pub fn is_gap(self) -> bool {
        self.fixture.is_some_and(Fixture::is_gap)
    }

    pub fn known_fixture(self) -> Option<Fixture> {
        if self.secret { None } else { self.fixture }
    }

    /// The cell with its secret found, a door being one that is always open.
    pub fn uncovered(self) -> Self {
        let terrain = match self.terrain {
            terrain if self.fixture.is_some() => terrain,
            Terrain::Wall(_) if self.secret => Terrain::Door,
            Terrain::Rock if self.secret => Terrain::Corridor,
            terrain => terrain,
        };
        Self { terrain, secret: false, ..self }
    }
}
