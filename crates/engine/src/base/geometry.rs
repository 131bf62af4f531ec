use std::hash::{Hash, Hasher};

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};

/// Columns of the map.
pub const WIDTH: i32 = 80;
/// Rows of the map. The first and last are always rock, as the screen uses them for text.
pub const HEIGHT: i32 = 24;

/// A cell, counted from the top left of the 80×24 screen.
#[derive(Clone, Copy, Debug, Default, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[repr(align(2))]
#[serde(from = "(i8, i8)", into = "(i8, i8)")]
pub struct Pos {
    x: i8,
    y: i8,
}

impl Pos {
    /// The cell in column `x` and row `y`. Whatever lies far off the map stays off it.
    pub const fn new(x: i32, y: i32) -> Self {
        const fn narrow(n: i32) -> i8 {
            if n as i8 as i32 == n { n as i8 } else { i8::MIN }
        }
        Self { x: narrow(x), y: narrow(y) }
    }

    /// The column.
    pub const fn x(self) -> i32 {
        self.x as i32
    }

    /// The row.
    pub const fn y(self) -> i32 {
        self.y as i32
    }

    /// Whether the cell is within the 80×24 map.
    pub const fn is_on_map(self) -> bool {
        (self.x as u8) < WIDTH as u8 && (self.y as u8) < HEIGHT as u8
    }

    /// The column and row in a table. One more of each stands for everything off the map, which
    /// spares each look-up a branch.
    #[inline]
    pub(super) fn clamped(self) -> (usize, usize) {
        (
            usize::from(self.x as u8).min(WIDTH as usize),
            usize::from(self.y as u8).min(HEIGHT as usize),
        )
    }

    /// The neighbouring cell.
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x.wrapping_add(dx as i8), y: self.y.wrapping_add(dy as i8) }
    }

    /// The eight neighbours, clockwise from north.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.iter().map(move |&direction| self.step(direction))
    }

    /// The four neighbours that are not diagonal, clockwise from north.
    pub const fn sides(self) -> [Self; 4] {
        use Direction::{East, North, South, West};
        [self.step(North), self.step(East), self.step(South), self.step(West)]
    }

    /// The cells of the line that leads away from here, without end.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(direction)), move |at| Some(at.step(direction)))
    }

    /// The cell so far out along each of the eight lines.
    pub(crate) fn spokes(self, reach: i32) -> [Self; 8] {
        Direction::ALL.map(|way| (0..reach).fold(self, |at, _| at.step(way)))
    }

    /// This cell and its neighbours, by columns from the left.
    pub fn block(self) -> impl Iterator<Item = Self> {
        const OFFSETS: [(i8, i8); 9] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)];
        OFFSETS
            .iter()
            .map(move |&(dx, dy)| Self { x: self.x.wrapping_add(dx), y: self.y.wrapping_add(dy) })
    }

    /// The square of the straight-line distance, by which monsters steer.
    pub const fn squared_distance(self, other: Self) -> i32 {
        (self.x() - other.x()).pow(2) + (self.y() - other.y()).pow(2)
    }

    /// The distance in king's moves.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x() - other.x()).abs().max((self.y() - other.y()).abs())
    }

    /// Whether `other` is this cell or a neighbour.
    pub const fn touches(self, other: Self) -> bool {
        ((self.x() - other.x()).abs() <= 1) & ((self.y() - other.y()).abs() <= 1)
    }

    /// The direction of `other`, if it lies along a row, a column or a diagonal.
    pub fn line_to(self, other: Self) -> Option<Direction> {
        let (dx, dy) = (other.x() - self.x(), other.y() - self.y());
        if dx == 0 || dy == 0 || dx.abs() == dy.abs() { self.heading_to(other) } else { None }
    }

    /// The step that gains on `other` in both column and row, unless that is this very cell.
    pub fn heading_to(self, other: Self) -> Option<Direction> {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        const ROSE: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        let side = |from: i32, to: i32| ((to - from).signum() + 1) as usize;
        ROSE[side(self.y(), other.y())][side(self.x(), other.x())]
    }

    /// The two cells that a diagonal step to `other` cuts between.
    pub const fn corners_to(self, other: Self) -> Option<[Self; 2]> {
        if self.x == other.x || self.y == other.y {
            return None;
        }
        Some(self.crossings(other))
    }

    /// Where the column of each cell meets the row of the other.
    pub(crate) const fn crossings(self, other: Self) -> [Self; 2] {
        [Self { x: self.x, y: other.y }, Self { x: other.x, y: self.y }]
    }
}

