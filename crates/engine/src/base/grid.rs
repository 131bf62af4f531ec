use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{HEIGHT, Pos, Rect, WIDTH};

const CELLS: usize = (WIDTH * HEIGHT) as usize;

/// A value for every cell of the map. Reading off the map gives the default value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    /// One more than the map holds: the last stands for everything off it.
    cells: Box<[T; CELLS + 1]>,
}

fn index(at: Pos) -> usize {
    if at.is_on_map() { (at.y() * WIDTH + at.x()) as usize } else { CELLS }
}

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        // `repeat` fills by doubling copies, which is far quicker than cell by cell.
        let cells = [T::default()].repeat(CELLS + 1).try_into();
        Self { cells: cells.unwrap_or_else(|_| unreachable!("the length is fixed")) }
    }
}

impl<T: Copy> Grid<T> {
    /// Sets every cell of a block, which must lie on the map.
    pub fn fill(&mut self, block: Rect, value: T) {
        for y in block.min.y()..=block.max.y() {
            let start = index(Pos::new(block.min.x(), y));
            self.cells[start..start + block.width() as usize].fill(value);
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, at: Pos) -> &T {
        &self.cells[index(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, at: Pos) -> &mut T {
        debug_assert!(at.is_on_map(), "{at:?} is off the map");
        &mut self.cells[index(at)]
    }
}

/// Stored as runs of equal cells, since most of a map is rock or floor.
impl<T: Serialize + PartialEq> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runs = self.cells[..CELLS].chunk_by(T::eq).map(|run| (run.len() as u16, &run[0]));
        runs.collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Copy + Default> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let runs = Vec::<(u16, T)>::deserialize(deserializer)?;
        if runs.iter().map(|&(length, _)| u64::from(length)).sum::<u64>() != CELLS as u64 {
            return Err(D::Error::custom("a map has the wrong number of cells"));
        }
        let mut grid = Self::default();
        let values =
            runs.into_iter().flat_map(|(length, value)| std::iter::repeat_n(value, length.into()));
        grid.cells.iter_mut().zip(values).for_each(|(cell, value)| *cell = value);
        Ok(grid)
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / 64 + 1]);

impl CellSet {
    /// Whether the cell is in the set.
    pub fn contains(&self, at: Pos) -> bool {
        self.0[index(at) / 64] >> (index(at) % 64) & 1 == 1
    }

    /// Adds a cell of the map, and tells whether it is new to the set.
    pub fn insert(&mut self, at: Pos) -> bool {
        let new = at.is_on_map() && !self.contains(at);
        self.0[index(at) / 64] |= u64::from(new) << (index(at) % 64);
        new
    }

    /// Takes a cell out.
    pub fn remove(&mut self, at: Pos) {
        self.0[index(at) / 64] &= !(1 << (index(at) % 64));
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Self::default();
        for at in cells {
            set.insert(at);
        }
        set
    }
}
