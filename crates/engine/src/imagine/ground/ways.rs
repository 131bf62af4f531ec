//! Which parts of a level are joined, and the shortest ways to join more.

use crate::prelude::*;

/// The parts of a level that can be walked, once doors are opened and secrets found.
pub struct Parts {
    /// 0 where there is no walking.
    labels: Grid<u16>,
    /// For each label, another of the same part, or itself.
    links: Vec<u16>,
}

pub fn is_way(cell: Cell) -> bool {
    cell.secret || cell.terrain.is_passable() || cell.terrain.is_shut()
}

/// The cells that can be walked, in reading order.
pub fn all(level: &Level) -> Vec<Pos> {
    level.cells.built().filter(|(_, cell)| is_way(*cell)).map(|it| it.0).collect()
}

impl Parts {
    pub fn of(world: &World, cells: &[Pos]) -> Self {
        let mut found = Self { labels: Grid::default(), links: vec![0] };
        for (at, part) in parts(cells, Direction::STRAIGHT) {
            found.labels[at] = part as u16 + 1;
            if part + 1 == found.links.len() {
                found.links.push(part as u16 + 1);
            }
        }
        if world.rules.combat.diagonals != Diagonals::BothOpen {
            let level = &world.level;
            for &at in cells.iter().filter(|&&at| level.terrain(at) == Terrain::Corridor) {
                for to in at.neighbours().filter(|&to| level.terrain(to) == Terrain::Corridor) {
                    found.join(at, to);
                }
            }
        }
        found
    }

    /// The part that a cell is in, if it can be walked.
    pub fn at(&self, at: Pos) -> Option<u16> {
        let mut label = self.labels[at];
        while self.links[usize::from(label)] != label {
            label = self.links[usize::from(label)];
        }
        (label != 0).then_some(label)
    }

    fn join(&mut self, one: Pos, other: Pos) {
        if let Some((one, other)) = self.at(one).zip(self.at(other)) {
            self.links[usize::from(one.max(other))] = one.min(other);
        }
    }

    /// Notes that a cell has been opened.
    pub fn open(&mut self, at: Pos) {
        if self.labels[at] == 0 {
            self.labels[at] = self.links.len() as u16;
            self.links.push(self.labels[at]);
        }
        for side in at.sides() {
            self.join(at, side);
        }
    }
}

/// A shortest way of at most `reach` straight steps, from one of `starts` through cells that are
/// `diggable` to one that is a `goal`. It is listed from the goal back to the start.
pub fn shortest(
    rng: &mut Rng,
    starts: &[Pos],
    reach: u8,
    diggable: impl Fn(Pos) -> bool,
    goal: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let mut ways = Direction::STRAIGHT;
    rng.shuffle(&mut ways);
    let mut met: CellSet = starts.iter().copied().collect();
    // Each cell, with its steps from the start and the place here of the one before it.
    let mut queue: Vec<(Pos, u8, u16)> = Vec::with_capacity(256);
    queue.extend(starts.iter().map(|&at| (at, 0, 0)));
    let mut next = 0;
    while let Some(&(from, steps, _)) = queue.get(next).filter(|it| it.1 < reach) {
        for to in ways.map(|way| from.step(way)) {
            if !met.insert(to) {
                continue;
            }
            if goal(to) {
                let before = |&(_, steps, before): &(Pos, u8, u16)| {
                    (steps > 0).then(|| queue[usize::from(before)])
                };
                let back = std::iter::successors(Some(queue[next]), before).map(|it| it.0);
                return Some([to].into_iter().chain(back).collect());
            }
            if diggable(to) {
                queue.push((to, steps + 1, next as u16));
            }
        }
        next += 1;
    }
    None
}