/// Both at once, which spares a branch.
impl PartialEq for Pos {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        [self.x, self.y] == [other.x, other.y]
    }
}

impl Hash for Pos {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.x, self.y).hash(state);
    }
}

impl From<(i8, i8)> for Pos {
    fn from((x, y): (i8, i8)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i8, i8) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

/// One of the eight ways to step. North is up the screen.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u8")]
#[allow(missing_docs, reason = "compass points explain themselves")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// The four that are not diagonal.
    pub const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The change of column and row that one step makes.
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: &[(i32, i32); 8] =
            &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        OFFSETS[self as usize]
    }

    /// Whether a step changes both column and row.
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// The direction after turning clockwise by so many eighths of a circle.
    pub const fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths % 8) % 8]
    }

    /// The opposite direction.
    pub const fn reversed(self) -> Self {
        self.turned(4)
    }
}

/// A block of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left cell.
    pub min: Pos,
    /// The bottom right cell.
    pub max: Pos,
}

impl Rect {
    /// The whole map.
    pub const MAP: Self = Self::new(0, 0, WIDTH, HEIGHT);

    /// The block with this top left corner and size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { min: Pos::new(x, y), max: Pos::new(x + width - 1, y + height - 1) }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.max.x() - self.min.x() + 1
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.max.y() - self.min.y() + 1
    }

    /// The number of cells.
    pub const fn area(self) -> i32 {
        self.width() * self.height()
    }

    /// The block without its outermost ring.
    pub const fn interior(self) -> Self {
        Self { min: self.min.step(Direction::SouthEast), max: self.max.step(Direction::NorthWest) }
    }

    /// The cells of the map within so many king's moves of a cell on it.
    pub fn around(center: Pos, reach: i32) -> Self {
        let corner = |by: i32| {
            Pos::new((center.x() + by).clamp(0, WIDTH - 1), (center.y() + by).clamp(0, HEIGHT - 1))
        };
        Self { min: corner(-reach), max: corner(reach) }
    }

    /// The least block that holds some cells, if there are any.
    pub(crate) fn enclosing(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let mut cells = cells.into_iter();
        let first = cells.next()?;
        Some(cells.fold(Self { min: first, max: first }, Self::including))
    }

    /// The least block that holds this one and a cell.
    pub(crate) fn including(self, at: Pos) -> Self {
        Self {
            min: Pos { x: self.min.x.min(at.x), y: self.min.y.min(at.y) },
            max: Pos { x: self.max.x.max(at.x), y: self.max.y.max(at.y) },
        }
    }

    /// The block with so many more columns on each side, and so many more rows above and below.
    pub(crate) const fn grown(self, columns: i32, rows: i32) -> Self {
        let (x, y) = (self.min.x() - columns, self.min.y() - rows);
        Self::new(x, y, self.width() + 2 * columns, self.height() + 2 * rows)
    }

    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// One edge of the block, without its corners.
    pub(crate) const fn side(self, facing: Direction) -> Self {
        let inner = self.interior();
        match facing {
            Direction::North => Self::new(inner.min.x(), self.min.y(), inner.width(), 1),
            Direction::South => Self::new(inner.min.x(), self.max.y(), inner.width(), 1),
            Direction::West => Self::new(self.min.x(), inner.min.y(), 1, inner.height()),
            _ => Self::new(self.max.x(), inner.min.y(), 1, inner.height()),
        }
    }

    /// Whether the cell is in the block.
    pub const fn contains(self, at: Pos) -> bool {
        (self.min.x <= at.x) & (at.x <= self.max.x) & (self.min.y <= at.y) & (at.y <= self.max.y)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.min.y()..self.max.y() + 1).flat_map(move |y| {
            (self.min.x()..self.max.x() + 1).map(move |x| Pos { x: x as i8, y: y as i8 })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_coordinates_do_not_wrap_onto_the_map() {
        assert!(Pos::new(79, 23).is_on_map());
        for (x, y) in [(80, 0), (0, 24), (-1, 5), (256 + 5, 5), (5, i32::MAX)] {
            assert!(!Pos::new(x, y).is_on_map(), "({x}, {y})");
        }
    }

    #[test]
    fn only_rows_columns_and_diagonals_are_lines() {
        let from = Pos::new(10, 10);
        assert_eq!(from.line_to(Pos::new(13, 7)), Some(Direction::NorthEast));
        assert_eq!(from.line_to(Pos::new(2, 10)), Some(Direction::West));
        assert_eq!(from.line_to(Pos::new(12, 11)), None);
        assert_eq!(from.line_to(from), None);
    }
}
