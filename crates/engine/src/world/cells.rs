//! The cells of a level, and the sets of them that moving and seeing ask for.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::packing::{Ground, Packs, Sparse};
use super::{Area, Cell};
use crate::base::{CellSet, Grid, Pos, Rect};
use crate::rules::{Fixture, Terrain};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Grid<Cell>", into = "Grid<Cell>")]
pub struct Cells {
    grid: Grid<Packed>,
    fixtures: Sparse<Option<Fixture>>,
    unwalled: CellSet,
    /// Made when it is first asked for, which most games never do, and kept up to date from then on.
    outline: OnceLock<Box<Outline>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(2))]
struct Packed {
    /// Its flag is whether the cell has a secret.
    ground: Ground,
    area: Area,
}

/// A level's cells by their sort, for lines of sight and for paths.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// What sight crosses.
    pub clear: CellSet,
    pub walls: CellSet,
    pub doorways: CellSet,
    pub lit_corridors: CellSet,
    /// Whatever else is lit and is not rock.
    pub lit_ground: CellSet,
    /// What can be stood on, and has no door or fixture.
    pub plain: CellSet,
    /// What could be stood on, if every door were open and every secret found.
    pub walkable: CellSet,
}

impl Outline {
    fn sort(&mut self, at: Pos, cell: Cell) {
        let Cell { terrain, lit, .. } = cell;
        let is_corridor = terrain == Terrain::Corridor;
        let is_ground = is_unwalled(terrain) && !terrain.is_doorway() && !is_corridor;
        let uncovered = cell.uncovered().terrain;
        self.clear.set(at, terrain.is_clear());
        self.walls.set(at, matches!(terrain, Terrain::Wall(_)));
        self.doorways.set(at, terrain.is_doorway());
        self.lit_corridors.set(at, lit && is_corridor);
        self.lit_ground.set(at, lit && is_ground);
        self.plain.set(at, terrain.is_passable() && !terrain.is_narrow() && cell.fixture.is_none());
        self.walkable.set(at, uncovered.is_passable() || uncovered.is_shut());
    }
}

fn is_unwalled(terrain: Terrain) -> bool {
    !matches!(terrain, Terrain::Rock | Terrain::Wall(_))
}

impl From<Cell> for Packed {
    #[inline]
    fn from(Cell { terrain, fixture, area, lit, secret }: Cell) -> Self {
        Self { ground: Ground::new(terrain, lit, fixture.is_some(), secret), area }
    }
}

impl Cells {
    #[inline]
    pub fn get(&self, at: Pos) -> Cell {
        let Packed { ground, area } = self.grid[at];
        Cell {
            terrain: ground.terrain(),
            fixture: if ground.has_more() { self.fixtures.get(at) } else { None },
            area,
            lit: ground.is_lit(),
            secret: ground.flag(),
        }
    }

    #[inline]
    pub fn ground(&self, at: Pos) -> Ground {
        self.grid[at].ground
    }

    #[inline]
    pub fn area(&self, at: Pos) -> Area {
        self.grid[at].area
    }

    #[inline]
    pub fn set_area(&mut self, at: Pos, area: Area) {
        self.grid[at].area = area;
    }

    /// Those that are neither rock nor wall.
    pub fn unwalled(&self) -> &CellSet {
        &self.unwalled
    }

    #[inline]
    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| {
            let mut outline = Box::<Outline>::default();
            for (at, cell) in self.built() {
                outline.sort(at, cell);
            }
            outline
        })
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.grid.iter().map(|(at, _)| (at, self.get(at)))
    }

    /// The same without the plain rock.
    fn built(&self) -> impl Iterator<Item = (Pos, Cell)> {
        let cells = self.grid.iter().filter(|&(_, &cell)| cell != Packed::default());
        cells.map(|(at, _)| (at, self.get(at)))
    }

    /// Sets every cell of a block of the map to one without a fixture.
    #[inline]
    pub fn fill(&mut self, block: Rect, cell: Cell) {
        debug_assert!(cell.fixture.is_none());
        self.grid.fill(block, cell.into());
        self.fixtures.retain(|at| !block.contains(at));
        self.unwalled.fill(block, is_unwalled(cell.terrain));
        self.outline.take();
    }

    #[inline]
    pub fn prefetch_near(&self, at: Pos) {
        self.grid.prefetch_near(at);
    }

    pub fn clear(&mut self) {
        self.grid.clear();
        self.fixtures.clear();
        self.unwalled = CellSet::default();
        self.outline.take();
    }
}

impl Packs for Cells {
    type Cell = Cell;

    #[inline]
    fn put(&mut self, at: Pos, cell: Cell) {
        let before = std::mem::replace(&mut self.grid[at], cell.into());
        if before.ground.has_more() || cell.fixture.is_some() {
            self.fixtures.set(at, cell.fixture);
        }
        self.unwalled.set(at, is_unwalled(cell.terrain));
        if let Some(outline) = self.outline.get_mut() {
            outline.sort(at, cell);
        }
    }
}

impl From<Grid<Cell>> for Cells {
    fn from(grid: Grid<Cell>) -> Self {
        let mut cells = Self::default();
        for (at, &cell) in grid.iter() {
            cells.put(at, cell);
        }
        cells
    }
}

impl From<Cells> for Grid<Cell> {
    fn from(cells: Cells) -> Self {
        let mut grid = Self::default();
        for (at, cell) in cells.built() {
            grid[at] = cell;
        }
        grid
    }
}
