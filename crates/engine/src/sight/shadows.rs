//! True line of sight, by symmetric shadow-casting: if one open cell sees another, so does that one.
//!
//! Each line across a quarter of the view is taken at once, as bits.

use crate::prelude::*;

/// How far along lines a rule reaches that elsewhere takes in a room.
pub const ROOMS_REACH: i32 = 8;

/// A sideways offset over a forward one.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// Some cells of one line across a quarter of the view, with a bit for each.
struct Strip {
    clear: u64,
    doorways: u64,
}

/// The cells in line of sight of an eye, as they are found.
struct Lines<'a> {
    outline: &'a Outline,
    boulders: &'a CellSet,
    eye: Pos,
    seen: CellSet,
    /// The columns that `seen` lies between.
    left: i32,
    right: i32,
}

impl<'a> Lines<'a> {
    #[inline]
    fn cast(level: &'a Level, eye: Pos) -> Self {
        let mut lines = Self {
            outline: level.cells.outline(),
            boulders: &level.features.boulders,
            eye,
            seen: CellSet::default(),
            left: eye.x(),
            right: eye.x(),
        };
        lines.seen.insert(eye);
        for forward in [-1, 1] {
            lines.scan::<true>(forward, 1, Slope(-1, 1), Slope(1, 1));
            lines.scan::<false>(forward, 1, Slope(-1, 1), Slope(1, 1));
        }
        lines
    }

    /// Scans outward from a line so far from the eye. The lines are columns, or else rows.
    fn scan<const COLUMNS: bool>(
        &mut self,
        forward: i32,
        mut depth: i32,
        mut start: Slope,
        mut end: Slope,
    ) {
        let (x, y) = (self.eye.x(), self.eye.y());
        let (along, across) = if COLUMNS { (x, y) } else { (y, x) };
        loop {
            let first = rounded(depth * start.0, start.1);
            let last = -rounded(-depth * end.0, end.1);
            if first > last {
                return;
            }
            let (place, from, count) = (along + forward * depth, across + first, last - first + 1);
            let line = self.read::<COLUMNS>(place, from, count);
            // Open ground at either end shows only if its middle does. A doorway shows whenever the
            // wall round it does, or it would be a gap in the map.
            let shaded = u64::from(first * start.1 < depth * start.0)
                | u64::from(last * end.1 > depth * end.0) << (count - 1);
            let shown = ((1 << count) - 1) & !(shaded & line.clear & !line.doorways);
            self.reveal::<COLUMNS>(place, from, count, shown);

            // Each run of clear cells lets sight through. This loop goes on with the last of them.
            let mut runs = line.clear;
            loop {
                if runs == 0 {
                    return;
                }
                let run_first = first + runs.trailing_zeros() as i32;
                let past = runs + (runs & runs.wrapping_neg());
                let run_last = first + past.trailing_zeros() as i32 - 1;
                runs &= past;
                let edge = |side: i32| Slope(side, 2 * depth);
                let run_start = if run_first == first { start } else { edge(2 * run_first - 1) };
                let run_end = if run_last == last { end } else { edge(2 * run_last + 1) };
                if runs == 0 {
                    start = run_start;
                    end = run_end;
                    break;
                }
                self.scan::<COLUMNS>(forward, depth + 1, run_start, run_end);
            }
            depth += 1;
        }
    }

    /// So many cells of a column or a row. All that is off the map is opaque, so no line strays
    /// more than one cell from it.
    #[inline]
    fn read<const COLUMNS: bool>(&self, place: i32, from: i32, count: i32) -> Strip {
        let clear = |x| self.outline.clear.column(x) & !self.boulders.column(x);
        let doorways = |x| self.outline.doorways.column(x);
        if COLUMNS {
            let part = |column: u32| u64::from(column >> (from + 1)) & ((1 << count) - 1);
            return Strip { clear: part(clear(place)), doorways: part(doorways(place)) };
        }
        let bit = |column: u32| u64::from(column >> (place + 1) & 1);
        Strip {
            clear: (from..from + count).rfold(0, |bits, x| bits << 1 | bit(clear(x))),
            // Only those at the ends matter.
            doorways: bit(doorways(from)) | bit(doorways(from + count - 1)) << (count - 1),
        }
    }

    #[inline]
    fn reveal<const COLUMNS: bool>(&mut self, place: i32, from: i32, count: i32, cells: u64) {
        let (left, right) = if COLUMNS { (place, place) } else { (from, from + count - 1) };
        self.left = self.left.min(left);
        self.right = self.right.max(right);
        if COLUMNS {
            return self.seen.insert_column(place, (cells as u32) << (from + 1));
        }
        for offset in 0..count {
            self.seen
                .insert_column(from + offset, (cells >> offset & 1) as u32 * (1 << (place + 1)));
        }
    }
}

