//! Shortest paths, for any notion of which steps are allowed.
//!
//! Which of several equal paths is found decides where monsters go, so replays depend on it.

use enumset::EnumSet;

use super::cell_set::Bit;
use super::{Bearing, CellSet, Direction, Pos, Steps};

/// For a heading and a set of ways, the way that turns least from it. Of two, that to the left.
static STRAIGHTEST: [[Direction; 256]; 8] = {
    const WORST_FIRST: [usize; 8] = [4, 3, 5, 2, 6, 1, 7, 0];
    let mut table = [[Direction::North; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 * 8 {
        let (heading, ways) = (entry / (256 * 8), entry / 8 % 256);
        let way = Direction::ALL[heading].turned(WORST_FIRST[entry % 8]);
        if ways >> way as usize & 1 == 1 {
            table[heading][ways] = way;
        }
        entry += 1;
    }
    table
};

/// Steps from one cell that have yet to be tried, and that gain alike on the goal.
#[derive(Clone, Copy)]
struct Fork {
    from: Bit,
    ways: EnumSet<Direction>,
    /// The first step of the path that led here.
    first: Option<Direction>,
}

/// Three stacks side by side, for the forks that make the estimate worse by 0, 1 or 2.
struct Queue {
    forks: Vec<[Fork; 3]>,
    /// The place of each stack in that, and its height, from the best.
    stacks: [(usize, usize); 3],
}

impl Queue {
    /// Stacks a fork, unless it has no ways. Writing it anyway spares a branch that is a toss-up.
    #[inline]
    fn push(&mut self, loss: usize, fork: Fork) {
        let (place, height) = &mut self.stacks[loss];
        if *height >= self.forks.len() {
            self.forks.resize(*height + 48, [fork; 3]);
        }
        self.forks[*height][*place] = fork;
        *height += usize::from(!fork.ways.is_empty());
    }

    /// The best fork that still leads to an open cell.
    #[inline]
    fn pop(&mut self, open: &CellSet) -> Option<Fork> {
        loop {
            let [(place, height), worse, worst] = self.stacks;
            if height == 0 {
                if worse.1 + worst.1 == 0 {
                    return None;
                }
                self.stacks = [worse, worst, (place, 0)];
                continue;
            }
            self.stacks[0].1 -= 1;
            let fork = self.forks[height - 1][place];
            let ways = fork.ways & open.ways_round(fork.from);
            if !ways.is_empty() {
                return Some(Fork { ways, ..fork });
            }
        }
    }
}

/// The first step of a shortest path that ends within `reach` of a goal; or `start`, if that is
/// near enough.
///
/// It is A*, by king's moves.
///
/// # Errors
/// There is no such path. These are all the cells that can be reached.
#[inline]
pub fn first_step(
    start: Pos,
    goal: Pos,
    reach: i32,
    steps: &Steps<'_, impl Fn(Pos, Pos) -> bool>,
) -> Result<Pos, Box<CellSet>> {
    let mut open = steps.within.clone();
    let mut queue = Queue { forks: Vec::new(), stacks: [(0, 0), (1, 0), (2, 0)] };
    let (mut at, mut first) = (Bit::of(start), None);
    loop {
        let mut bearing = Bearing::between(at.at(), goal);
        if bearing.steps() <= reach {
            return Ok(first.map_or(start, |way| start.step(way)));
        }
        open.take(at);
        let ways = open.ways_round(at);
        let [nearer, as_near, further] = bearing.by_loss().map(|alike| alike & ways);
        let mut fork = Fork { from: at, first, ways: nearer };
        queue.push(1, Fork { ways: as_near, ..fork });
        queue.push(2, Fork { ways: further, ..fork });
        // Most steps are never taken off their stack, so none is judged until it is.
        loop {
            if fork.ways.is_empty() {
                let Some(earlier) = queue.pop(&open) else {
                    let mut reached = Box::new(steps.within.without(&open));
                    reached.insert(start);
                    return Err(reached);
                };
                fork = earlier;
                bearing = Bearing::between(fork.from.at(), goal);
            }
            let way = STRAIGHTEST[bearing.heading() as usize][usize::from(fork.ways.as_u8())];
            fork.ways -= way;
            at = fork.from.step(way);
            first = fork.first.or(Some(way));
            if steps.allows(fork.from, at) {
                break;
            }
        }
        queue.push(0, fork);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rect, Rng, Stream, flood};

    #[test]
    fn first_steps_make_a_shortest_path() {
        let start = Pos::new(2, 2);
        let goal = Pos::new(25, 12);
        let field = Rect::new(1, 1, 30, 15);
        let mut joined = 0;
        for seed in 0..200 {
            let mut rng = Rng::new(seed, Stream::Play);
            let open: CellSet = field.cells().filter(|&at| at == goal || rng.percent(55)).collect();
            let allowed = |_, to| open.contains(to);
            let waves = std::iter::successors(Some(CellSet::from_iter([start])), |wave| {
                let next = field.cells().filter(|&at| open.contains(at) && wave.any_near(at));
                Some(next.chain([start]).collect())
            });
            let shortest = waves.take(100).position(|wave| wave.contains(goal));
            let walk = std::iter::successors(Some(start), |&at| {
                first_step(at, goal, 0, &Steps::judged_by(allowed)).ok()
            });
            assert_eq!(walk.take(100).position(|at| at == goal), shortest);
            assert_eq!(flood([start], allowed).any(|at| at == goal), shortest.is_some());
            joined += i32::from(shortest.is_some());
        }
        assert!((20..200).contains(&joined), "both outcomes are tried");
    }

    /// The same search, a step at a time, with the left turn before the right.
    fn plain_first_step(
        start: Pos,
        goal: Pos,
        reach: i32,
        allowed: impl Fn(Pos, Pos) -> bool,
    ) -> Option<Pos> {
        let mut done = CellSet::default();
        let mut stacks = [vec![[start; 3]], Vec::new(), Vec::new()];
        while stacks.iter().any(|stack| !stack.is_empty()) {
            while let Some([before, at, first]) = stacks[0].pop() {
                if at != start && !allowed(before, at) || !done.insert(at) {
                    continue;
                }
                if at.steps_to(goal) <= reach {
                    return Some(first);
                }
                for turn in [4, 3, 5, 2, 6, 1, 7, 0] {
                    let to = at.step(at.heading_to(goal)?.turned(turn));
                    let loss = to.steps_to(goal) + 1 - at.steps_to(goal);
                    stacks[loss as usize].push([at, to, if at == start { to } else { first }]);
                }
            }
            stacks.rotate_left(1);
        }
        None
    }

    #[test]
    fn of_equal_paths_it_takes_the_one_that_replays_were_made_with() {
        let mut failures = 0;
        for seed in 0..600 {
            let mut rng = Rng::new(seed, Stream::Play);
            let odds = rng.between(45, 100);
            let within: CellSet = Rect::MAP.cells().filter(|_cell| rng.percent(odds)).collect();
            let doors: CellSet = within.iter().filter(|_cell| rng.one_in(10)).collect();
            let [start, goal] = [(); 2].map(|()| Pos::new(rng.below(80), rng.below(24)));
            let reach = rng.below(2);
            let judge = |from: Pos, to| {
                from.corners_to(to).is_none() || !(doors.contains(from) || doors.contains(to))
            };
            let allowed = |from, to| within.contains(to) && judge(from, to);
            let steps = Steps { within: &within, free: within.without(&doors), judge };
            let found = first_step(start, goal, reach, &steps);
            let expected = plain_first_step(start, goal, reach, allowed);
            assert_eq!(found.as_ref().ok(), expected.as_ref(), "seed {seed}");
            if let Err(reached) = found {
                assert_eq!(*reached, flood([start], allowed).collect(), "seed {seed}");
                failures += 1;
            }
        }
        assert!((20..400).contains(&failures), "both outcomes are tried");
    }
}
