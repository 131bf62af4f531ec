//! A set of cells as a row of bits for each row of the map, so that a question about every cell's
//! neighbours is a few shifts.

use yendor_engine::{HEIGHT, Pos};

/// Cell (x, y) is bit x + 1 of row y + 1. The margin gives every cell eight neighbours.
#[derive(Clone, Debug, Default)]
pub struct CellMask([u128; HEIGHT as usize + 2]);

/// The bit of a cell's neighbour in [`CellMask::around`].
pub const fn neighbour_bit((dx, dy): (i32, i32)) -> u32 {
    1 << (3 * (dy + 1) + dx + 1)
}

impl CellMask {
    /// Adds cells of one row, given with column 0 as the lowest bit.
    pub fn add_row(&mut self, y: i32, columns: u128) {
        self.0[y as usize + 1] |= columns << 1;
    }

    pub fn row(&self, y: i32) -> u128 {
        self.0[y as usize + 1] >> 1
    }

    pub fn set_row(&mut self, y: i32, columns: u128) {
        self.0[y as usize + 1] = columns << 1;
    }

    pub fn remove(&mut self, at: Pos) {
        self.0[at.y() as usize + 1] &= !(2 << at.x());
    }

    /// The block of nine around a cell of the map, in reading order from the lowest bit.
    pub fn around(&self, at: Pos) -> u32 {
        let rows = &self.0[at.y() as usize..][..3];
        rows.iter().rfold(0, |block, row| block << 3 | (row >> at.x()) as u32 & 7)
    }

    /// The cells of this set that touch a cell outside `other`.
    pub fn at_edge_of(&self, other: &Self) -> Self {
        let mut edge = Self::default();
        for (y, rows) in other.0.windows(3).enumerate() {
            let covered = rows[0] & rows[1] & rows[2];
            edge.0[y + 1] = self.0[y + 1] & !(covered & covered << 1 & covered >> 1);
        }
        edge
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        (-1..).zip(self.0).flat_map(|(y, mut row)| {
            std::iter::from_fn(move || {
                let x = (row != 0).then(|| row.trailing_zeros() as i32 - 1)?;
                row &= row - 1;
                Some(Pos::new(x, y))
            })
        })
    }
}
