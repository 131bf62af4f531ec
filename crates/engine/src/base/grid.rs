use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, HEIGHT, Pos, Rect, WIDTH};

/// The map has a blank margin, so that any cell's neighbours lie at fixed distances from it. One
/// column serves for both sides.
const STRIDE: usize = WIDTH as usize + 1;
const ORIGIN: usize = STRIDE + 1;
const CELLS: usize = 2 * ORIGIN + STRIDE * (HEIGHT as usize + 1);

/// A value for every cell of the map. Reading off the map gives the default value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    cells: Box<[T; CELLS]>,
}

/// The last column and row stand for everything off the map, which spares each look-up a branch.
#[inline]
fn index(at: Pos) -> usize {
    let (x, y) = ((at.x() as u8).min(WIDTH as u8), (at.y() as u8).min(HEIGHT as u8));
    ORIGIN + usize::from(y) * STRIDE + usize::from(x)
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
        let rows = self.cells[ORIGIN..].chunks_exact_mut(STRIDE).take(HEIGHT as usize);
        rows.for_each(|row| row.copy_from_slice(&blank));
    }

    /// The values of some neighbours of a cell of the map.
    #[inline]
    pub(crate) fn beside<const N: usize>(&self, at: Pos, ways: [Direction; N]) -> [T; N] {
        let block = &self.cells[index(at) - ORIGIN..][..=2 * ORIGIN];
        ways.map(Direction::offset)
            .map(|(dx, dy)| block[(dy + 1) as usize * STRIDE + (dx + 1) as usize])
    }

    /// Sets every cell of a block, which must lie on the map.
    pub fn fill(&mut self, block: Rect, value: T) {
        let width = block.width() as usize;
        let rows = self.cells[index(block.min)..].chunks_mut(STRIDE).take(block.height() as usize);
        let mut rows = rows.map(|row| &mut row[..width]);
        if let Some(first) = rows.next() {
            first.fill(value);
            rows.for_each(|row| row.copy_from_slice(first));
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
        Rect::MAP.cells().zip(values).for_each(|(at, value)| grid[at] = value);
        Ok(grid)
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

/// One to spare, so that any two in a row can be read together.
const WORDS: usize = CELLS.div_ceil(64) + 1;

impl Default for CellSet {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl CellSet {
    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        self.0[index(at) / 64] >> (index(at) % 64) & 1 == 1
    }

    /// Whether a cell or any of its neighbours is in the set.
    #[inline]
    pub fn any_near(&self, at: Pos) -> bool {
        let three_from = |first: usize| {
            let word = |place: usize| u128::from(self.0[place]);
            (word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64) & 0b111 != 0
        };
        if !at.is_on_map() {
            return at.block().any(|cell| self.contains(cell));
        }
        (0..3).any(|row| three_from(index(at) - ORIGIN + row * STRIDE))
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

    /// Its cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + use<> {
        let (mut words, mut place) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(place)? == 0 {
                place += 1;
            }
            let index = place * 64 + words[place].trailing_zeros() as usize - ORIGIN;
            words[place] &= words[place] - 1;
            Some(Pos::new((index % STRIDE) as i32, (index / STRIDE) as i32))
        })
    }

    /// The cells that are in either set.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] | other.0[place]))
    }

    /// The cells that are in this set alone.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] & !other.0[place]))
    }
}

impl Extend<Pos> for CellSet {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, cells: I) {
        cells.into_iter().for_each(|at| _ = self.insert(at));
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Pos>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nearness_is_exact_up_to_the_edges() {
        for member in [(0, 0), (79, 0), (0, 23), (79, 23), (63, 0), (46, 1), (40, 12)] {
            let member = Pos::new(member.0, member.1);
            let set = CellSet::from_iter([member]);
            for at in Rect::new(-2, -2, 84, 28).cells() {
                assert_eq!(set.any_near(at), at.touches(member), "{at:?} and {member:?}");
            }
        }
    }
}
