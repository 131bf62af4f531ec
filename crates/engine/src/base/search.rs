//! Searches of the map, for any notion of which steps are allowed.

use super::cell_set::Bit;
use super::{CellSet, Direction, HEIGHT, Pos, WIDTH};

/// Which steps are allowed. The two sets answer for most of them, and far more quickly.
pub struct Steps<'a, F> {
    /// No step leads to any other cell.
    pub within: &'a CellSet,
    /// Any step from one of these to another is allowed.
    pub free: CellSet,
    /// Judges the rest.
    pub judge: F,
}

impl<F: Fn(Pos, Pos) -> bool> Steps<'_, F> {
    pub fn judged_by(judge: F) -> Self {
        Self { within: &CellSet::ALL, free: CellSet::default(), judge }
    }

    #[inline]
    pub(super) fn allows(&self, from: Bit, to: Bit) -> bool {
        self.free.has(from) & self.free.has(to) || (self.judge)(from.at(), to.at())
    }

    /// The cells that they reach from `starts`, nearest first and those included.
    pub fn flood(self, starts: impl IntoIterator<Item = Pos>) -> impl Iterator<Item = Pos> {
        let mut found = CellSet::default();
        let mut queue = Vec::with_capacity(512);
        queue.extend(starts.into_iter().filter(|&at| found.insert(at)).map(Bit::of));
        let mut open = self.within.without(&found);
        (0..).map_while(move |next| {
            let from = *queue.get(next)?;
            for way in open.ways_round(from) {
                let to = from.step(way);
                if self.allows(from, to) {
                    open.take(to);
                    queue.push(to);
                }
            }
            Some(from.at())
        })
    }
}

/// The cells that allowed steps reach from `starts`, nearest first and those included.
pub fn flood(
    starts: impl IntoIterator<Item = Pos>,
    allowed: impl Fn(Pos, Pos) -> bool,
) -> impl Iterator<Item = Pos> {
    Steps::judged_by(allowed).flood(starts)
}

/// Each of some distinct cells, with the number of the connected part that it is in. Parts are
/// numbered from 0 in the order of their first cells. Steps in these `ways` join cells.
///
/// A cell that only touches the run before it joins that run, and runs that meet are merged. That is
/// far quicker than a flood when the cells come in runs, as those of corridors do.
#[inline]
pub fn parts<const N: usize>(
    cells: &[Pos],
    ways: [Direction; N],
) -> impl Iterator<Item = (Pos, usize)> {
    // With a margin, so that neighbours lie at fixed distances.
    let mut labels = [[0_u16; HEIGHT as usize + 3]; WIDTH as usize + 3];
    let place = |at: Pos, (dx, dy): (i32, i32)| {
        let (x, y) = at.clamped();
        (x + (dx + 1) as usize, y + (dy + 1) as usize)
    };
    // For each label, an earlier one of the same part, or itself. Label 0 is none.
    let mut earlier: Vec<u16> = Vec::with_capacity(64);
    earlier.push(0);
    let mut current = 0;
    let mut labelled = Vec::with_capacity(cells.len());
    for &at in cells {
        let near = ways.map(|way| place(at, way.offset())).map(|(x, y)| labels[x][y]);
        // Nearly always it touches the current run alone, and one branch tells so.
        let any = near.into_iter().fold(0, |any, it| any | it);
        let others =
            near.into_iter().fold(0, |odd, it| odd | (u32::from(it) * u32::from(it ^ current)));
        if any == 0 || others != 0 {
            current = earlier.len() as u16;
            earlier.push(current);
            for it in near.into_iter().filter(|&it| it != 0) {
                merge(&mut earlier, it, current);
            }
        }
        let (x, y) = place(at, (0, 0));
        labels[x][y] = current;
        labelled.push(current);
    }
    let mut numbers = earlier;
    let mut unused = 0..;
    for label in 1..numbers.len() {
        let earlier = usize::from(numbers[label]);
        numbers[label] =
            if earlier < label { numbers[earlier] } else { unused.next().unwrap_or(0) };
    }
    cells.iter().zip(labelled).map(move |(&at, label)| (at, numbers[usize::from(label)].into()))
}

fn merge(earlier: &mut [u16], a: u16, b: u16) {
    let [a, b] = [a, b].map(|mut label| {
        while earlier[usize::from(label)] != label {
            label = earlier[usize::from(label)];
        }
        label
    });
    earlier[usize::from(a.max(b))] = a.min(b);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rng, Stream};

    #[test]
    fn parts_are_what_floods_would_find_in_order() {
        for seed in 0..50 {
            let mut rng = Rng::new(seed, Stream::Play);
            let mut open = CellSet::default();
            let drawn = (0..300).map(|_| Pos::new(rng.below(30), rng.below(24)));
            let cells: Vec<_> = drawn.filter(|&at| open.insert(at)).collect();
            let mut floods: Vec<CellSet> = Vec::new();
            for (at, part) in parts(&cells, Direction::ALL) {
                if !floods.iter().any(|it| it.contains(at)) {
                    floods.push(flood([at], |_, to| open.contains(to)).collect());
                }
                assert_eq!(floods.iter().position(|it| it.contains(at)), Some(part));
            }
        }
    }
}
