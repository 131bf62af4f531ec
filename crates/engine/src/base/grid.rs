use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, HEIGHT, Pos, Rect, WIDTH, prefetch};

/// One more column and one more row stand for everything off the map.
const STRIDE: usize = WIDTH as usize + 1;
const CELLS: usize = STRIDE * (HEIGHT as usize + 1);

/// A value for every cell of the map. Reading off the map gives the default value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    cells: Box<[T; CELLS]>,
}

#[inline]
fn index(at: Pos) -> usize {
    let (x, y) = at.clamped();
    y * STRIDE + x
}

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        // `repeat` fills by doubling copies, which is far quicker than cell by cell.
        let cells = [T::default()].repeat(CELLS).try_into();
        Self { cells: cells.unwrap_or_else(|_| unreachable!("the length is fixed")) }
    }
}

impl<T: Copy + Default> Grid<T> {
    /// Sets every cell back to the default value.
    pub fn clear(&mut self) {
        // Whole rows copy far quicker than single cells do.
        let blank = [T::default(); STRIDE];
        let rows = self.cells.chunks_exact_mut(STRIDE).take(HEIGHT as usize);
        for row in rows {
            row.copy_from_slice(&blank);
        }
    }

    /// The cells that do not have the default value, in reading order.
    #[inline]
    pub(crate) fn in_use(&self) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        let mut rows = self.cells.chunks_exact(STRIDE).zip(0..HEIGHT);
        let (mut bits, mut y) = (0_u128, 0);
        std::iter::from_fn(move || {
            while bits == 0 {
                let (row, number) = rows.next()?;
                let eights = row.as_chunks::<8>().0.iter().map(|eight| {
                    eight.iter().rfold(0, |bits, it| bits << 1 | u8::from(*it != T::default()))
                });
                bits = eights.rfold(0, |bits, eight| bits << 8 | u128::from(eight));
                y = number;
            }
            let x = bits.trailing_zeros() as i32;
            bits &= bits - 1;
            Some(Pos::new(x, y))
        })
    }

    /// [Prefetches](prefetch) a cell and those above and below it.
    #[inline]
    pub(crate) fn prefetch_near(&self, at: Pos) {
        for cell in [at.step(Direction::North), at, at.step(Direction::South)] {
            prefetch(&self[cell]);
        }
    }

    /// Sets every cell of a block, which must lie on the map.
    #[inline]
    pub fn fill(&mut self, block: Rect, value: T) {
        // Copies of a fixed length are a few instructions each, and may overlap.
        const PIECE: usize = 8;
        let width = block.width() as usize;
        let piece = [value; PIECE];
        for row in self.cells[index(block.min)..].chunks_mut(STRIDE).take(block.height() as usize) {
            let row = &mut row[..width];
            row.as_chunks_mut().0.fill(piece);
            match row.last_chunk_mut() {
                Some(last) => *last = piece,
                None => row.fill(value),
            }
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
        let cells: Vec<&T> = Rect::MAP.cells().map(|at| &self[at]).collect();
        let runs = cells.chunk_by(|a, b| a == b).map(|run| (run.len() as u16, run[0]));
        runs.collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Copy + Default> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let runs = Vec::<(u16, T)>::deserialize(deserializer)?;
        if runs.iter().map(|&(length, _)| u64::from(length)).sum::<u64>() != Rect::MAP.area() as u64
        {
            return Err(D::Error::custom("a map has the wrong number of cells"));
        }
        let mut grid = Self::default();
        let values =
            runs.into_iter().flat_map(|(length, value)| std::iter::repeat_n(value, length.into()));
        for (at, value) in Rect::MAP.cells().zip(values) {
            grid[at] = value;
        }
        Ok(grid)
    }
}
