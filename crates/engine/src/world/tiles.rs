use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use crate::base::{Grid, Pos, Rect};
use crate::protocol::Tile;
use crate::rules::{Fixture, ItemClass, Terrain};

/// The hero's map, which notes where it is written to, so that a host need redraw only there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tiles {
    grid: Grid<Packed>,
    #[serde(skip)]
    changed: Changed,
}

/// A block that holds every cell written to.
#[derive(Clone, Copy, Debug)]
struct Changed(Rect);

impl Default for Changed {
    fn default() -> Self {
        Self(Rect::MAP)
    }
}

impl Tiles {
    #[inline]
    pub fn get(&self, at: Pos) -> Tile {
        self.grid[at].into()
    }

    /// The tile of a cell of the map, for changing.
    #[inline]
    pub fn edit(&mut self, at: Pos) -> impl DerefMut<Target = Tile> {
        self.changed.0 = self.changed.0.including(at);
        Unpacked { tile: self.get(at), home: &mut self.grid[at] }
    }

    /// The tiles that are not blank, in reading order.
    pub fn drawn_on(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let cells = self.grid.iter().filter(|&(_, &tile)| tile != Packed::default());
        cells.map(|(at, &tile)| (at, tile.into()))
    }

    pub fn clear(&mut self) {
        self.grid.clear();
        self.note_all();
    }

    pub fn changed(&self) -> Rect {
        self.changed.0
    }

    pub fn note_all(&mut self) {
        self.changed = Changed::default();
    }

    pub fn forget_changes(&mut self) {
        // Inside out, so that it has no cells, and shrinks to the first that is included.
        self.changed = Changed(Rect { min: Rect::MAP.max, max: Rect::MAP.min });
    }
}

/// A tile in half the room. Unpacked, the map would be half of a game's memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Tile", into = "Tile")]
struct Packed {
    terrain: Terrain,
    fixture: Option<Fixture>,
    item: Option<ItemClass>,
    searches: u8,
    flags: u8,
}

impl From<Tile> for Packed {
    #[inline]
    fn from(tile: Tile) -> Self {
        let Tile { terrain, fixture, item, searches, floor_faded, item_faded, .. } = tile;
        let flags = [
            tile.corpse,
            tile.boulder,
            tile.lit,
            tile.dropped,
            tile.visited,
            floor_faded,
            item_faded,
        ];
        let flags = flags.into_iter().rfold(0, |bits, flag| bits << 1 | u8::from(flag));
        Self { terrain, fixture, item, searches, flags }
    }
}

impl From<Packed> for Tile {
    #[inline]
    fn from(Packed { terrain, fixture, item, searches, flags }: Packed) -> Self {
        let [corpse, boulder, lit, dropped, visited, floor_faded, item_faded] =
            std::array::from_fn(|bit| flags >> bit & 1 == 1);
        Self {
            terrain,
            fixture,
            item,
            searches,
            corpse,
            boulder,
            lit,
            floor_faded,
            item_faded,
            dropped,
            visited,
        }
    }
}

/// A tile that goes back on the map when it is dropped.
struct Unpacked<'a> {
    tile: Tile,
    home: &'a mut Packed,
}

impl Deref for Unpacked<'_> {
    type Target = Tile;

    fn deref(&self) -> &Tile {
        &self.tile
    }
}

impl DerefMut for Unpacked<'_> {
    fn deref_mut(&mut self) -> &mut Tile {
        &mut self.tile
    }
}

impl Drop for Unpacked<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.home = self.tile.into();
    }
}
