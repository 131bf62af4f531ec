use serde::{Deserialize, Serialize};

use crate::base::is_default;
use crate::rules::{Fixture, ItemClass, Terrain};

/// What the hero knows of one cell, as he last saw it. A disguise or a hallucination is
/// remembered as what it seemed.
///
/// The rules take some things off the map that a player would still remember. They stay here,
/// marked as faded; [`Tile::drawn`] leaves them out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tile {
    /// The ground; rock if it is unknown.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Terrain,
    /// Stairs, or a trap that he has found.
    #[serde(skip_serializing_if = "is_default")]
    pub fixture: Option<Fixture>,
    /// The class of the item that lies there.
    #[serde(skip_serializing_if = "is_default")]
    pub item: Option<ItemClass>,
    /// Whether that item is a corpse.
    #[serde(skip_serializing_if = "is_default")]
    pub corpse: bool,
    /// Whether a boulder stands there.
    #[serde(skip_serializing_if = "is_default")]
    pub boulder: bool,
    /// Whether he saw it by the light of a room.
    #[serde(skip_serializing_if = "is_default")]
    pub lit: bool,
    /// Whether its floor has faded into the dark.
    #[serde(skip_serializing_if = "is_default")]
    pub floor_faded: bool,
    /// Whether its item has faded from the map.
    #[serde(skip_serializing_if = "is_default")]
    pub item_faded: bool,
    /// Whether there is nothing there but what he dropped himself, and corpses.
    #[serde(skip_serializing_if = "is_default")]
    pub dropped: bool,
    /// Whether he has stood on it with his eyes open, and so has seen all round it.
    #[serde(skip_serializing_if = "is_default")]
    pub visited: bool,
    /// How often he has searched it from a neighbouring cell, up to 255.
    #[serde(skip_serializing_if = "is_default")]
    pub searches: u8,
}

/// The one thing that the map shows in a cell with no creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    /// The ground; rock is blank.
    Terrain(Terrain),
    Fixture(Fixture),
    Item(ItemClass),
    Boulder,
}

impl Tile {
    /// What the map shows here.
    #[inline]
    pub fn drawn(self) -> Drawn {
        if self.boulder {
            return Drawn::Boulder;
        }
        match (self.item, self.fixture) {
            (Some(class), _) if !self.item_faded => Drawn::Item(class),
            (_, Some(fixture)) => Drawn::Fixture(fixture),
            _ if self.floor_faded => Drawn::Terrain(Terrain::Rock),
            _ => Drawn::Terrain(self.terrain),
        }
    }
}
