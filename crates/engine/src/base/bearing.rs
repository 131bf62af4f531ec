//! What each step from one cell does to the distance of another. Monsters ask at every move, so
//! it is worked out beforehand.

use enumset::EnumSet;

use super::{Direction, HEIGHT, Pos};

/// How one cell lies from another.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Bearing {
    /// Eight times the steps, and the heading.
    course: u8,
    nearer: u8,
    further: u8,
    approaching: u8,
}

const ROWS: i32 = HEIGHT - 1;
/// Beyond this, a cell of the map has the same bearing however far off it is.
const COLUMNS: i32 = ROWS + 2;
const STRIDE: i32 = 2 * ROWS + 1;

static BEARINGS: [Bearing; ((2 * COLUMNS + 1) * STRIDE) as usize] = {
    let mut table = [Bearing::of(0, 0); _];
    let mut place = 0;
    while place < table.len() {
        table[place] = Bearing::of(place as i32 / STRIDE - COLUMNS, place as i32 % STRIDE - ROWS);
        place += 1;
    }
    table
};

const fn steps(dx: i32, dy: i32) -> i32 {
    if dx.abs() > dy.abs() { dx.abs() } else { dy.abs() }
}

impl Bearing {
    const fn of(dx: i32, dy: i32) -> Self {
        let mut bearing =
            Self { course: 8 * steps(dx, dy) as u8, nearer: 0, further: 0, approaching: 0 };
        let mut place = 0;
        while place < Direction::ALL.len() {
            let (x, y) = Direction::ALL[place].offset();
            if x == dx.signum() && y == dy.signum() {
                bearing.course += place as u8;
            }
            bearing.nearer |= ((steps(dx - x, dy - y) < steps(dx, dy)) as u8) << place;
            bearing.further |= ((steps(dx - x, dy - y) > steps(dx, dy)) as u8) << place;
            bearing.approaching |= ((x * dx + y * dy > 0) as u8) << place;
            place += 1;
        }
        bearing
    }

    /// That of one cell of the map from another.
    #[inline]
    pub fn between(from: Pos, to: Pos) -> Self {
        let dx = (to.x() - from.x()).clamp(-COLUMNS, COLUMNS);
        BEARINGS[((dx + COLUMNS) * STRIDE + to.y() - from.y() + ROWS) as usize]
    }

    /// As [`Pos::heading_to`]; north for the cell itself.
    #[inline]
    pub fn heading(self) -> Direction {
        Direction::ALL[usize::from(self.course % 8)]
    }

    /// As [`Pos::steps_to`], up to the height of the map.
    #[inline]
    pub fn steps(self) -> i32 {
        (self.course / 8).into()
    }

    /// The ways that lead nearer in king's moves, those that lead as near, and those that lead
    /// further.
    #[inline]
    pub fn by_loss(self) -> [EnumSet<Direction>; 3] {
        [self.nearer, !(self.nearer | self.further), self.further].map(EnumSet::from_u8_truncated)
    }

    /// The ways that are less than a right angle off the straight line.
    #[inline]
    pub fn approaching(self) -> EnumSet<Direction> {
        EnumSet::from_u8_truncated(self.approaching)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rect;

    #[test]
    fn bearings_hold_from_corner_to_corner() {
        for from in [Rect::MAP.min, Rect::MAP.max, Pos::new(0, 23), Pos::new(79, 0)] {
            for to in Rect::MAP.cells() {
                let bearing = Bearing::between(from, to);
                assert_eq!(bearing.steps().min(HEIGHT), from.steps_to(to).min(HEIGHT));
                assert_eq!(bearing.heading(), from.heading_to(to).unwrap_or(Direction::North));
                for way in Direction::ALL {
                    let loss = from.step(way).steps_to(to) + 1 - from.steps_to(to);
                    let sorted = bearing.by_loss().map(|ways| ways.contains(way));
                    assert_eq!(sorted, [0, 1, 2].map(|it| it == loss), "{way:?} to {to:?}");
                    let is_no_further =
                        from.step(way).squared_distance(to) <= from.squared_distance(to);
                    assert_eq!(bearing.approaching().contains(way), is_no_further);
                }
            }
        }
    }
}
