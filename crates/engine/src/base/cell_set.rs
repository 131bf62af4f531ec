use enumset::EnumSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, HEIGHT, Pos, Rect, WIDTH};

/// The map has a blank margin, so that a cell's neighbours can be read without a check.
const COLUMNS: usize = WIDTH as usize + 4;
const ON_MAP: u32 = ((1 << HEIGHT) - 1) << 1;

/// A set of cells, one bit each. A column is one word, so that a cell's neighbours lie together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet([u32; COLUMNS]);

/// For each three-by-three block of bits, by columns, the ways from its middle that are set.
const WAYS: &[u8; 512] = &{
    let mut ways = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let block = entry / 8;
        let way = entry % 8;
        let (dx, dy) = Direction::ALL[way].offset();
        ways[block] |= ((block >> (3 * dx + dy + 4) & 1) << way) as u8;
        entry += 1;
    }
    ways
};

impl Default for CellSet {
    fn default() -> Self {
        Self([0; COLUMNS])
    }
}

/// A cell of the map by its place in any set. A search that keeps to these checks no coordinates.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bit(u16);

impl Bit {
    #[inline]
    pub fn of(at: Pos) -> Self {
        let (x, y) = at.clamped();
        Self((x << 5 | y) as u16)
    }

    #[inline]
    fn column_and_row(self) -> (usize, u16) {
        (usize::from(self.0 >> 5), self.0 % 32)
    }

    #[inline]
    pub fn at(self) -> Pos {
        let (x, y) = self.column_and_row();
        Pos::from((x as i8, y as i8))
    }

    /// The neighbouring cell, which must be on the map.
    #[inline]
    pub fn step(self, way: Direction) -> Self {
        const STRIDES: [i16; 8] = [-1, 31, 32, 33, 1, -31, -32, -33];
        Self(self.0.wrapping_add_signed(STRIDES[way as usize]))
    }
}

/// The bits of a column from one row to another.
#[inline]
fn rows_of(block: Rect) -> u32 {
    (4 << block.max.y()) - (2 << block.min.y())
}

