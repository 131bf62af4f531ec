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
    revision: u32,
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
    /// Each set, with whether a cell belongs in it.
    #[inline(always)]
    fn sets_for(&mut self, cell: Cell) -> [(&mut CellSet, bool); 7] {
        let Cell { terrain, lit, .. } = cell;
        let is_corridor = terrain == Terrain::Corridor;
        let is_ground = is_unwalled(terrain) && !terrain.is_doorway() && !is_corridor;
        let is_plain = terrain.is_passable() && !terrain.is_narrow() && cell.fixture.is_none();
        let uncovered = cell.uncovered().terrain;
        [
            (&mut self.clear, terrain.is_clear()),
            (&mut self.walls, matches!(terrain, Terrain::Wall(_))),
            (&mut self.doorways, terrain.is_doorway()),
            (&mut self.lit_corridors, lit && is_corridor),
            (&mut self.lit_ground, lit && is_ground),
            (&mut self.plain, is_plain),
            (&mut self.walkable, uncovered.is_passable() || uncovered.is_shut()),
        ]
    }

    fn sort(&mut self, at: Pos, cell: Cell) {
        for (set, belongs) in self.sets_for(cell) {
            set.set(at, belongs);
        }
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
        self.revise();
    }

    /// A number that changes whenever a cell does.
    #[inline]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    #[inline]
    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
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

    /// Each cell that is not plain rock, in reading order.
    pub fn built(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.grid.in_use().map(|at| (at, self.get(at)))
    }

    /// Sets every cell of a block of the map to one without a fixture.
    #[inline]
    pub fn fill(&mut self, block: Rect, cell: Cell) {
        debug_assert!(cell.fixture.is_none());
        self.grid.fill(block, cell.into());
        self.revise();
        self.fixtures.retain(|at| !block.contains(at));
        self.unwalled.fill(block, is_unwalled(cell.terrain));
        self.outline.take();
    }

    #[inline]
    pub fn prefetch_near(&self, at: Pos) {
        self.grid.prefetch_near(at);
    }

    #[cold]
    fn finish_putting(&mut self, at: Pos, cell: Cell) {
        self.fixtures.set(at, cell.fixture);
        if let Some(outline) = self.outline.get_mut() {
            outline.sort(at, cell);
        }
    }

    pub fn clear(&mut self) {
        self.grid.clear();
        self.revise();
        self.fixtures.clear();
        self.unwalled = CellSet::default();
        self.outline.take();
    }
}

impl Packs for Cells {
    type Cell = Cell;

    #[inline(always)]
    fn put(&mut self, at: Pos, cell: Cell) {
        let before = std::mem::replace(&mut self.grid[at], cell.into());
        self.unwalled.set(at, is_unwalled(cell.terrain));
        self.revise();
        if before.ground.has_more() || cell.fixture.is_some() || self.outline.get().is_some() {
            self.finish_putting(at, cell);
        }
    }
}

impl From<Grid<Cell>> for Cells {
    fn from(grid: Grid<Cell>) -> Self {
        let mut cells = Self::default();
        for at in grid.in_use() {
            cells.put(at, grid[at]);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rng, Stream};
    use crate::rules::{TrapKind, Wall};

    #[test]
    fn cells_come_back_as_they_were_put_and_their_sets_keep_up() {
        use Terrain::{BrokenDoor, ClosedDoor, Corridor, DeepWater, Door, Doorway, Floor, Ford};
        use Terrain::{Forest, Lake, LockedDoor, OpenDoor, Rock};
        let walls = [
            Wall::Horizontal,
            Wall::Vertical,
            Wall::TopLeft,
            Wall::TopRight,
            Wall::BottomLeft,
            Wall::BottomRight,
        ];
        let doors = [Door, Doorway, BrokenDoor, OpenDoor, ClosedDoor, LockedDoor];
        let terrains =
            [walls.map(Terrain::Wall), doors, [Floor, Corridor, Forest, Lake, DeepWater, Ford]];
        let fixtures = [None, Some(Fixture::Stairs), Some(Fixture::Trap(TrapKind::Pit))];
        let mut rng = Rng::new(0, Stream::Play);
        let mut cells = Cells::default();
        let mut plain = Grid::<Cell>::default();
        for _ in 0..3000 {
            let at = Pos::new(rng.below(12), rng.below(12));
            let cell = Cell {
                terrain: terrains.as_flattened().get(rng.index(20)).copied().unwrap_or(Rock),
                fixture: fixtures[rng.index(3)],
                area: Area::network(rng.index(130)),
                lit: rng.one_in(2),
                secret: rng.one_in(2),
            };
            cells.outline();
            if cell.fixture.is_none() && rng.one_in(100) {
                cells.fill(Rect::around(at, 2), cell);
                plain.fill(Rect::around(at, 2), cell);
            } else {
                cells.put(at, cell);
                plain[at] = cell;
            }
        }
        assert_eq!(Grid::from(cells.clone()), plain);
        let afresh = Cells::from(plain);
        assert_eq!(cells.unwalled(), afresh.unwalled());
        assert_eq!(cells.outline(), afresh.outline());
    }
}
