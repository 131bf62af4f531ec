//! Searches of the map, for any notion of which steps are allowed.

use enumset::EnumSet;

use super::{CellSet, Direction, Grid, Pos};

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
    let mut labels = Grid::<u16>::default();
    // For each label, an earlier one of the same part, or itself. Label 0 is none.
    let mut earlier: Vec<u16> = Vec::with_capacity(64);
    earlier.push(0);
    let mut current = 0;
    for &at in cells {
        let near = labels.beside(at, ways);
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
        labels[at] = current;
    }
    let mut numbers = earlier;
    let mut unused = 0..;
    for label in 1..numbers.len() {
        let earlier = usize::from(numbers[label]);
        numbers[label] =
            if earlier < label { numbers[earlier] } else { unused.next().unwrap_or(0) };
    }
    cells.iter().map(move |&at| (at, numbers[usize::from(labels[at])].into()))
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

/// Turns away from the straight line, worst first, so that the best comes off a stack first.
const TURNS: [usize; 8] = [4, 3, 5, 2, 6, 1, 7, 0];

/// Each set of turns, as a set of their places in [`TURNS`].
static RANKED: [u8; 256] = {
    let mut ranked = [0; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let turns = entry / 8;
        let rank = entry % 8;
        ranked[turns] |= ((turns >> TURNS[rank] & 1) << rank) as u8;
        entry += 1;
    }
    ranked
};

/// The first step of a shortest path that ends within `reach` of a goal further off than that.
///
/// `ways` are those worth trying from a cell.
/// It is A* with three stacks for a queue, since a step makes the estimate worse by 0, 1 or 2.
pub fn first_step(
    start: Pos,
    goal: Pos,
    reach: i32,
    ways: impl Fn(Pos) -> EnumSet<Direction>,
    allowed: impl Fn(Pos, Pos) -> bool,
) -> Option<Pos> {
    let mut done = CellSet::default();
    // Steps yet to be tried: from where, to where, and the first step of the path that led there.
    let mut stacks: [Vec<[Pos; 3]>; 3] = [128, 128, 128].map(Vec::with_capacity);
    stacks[0].push([start; 3]);
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some([before, from, first]) = stacks[0].pop() {
            // Most steps are never taken off their stack, so none is judged until it is.
            if done.contains(from) || from != start && !allowed(before, from) {
                continue;
            }
            let left = from.steps_to(goal);
            if left <= reach {
                return Some(first);
            }
            if !done.insert(from) {
                continue;
            }
            let heading = from.heading_to(goal).unwrap_or(Direction::North);
            let turns = (ways(from) - done.ways_from(from)).as_u8().rotate_right(heading as u32);
            let mut ranks = RANKED[usize::from(turns)];
            while ranks != 0 {
                let to = from.step(heading.turned(TURNS[ranks.trailing_zeros() as usize]));
                let loss = (to.steps_to(goal) + 1 - left) as usize;
                stacks[loss].push([from, to, if from == start { to } else { first }]);
                ranks &= ranks - 1;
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
                first_step(at, goal, 0, |_| EnumSet::all(), allowed)
            });
            assert_eq!(walk.take(100).position(|at| at == goal), shortest);
            assert_eq!(flood([start], allowed).any(|at| at == goal), shortest.is_some());
            joined += i32::from(shortest.is_some());
        }
        assert!((20..200).contains(&joined), "both outcomes are tried");
    }
}
