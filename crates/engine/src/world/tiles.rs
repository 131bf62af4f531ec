use std::ops::DerefMut;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::packing::{Ground, Packs, Sparse, Unpacked};
use crate::base::{Grid, Pos, Rect, is_default};
use crate::protocol::Tile;
use crate::rules::{Fixture, ItemClass};

/// The hero's map, which notes where it changes, so that a host need redraw only there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Grid<Tile>", into = "Grid<Tile>")]
pub struct Tiles {
    grid: Grid<Packed>,
    contents: Sparse<Contents>,
    changed: Changed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(2))]
struct Packed {
    /// Its flag is whether the floor has faded.
    ground: Ground,
    /// Twice the searches, as far as they fit, and 1 if it is visited.
    history: u8,
}

const PACKED_SEARCHES: u8 = u8::MAX / 2;

/// The rest of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Contents {
    fixture: Option<Fixture>,
    item: Option<ItemClass>,
    corpse: bool,
    boulder: bool,
    item_faded: bool,
    dropped: bool,
    more_searches: u8,
}

/// The cells that have changed: each of them while they are few, and otherwise a block.
#[derive(Clone, Debug)]
struct Changed {
    few: ArrayVec<Pos, 22>,
    many: Option<Rect>,
}

impl Default for Changed {
    fn default() -> Self {
        Self { few: ArrayVec::new(), many: Some(Rect::MAP) }
    }
}

impl Tiles {
    #[inline]
    pub fn get(&self, at: Pos) -> Tile {
        let Packed { ground, history } = self.grid[at];
        let contents = if ground.has_more() { self.contents.get(at) } else { Contents::default() };
        Tile {
            terrain: ground.terrain(),
            lit: ground.is_lit(),
            floor_faded: ground.flag(),
            visited: history % 2 == 1,
            searches: history / 2 + contents.more_searches,
            fixture: contents.fixture,
            item: contents.item,
            corpse: contents.corpse,
            boulder: contents.boulder,
            item_faded: contents.item_faded,
            dropped: contents.dropped,
        }
    }

    /// The tile of a cell of the map, for changing.
    #[inline]
    pub fn edit(&mut self, at: Pos) -> impl DerefMut<Target = Tile> {
        Unpacked { cell: self.get(at), map: self, at }
    }

    #[inline(always)]
    pub fn set(&mut self, at: Pos, tile: Tile) {
        self.put(at, tile);
    }

    #[inline]
    pub fn visit(&mut self, at: Pos) {
        if self.grid[at].history.is_multiple_of(2) {
            self.edit(at).visited = true;
        }
    }

    /// Counts a search of a cell of the map.
    #[inline]
    pub fn search(&mut self, at: Pos) {
        if self.grid[at].history / 2 < PACKED_SEARCHES {
            self.grid[at].history += 2;
            self.note(at);
        } else {
            let mut tile = self.edit(at);
            tile.searches = tile.searches.saturating_add(1);
        }
    }

    /// Whether a tile shows this ground as it is, with nothing on it.
    #[inline]
    pub fn shows_bare(&self, at: Pos, ground: Ground) -> bool {
        self.grid[at].ground.is_bare_like(ground)
    }

    /// The tiles that are not blank, in reading order.
    pub fn drawn_on(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.grid.in_use().map(|at| (at, self.get(at)))
    }

    /// Each fixture that it shows, in no meaningful order.
    pub fn fixtures(&self) -> impl Iterator<Item = (Pos, Fixture)> {
        self.contents.iter().filter_map(|(at, contents)| Some((at, contents.fixture?)))
    }

    #[inline]
    pub fn prefetch_near(&self, at: Pos) {
        self.grid.prefetch_near(at);
    }

    pub fn clear(&mut self) {
        self.grid.clear();
        self.contents.clear();
        self.note_all();
    }

    /// A cell may come more than once.
    #[inline]
    pub fn changed(&self) -> impl Iterator<Item = Pos> {
        let Changed { few, many } = &self.changed;
        let (mut few, mut many) = (few.iter().copied(), many.map(Rect::cells));
        std::iter::from_fn(move || few.next().or_else(|| many.as_mut()?.next()))
    }

    /// Counts a cell as changed.
    #[inline]
    pub fn note(&mut self, at: Pos) {
        let Changed { few, many } = &mut self.changed;
        if few.try_push(at).is_err() {
            *many = Some(many.map_or(Rect { min: at, max: at }, |block| block.including(at)));
        }
    }

    pub fn note_all(&mut self) {
        self.changed = Changed::default();
    }

    #[inline]
    pub fn forget_changes(&mut self) {
        self.changed.few.clear();
        self.changed.many = None;
    }
}

impl Packs for Tiles {
    type Cell = Tile;

    #[inline(always)]
    fn put(&mut self, at: Pos, tile: Tile) {
        let Tile { fixture, item, corpse, boulder, item_faded, dropped, .. } = tile;
        let searches = tile.searches.min(PACKED_SEARCHES);
        let more_searches = tile.searches - searches;
        let contents =
            Contents { fixture, item, corpse, boulder, item_faded, dropped, more_searches };
        let ground = Ground::new(tile.terrain, tile.lit, !is_default(&contents), tile.floor_faded);
        let packed = Packed { ground, history: searches * 2 + u8::from(tile.visited) };
        let before = std::mem::replace(&mut self.grid[at], packed);
        let has_contents = before.ground.has_more() || ground.has_more();
        if has_contents && self.contents.set(at, contents) != contents || before != packed {
            self.note(at);
        }
    }
}

impl From<Grid<Tile>> for Tiles {
    fn from(grid: Grid<Tile>) -> Self {
        let mut tiles = Self::default();
        for at in grid.in_use() {
            tiles.put(at, grid[at]);
        }
        tiles.note_all();
        tiles
    }
}

impl From<Tiles> for Grid<Tile> {
    fn from(tiles: Tiles) -> Self {
        let mut grid = Self::default();
        for (at, tile) in tiles.drawn_on() {
            grid[at] = tile;
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Terrain;

    #[test]
    fn every_count_of_searches_is_kept_beside_an_item() {
        let mut tiles = Tiles::default();
        let at = Pos::new(5, 5);
        for searches in 0..=u8::MAX {
            let item = (searches % 3 == 0).then_some(ItemClass::Ring);
            let visited = searches % 5 == 0;
            let tile = Tile { terrain: Terrain::Floor, item, searches, visited, ..Tile::default() };
            *tiles.edit(at) = tile;
            assert_eq!(tiles.get(at), tile);
        }
    }

    #[test]
    fn only_changes_are_noted_however_many_there_are() {
        for count in [0, 1, 22, 23, 70] {
            let mut tiles = Tiles::default();
            tiles.forget_changes();
            for x in 0..80 {
                tiles.edit(Pos::new(x, 3)).lit = x < count;
            }
            assert!(tiles.changed().eq((0..count).map(|x| Pos::new(x, 3))));
        }
    }
}