impl CellSet {
    /// Every cell of the map.
    pub(crate) const ALL: Self = {
        let mut columns = [0; COLUMNS];
        let mut x = 0;
        while x < WIDTH as usize {
            columns[x + 1] = ON_MAP;
            x += 1;
        }
        Self(columns)
    };

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        let (x, y) = at.clamped();
        self.0[x + 1] >> y & 2 != 0
    }

    #[inline]
    pub(super) fn has(&self, bit: Bit) -> bool {
        let (x, y) = bit.column_and_row();
        self.0[x + 1] >> y & 2 != 0
    }

    #[inline]
    pub(super) fn take(&mut self, bit: Bit) {
        let (x, y) = bit.column_and_row();
        self.0[x + 1] &= !(2 << y);
    }

    #[inline]
    pub(super) fn ways_round(&self, bit: Bit) -> EnumSet<Direction> {
        let (x, y) = bit.column_and_row();
        self.ways(x, y.into())
    }

    #[inline]
    fn ways(&self, x: usize, y: usize) -> EnumSet<Direction> {
        let columns = &self.0[x..x + 3];
        let three = |column: usize| (columns[column] >> y & 0b111) as usize;
        EnumSet::from_u8(WAYS[three(0) | three(1) << 3 | three(2) << 6])
    }

    /// The ways from a cell of the map that lead into the set.
    #[inline]
    pub(crate) fn ways_from(&self, at: Pos) -> EnumSet<Direction> {
        let (x, y) = at.clamped();
        self.ways(x, y)
    }

    /// Whether a cell or any of its neighbours is in the set.
    #[inline]
    pub fn any_near(&self, at: Pos) -> bool {
        if !at.is_on_map() {
            return self.any_near_edge(at);
        }
        let (x, y) = at.clamped();
        (self.0[x] | self.0[x + 1] | self.0[x + 2]) >> y & 0b111 != 0
    }

    #[cold]
    fn any_near_edge(&self, at: Pos) -> bool {
        at.block().any(|it| self.contains(it))
    }

    /// Whether any cell of a block of the map is in the set.
    #[inline]
    pub(crate) fn any_in(&self, block: Rect) -> bool {
        let columns = &self.0[block.min.x() as usize + 1..=block.max.x() as usize + 1];
        columns.iter().fold(0, |any, column| any | column) & rows_of(block) != 0
    }

    /// Adds a cell of the map, and tells whether it is new to the set.
    #[inline]
    pub fn insert(&mut self, at: Pos) -> bool {
        let (x, y) = at.clamped();
        let before = self.0[x + 1];
        self.0[x + 1] |= u32::from(at.is_on_map()) << y << 1;
        self.0[x + 1] != before
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, at: Pos) {
        let (x, y) = at.clamped();
        self.0[x + 1] &= !(2 << y);
    }

    /// Adds a cell of the map, or takes it out.
    #[inline]
    pub(crate) fn set(&mut self, at: Pos, is_member: bool) {
        let (x, y) = at.clamped();
        self.0[x + 1] =
            self.0[x + 1] & !(2 << y) | u32::from(is_member && at.is_on_map()) << y << 1;
    }

    /// The same for every cell of a block of the map.
    #[inline]
    pub(crate) fn fill(&mut self, block: Rect, is_member: bool) {
        let rows = rows_of(block);
        for column in
            self.0.iter_mut().skip(block.min.x() as usize + 1).take(block.width() as usize)
        {
            *column = if is_member { *column | rows } else { *column & !rows };
        }
    }

    /// A column from -1 to [`WIDTH`]. Row -1 is its lowest bit.
    #[inline]
    pub(crate) fn column(&self, x: i32) -> u32 {
        self.0[(x + 1) as usize]
    }

    /// Adds the cells of a [`column`](Self::column), but for any that are off the map.
    #[inline]
    pub(crate) fn insert_column(&mut self, x: i32, bits: u32) {
        if (0..WIDTH).contains(&x) {
            self.0[x as usize + 1] |= bits & ON_MAP;
        }
    }

    /// The cells of a [`column`](Self::column) that are in the set or beside a cell that is.
    #[inline]
    pub(crate) fn column_near(&self, x: i32) -> u32 {
        let bits = self.column(x - 1) | self.column(x) | self.column(x + 1);
        bits << 1 | bits | bits >> 1
    }

    /// Its cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + use<> {
        let mut rows = [0_u128; HEIGHT as usize];
        for at in self.by_columns() {
            rows[at.y() as usize] |= 1 << at.x();
        }
        let mut y = 0;
        std::iter::from_fn(move || {
            while *rows.get(y)? == 0 {
                y += 1;
            }
            let x = rows[y].trailing_zeros();
            rows[y] &= rows[y] - 1;
            Some(Pos::new(x as i32, y as i32))
        })
    }

    /// Its cells by columns from the left, which is quicker.
    #[inline]
    pub(crate) fn by_columns(&self) -> impl Iterator<Item = Pos> {
        // Most columns are empty, so they are passed over four at a time.
        let mut fours = self.0.as_chunks::<4>().0.iter().zip((-1..).step_by(4));
        let (mut bits, mut left) = (0_u128, 0);
        std::iter::from_fn(move || {
            while bits == 0 {
                let (columns, x) = fours.next()?;
                bits = columns.iter().rfold(0, |bits, &column| bits << 32 | u128::from(column));
                left = x;
            }
            let place = bits.trailing_zeros() as i32;
            bits &= bits - 1;
            Some(Pos::new(left + place / 32, place % 32 - 1))
        })
    }

    /// The cells that are in either set.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] | other.0[place]))
    }

    /// The cells that are in this set alone.
    #[must_use]
    #[inline]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] & !other.0[place]))
    }

    /// The cells that are in one of the sets but not in both.
    #[inline]
    pub(crate) fn differences(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] ^ other.0[place]))
    }

    /// The cells of another set that are beside this one, and not in it.
    pub(crate) fn border_in(&self, other: &Self) -> Self {
        let mut border = Self::default();
        for x in 0..WIDTH {
            border.insert_column(x, self.column_near(x) & !self.column(x) & other.column(x));
        }
        border
    }
}

impl Extend<Pos> for CellSet {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, cells: I) {
        for at in cells {
            self.insert(at);
        }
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
    use crate::base::{Rng, Stream};

    #[test]
    fn nearness_is_exact_up_to_the_edges() {
        for member in [(0, 0), (79, 0), (0, 23), (79, 23), (63, 0), (46, 1), (40, 12)] {
            let member = Pos::new(member.0, member.1);
            let set = CellSet::from_iter([member]);
            assert!(set.iter().eq([member]));
            for at in Rect::new(-2, -2, 84, 28).cells() {
                assert_eq!(set.any_near(at), at.touches(member), "{at:?} and {member:?}");
            }
            for at in Rect::MAP.cells() {
                let way = if at.touches(member) { at.heading_to(member) } else { None };
                assert!(set.ways_from(at).iter().eq(way), "{at:?} and {member:?}");
            }
        }
    }

    #[test]
    fn whole_columns_agree_with_single_cells() {
        for seed in 0..40 {
            let mut rng = Rng::new(seed, Stream::Play);
            let cells: Vec<Pos> = Rect::MAP.cells().filter(|_cell| rng.one_in(40)).collect();
            let set: CellSet = cells.iter().copied().collect();
            assert!(set.iter().eq(cells.iter().copied()));

            let corner = Pos::new(rng.below(WIDTH), rng.below(HEIGHT));
            let block = Rect::around(corner, rng.below(6));
            let mut filled = CellSet::default();
            filled.fill(block, true);
            assert!(filled.iter().eq(block.cells()));
            let meets = cells.iter().any(|&at| block.contains(at));
            assert_eq!(set.any_in(block), meets);

            let border = block.cells().filter(|&at| set.any_near(at) && !set.contains(at));
            assert!(set.border_in(&filled).iter().eq(border));
        }
    }
}
