//! Searches of the map, for any notion of which steps are allowed.

use super::{CellSet, Direction, Pos};

/// The cells that allowed steps reach from `starts`, nearest first and those included.
pub fn flood(
    starts: impl IntoIterator<Item = Pos>,
    allowed: impl Fn(Pos, Pos) -> bool,
) -> impl Iterator<Item = Pos> {
    let mut found = CellSet::default();
    let mut queue: Vec<Pos> = starts.into_iter().filter(|&at| found.insert(at)).collect();
    (0..).map_while(move |next| {
        let from = *queue.get(next)?;
        for to in from.neighbours() {
            if !found.contains(to) && allowed(from, to) && found.insert(to) {
                queue.push(to);
            }
        }
        Some(from)
    })
}

/// The first step of a shortest path that ends within `reach` of a goal further off than that.
///
/// It is A* with three stacks for a queue, since a step makes the estimate worse by 0, 1 or 2.
pub fn first_step(
    start: Pos,
    goal: Pos,
    reach: i32,
    allowed: impl Fn(Pos, Pos) -> bool,
) -> Option<Pos> {
    /// Turns away from the straight line, worst first, so that the best is tried first.
    const TURNS: [usize; 8] = [4, 3, 5, 2, 6, 1, 7, 0];
    let mut done = CellSet::default();
    let mut stacks: [Vec<(Pos, Pos)>; 3] = [Vec::with_capacity(64), Vec::new(), Vec::new()];
    stacks[0].push((start, start));
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some((from, first)) = stacks[0].pop() {
            let left = from.steps_to(goal);
            if left <= reach {
                return Some(first);
            }
            if !done.insert(from) {
                continue;
            }
            let heading = from.heading_to(goal).unwrap_or(Direction::North);
            for to in TURNS.map(|eighths| from.step(heading.turned(eighths))) {
                if !done.contains(to) && allowed(from, to) {
                    let loss = (to.steps_to(goal) + 1 - left) as usize;
                    stacks[loss].push((to, if from == start { to } else { first }));
                }
            }
        }
        stacks.rotate_left(1);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rect, Rng, Stream};

    #[test]
    fn first_steps_make_a_shortest_path() {
        let (start, goal, field) = (Pos::new(2, 2), Pos::new(25, 12), Rect::new(1, 1, 30, 15));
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
            let walk = std::iter::successors(Some(start), |&at| first_step(at, goal, 0, allowed));
            assert_eq!(walk.take(100).position(|at| at == goal), shortest);
            assert_eq!(flood([start], allowed).any(|at| at == goal), shortest.is_some());
            joined += i32::from(shortest.is_some());
        }
        assert!((20..200).contains(&joined), "both outcomes are tried");
    }
}
