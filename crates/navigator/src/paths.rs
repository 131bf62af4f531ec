//! Cheapest paths from the hero: Dijkstra's search, with a plain queue for the clear cells, which
//! are nearly all of them. The buffers are kept, so a search allocates nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use yendor_engine::Direction::{self, *};
use yendor_engine::{Grid, Pos};

use crate::chart::{Chart, Footing};
use crate::mask::{CellMask, neighbour_bit};

/// The cost of one step. It leaves room for preferences that are worth less than a step.
pub const STEP: u32 = 16;

/// Straight steps come first, so that of two equal paths the less crooked is taken.
const ORDER: [Direction; 8] =
    [East, West, North, South, NorthEast, SouthEast, SouthWest, NorthWest];

/// The cheapest ways from one cell.
#[derive(Clone, Debug, Default)]
pub struct Paths {
    start: Pos,
    unreached: CellMask,
    came_from: Grid<Pos>,
    clear: Vec<(u32, Pos)>,
    next_clear: usize,
    costly: BinaryHeap<Reverse<(u32, Pos)>>,
}

impl Paths {
    /// Every cell in reach with its cost, cheapest first, beginning with `start`.
    pub fn spread(&mut self, chart: &Chart, start: Pos) -> impl Iterator<Item = (u32, Pos)> {
        self.spread_over(chart, chart.footings(), start)
    }

    pub(crate) fn spread_over(
        &mut self,
        chart: &Chart,
        footings: &Grid<Footing>,
        start: Pos,
    ) -> impl Iterator<Item = (u32, Pos)> {
        self.start = start;
        self.unreached.clone_from(chart.ground());
        self.unreached.remove(start);
        self.clear.clear();
        self.clear.push((0, start));
        self.next_clear = 0;
        self.costly.clear();
        std::iter::from_fn(move || {
            let (cost, at) = self.take_cheapest()?;
            self.reach_out(chart, footings, cost, at);
            Some((cost, at))
        })
    }

    fn take_cheapest(&mut self) -> Option<(u32, Pos)> {
        match (self.clear.get(self.next_clear), self.costly.peek()) {
            (Some(&clear), costly) if costly.is_none_or(|costly| clear.0 <= costly.0.0) => {
                self.next_clear += 1;
                Some(clear)
            }
            _ => self.costly.pop().map(|costly| costly.0),
        }
    }

    /// A cell costs the same from every side, so the first way found to it is the cheapest.
    fn reach_out(&mut self, chart: &Chart, footings: &Grid<Footing>, cost: u32, from: Pos) {
        let unreached = self.unreached.around(from);
        if unreached == 0 {
            return;
        }
        let ground = chart.ground().around(from);
        let narrow = chart.narrow().around(from);
        for direction in ORDER {
            let (dx, dy) = direction.offset();
            let corners = neighbour_bit((dx, 0)) | neighbour_bit((0, dy));
            let by_door = narrow & (neighbour_bit((0, 0)) | neighbour_bit((dx, dy))) != 0;
            let cuts = direction.is_diagonal()
                && (by_door || !chart.allows_diagonal((ground & corners).count_ones()));
            if unreached & neighbour_bit((dx, dy)) == 0 || cuts {
                continue;
            }
            let to = from.step(direction);
            self.unreached.remove(to);
            self.came_from[to] = from;
            match footings[to].detour() {
                Some(0) => self.clear.push((cost + STEP, to)),
                Some(detour) => self.costly.push(Reverse((cost + STEP * (1 + detour), to))),
                None => {}
            }
        }
    }

    /// The path to a cell that the last search reached, backwards and without its start.
    pub fn back_from(&self, goal: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(goal), |&at| Some(self.came_from[at]))
            .take_while(|&at| at != self.start)
    }
}
