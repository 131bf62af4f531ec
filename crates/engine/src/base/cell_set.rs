use enumset::EnumSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, HEIGHT, Pos, WIDTH};

/// A row has a blank margin, and is whole bytes, so that a column has the same bit in every row.
const ROW_BYTES: usize = WIDTH as usize / 8 + 1;
const ROW_BITS: usize = 8 * ROW_BYTES;
const ORIGIN: usize = ROW_BITS + 1;
const BYTES: usize = (ROW_BYTES * (HEIGHT as usize + 3) + 1).next_multiple_of(8);

/// A set of cells, one bit each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet([u8; BYTES]);

/// The byte of a cell, and its bit there.
#[inline]
fn place(at: Pos) -> (usize, usize) {
    let (x, y) = at.clamped();
    ((y + 1) * ROW_BYTES + (x + 1) / 8, (x + 1) % 8)
}

/// For each three-by-three block of bits, in reading order, the ways from its middle that are set.
static WAYS: [u8; 512] = {
    let mut ways = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let block = entry / 8;
        let way = entry % 8;
        let (dx, dy) = Direction::ALL[way].offset();
        ways[block] |= ((block >> (3 * dy + dx + 4) & 1) << way) as u8;
        entry += 1;
    }
    ways
};

impl Default for CellSet {
    fn default() -> Self {
        Self([0; BYTES])
    }
}

impl CellSet {
    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        let (byte, bit) = place(at);
        self.0[byte] >> bit & 1 == 1
    }

    /// The bits of a cell of the map and of its neighbours, in reading order.
    #[inline]
    fn block(&self, at: Pos) -> usize {
        let (x, y) = at.clamped();
        let three = |row: usize| {
            let byte = (y + row) * ROW_BYTES + x / 8;
            usize::from(u16::from_le_bytes([self.0[byte], self.0[byte + 1]])) >> (x % 8) & 0b111
        };
        three(0) | three(1) << 3 | three(2) << 6
    }

    /// The ways from a cell of the map that lead into the set.
    #[inline]
    pub(crate) fn ways_from(&self, at: Pos) -> EnumSet<Direction> {
        EnumSet::from_u8(WAYS[self.block(at)])
    }

    /// Whether a cell or any of its neighbours is in the set.
    #[inline]
    pub fn any_near(&self, at: Pos) -> bool {
        if at.is_on_map() { self.block(at) != 0 } else { at.block().any(|it| self.contains(it)) }
    }

    /// Adds a cell of the map, and tells whether it is new to the set.
    #[inline]
    pub fn insert(&mut self, at: Pos) -> bool {
        let (byte, bit) = place(at);
        let before = self.0[byte];
        self.0[byte] |= u8::from(at.is_on_map()) << bit;
        self.0[byte] != before
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, at: Pos) {
        let (byte, bit) = place(at);
        self.0[byte] &= !(1 << bit);
    }

    /// Its cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + use<> {
        let bytes = self.0;
        let mut next = 0;
        let mut word = 0;
        std::iter::from_fn(move || {
            while word == 0 {
                word = u64::from_le_bytes(*bytes.as_chunks().0.get(next)?);
                next += 1;
            }
            let index = (next - 1) * 64 + word.trailing_zeros() as usize - ORIGIN;
            word &= word - 1;
            Some(Pos::new((index % ROW_BITS) as i32, (index / ROW_BITS) as i32))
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
    use crate::base::Rect;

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
}
