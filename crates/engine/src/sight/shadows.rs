//! True line of sight, by symmetric shadow-casting: if one open cell sees another, so does that one.

use crate::prelude::*;

/// How far along lines a rule reaches that elsewhere takes in a room.
pub const ROOMS_REACH: i32 = 8;

/// A sideways offset over a forward one.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// One quarter of the view, scanned a row at a time going outward.
struct Quadrant<'a, F> {
    level: &'a Level,
    eye: Pos,
    forward: (i32, i32),
    reveal: &'a mut F,
}

impl<F: FnMut(Pos)> Quadrant<'_, F> {
    fn scan(&mut self, row: i32, mut start: Slope, end: Slope) {
        let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
        let (dx, dy) = self.forward;
        let mut was_opaque = None;
        for column in first..=last {
            let at = Pos::new(
                self.eye.x() + dx * row + dy * column,
                self.eye.y() + dy * row + dx * column,
            );
            let opaque = self.level.is_opaque(at);
            // A doorway shows whenever the wall round it does, or it would be a gap in the map.
            let is_masonry = opaque || self.level[at].terrain.is_doorway();
            if is_masonry || column * start.1 >= row * start.0 && column * end.1 <= row * end.0 {
                (self.reveal)(at);
            }
            let edge = Slope(2 * column - 1, 2 * row);
            match (was_opaque.replace(opaque), opaque) {
                (Some(true), false) => start = edge,
                (Some(false), true) => self.scan(row + 1, start, edge),
                _ => {}
            }
        }
        if was_opaque == Some(false) {
            self.scan(row + 1, start, end);
        }
    }
}

/// Gives every cell in line of sight, some of them twice.
fn cast(level: &Level, eye: Pos, mut reveal: impl FnMut(Pos)) {
    reveal(eye);
    for forward in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        Quadrant { level, eye, forward, reveal: &mut reveal }.scan(1, Slope(-1, 1), Slope(1, 1));
    }
}

/// The cells in line of sight within so many steps, lit or not.
pub fn in_line(level: &Level, eye: Pos, reach: i32) -> CellSet {
    let mut cells = CellSet::default();
    cast(level, eye, |at| {
        if at.steps_to(eye) <= reach {
            cells.insert(at);
        }
    });
    cells
}

/// What an eye sees: its neighbours, the lit ground in line, and the walls and doors beside that.
pub fn visible_from(level: &Level, eye: Pos) -> CellSet {
    let (mut ground, mut passages, mut masonry) = <(CellSet, CellSet, CellSet)>::default();
    cast(level, eye, |at| {
        let cell = level[at];
        match cell.terrain {
            Terrain::Rock => false,
            Terrain::Wall(_) => masonry.insert(at),
            terrain if terrain.is_doorway() => masonry.insert(at),
            Terrain::Corridor => cell.lit && passages.insert(at),
            _ => cell.lit && ground.insert(at),
        };
    });
    // A corridor lights the door at its end, but not the backs of the walls that it runs past.
    let is_lit =
        |&at: &Pos| ground.any_near(at) || level[at].terrain.is_doorway() && passages.any_near(at);
    let mut seen = ground.union(&passages);
    seen.extend(masonry.iter().filter(is_lit).chain(eye.block()));
    seen
}