/// A fraction to the nearest whole number, with halves going up.
#[inline]
fn rounded(numerator: i32, denominator: i32) -> i32 {
    // It is made positive first, since that division needs no correction.
    let shifted = 2 * numerator + (2 * WIDTH + 1) * denominator;
    (shifted as u32 / (2 * denominator) as u32) as i32 - WIDTH
}

/// The cells in line of sight within so many steps, lit or not.
pub fn in_line(level: &Level, eye: Pos, reach: i32) -> CellSet {
    Lines::cast(level, eye).seen.by_columns().filter(|at| at.steps_to(eye) <= reach).collect()
}

/// What an eye sees: its neighbours, the lit ground in line, and the walls and doors beside that.
pub fn visible_from(level: &Level, eye: Pos) -> CellSet {
    let Lines { outline, seen, left, right, .. } = &Lines::cast(level, eye);
    let lit = |x| {
        let in_line = seen.column(x);
        [in_line & outline.lit_ground.column(x), in_line & outline.lit_corridors.column(x)]
    };
    let spread = |column: u32| column << 1 | column | column >> 1;
    let mut visible = CellSet::default();
    let first = (*left).max(0);
    let (mut before, mut here) = ([0, 0], lit(first));
    for x in first..(*right + 1).min(WIDTH) {
        let after = lit(x + 1);
        let [by_ground, by_corridor] = [0, 1].map(|it| spread(before[it] | here[it] | after[it]));
        // A corridor lights the door at its end, but not the backs of the walls that it runs past.
        let masonry = outline.walls.column(x) & by_ground
            | outline.doorways.column(x) & (by_ground | by_corridor);
        visible.insert_column(x, here[0] | here[1] | seen.column(x) & masonry);
        before = here;
        here = after;
    }
    visible.fill(Rect::around(eye, 1), true);
    visible
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same scan, a cell at a time.
    fn scan(
        level: &Level,
        eye: Pos,
        way: (i32, i32),
        depth: i32,
        mut start: Slope,
        end: Slope,
        seen: &mut CellSet,
    ) {
        let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
        let mut was_opaque = None;
        for side in first..=last {
            let at = Pos::new(
                eye.x() + way.0 * depth + way.1 * side,
                eye.y() + way.1 * depth + way.0 * side,
            );
            let opaque = level.is_opaque(at);
            let shows_middle = side * start.1 >= depth * start.0 && side * end.1 <= depth * end.0;
            if opaque || level.terrain(at).is_doorway() || shows_middle {
                seen.insert(at);
            }
            let edge = Slope(2 * side - 1, 2 * depth);
            match (was_opaque.replace(opaque), opaque) {
                (Some(true), false) => start = edge,
                (Some(false), true) => scan(level, eye, way, depth + 1, start, edge, seen),
                _ => {}
            }
        }
        if was_opaque == Some(false) {
            scan(level, eye, way, depth + 1, start, end, seen);
        }
    }

    #[test]
    fn lines_of_bits_see_what_single_cells_would() {
        use Terrain::{ClosedDoor, Corridor, DeepWater, Doorway, Floor, Rock};
        let others =
            [Rock, Terrain::Wall(Wall::Vertical), Corridor, Doorway, ClosedDoor, DeepWater];
        for seed in 0..300 {
            let mut rng = Rng::new(seed, Stream::Play);
            let clutter = [0, 2, 10, 40][seed as usize % 4];
            let mut level = Level::new(1);
            for at in Rect::MAP.cells() {
                let terrain =
                    if rng.percent(clutter) { others[rng.index(others.len())] } else { Floor };
                level.set(at, Cell { terrain, lit: rng.one_in(4), ..Cell::default() });
                level.features.boulders.set(at, rng.percent(clutter / 5));
            }
            // Often at an edge or in a corner.
            let x = rng.between(-10, WIDTH + 10).clamp(0, WIDTH - 1);
            let eye = Pos::new(x, rng.between(-3, HEIGHT + 3).clamp(0, HEIGHT - 1));
            let mut seen = CellSet::from_iter([eye]);
            for way in Direction::STRAIGHT {
                scan(&level, eye, way.offset(), 1, Slope(-1, 1), Slope(1, 1), &mut seen);
            }
            assert_eq!(in_line(&level, eye, WIDTH), seen, "seed {seed}");

            let is_lit = |at: Pos, sorts: &[Terrain]| {
                seen.contains(at) && level.is_lit(at) && sorts.contains(&level.terrain(at))
            };
            let shows = |&at: &Pos| match level.terrain(at) {
                Terrain::Wall(_) => at.block().any(|it| is_lit(it, &[Floor, DeepWater])),
                Doorway | ClosedDoor => {
                    at.block().any(|it| is_lit(it, &[Floor, DeepWater, Corridor]))
                }
                _ => is_lit(at, &[Floor, DeepWater, Corridor]),
            };
            let visible: CellSet = seen.iter().filter(shows).chain(eye.block()).collect();
            assert_eq!(visible_from(&level, eye), visible, "seed {seed}");
        }
    }
}
