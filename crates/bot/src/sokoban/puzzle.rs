//! A puzzle as the map shows it, and the walks between its pushes.

use yendor_engine::{CellSet, Direction, Pos};

/// Boulders, and the gaps that they are to fill. Steps and pushes are straight.
#[derive(Default)]
pub struct Puzzle {
    /// The cells that are not solid, with or without a boulder or a gap.
    pub floor: CellSet,
    /// Those of them on which no boulder can roll.
    pub stairs: CellSet,
    pub boulders: CellSet,
    pub gaps: CellSet,
    pub hero: Pos,
    /// A cell that he must be able to walk to at the end.
    pub exit: Option<Pos>,
}

/// The push of the boulder in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub boulder: Pos,
    pub way: Direction,
}

impl Puzzle {
    /// The hero's next cell: towards the place from which to push, and from there the boulder's.
    pub fn step_for(&self, push: Push) -> Option<Pos> {
        let behind = push.boulder.step(push.way.reversed());
        if behind == self.hero { Some(push.boulder) } else { self.step_to(vec![behind]) }
    }

    /// His next cell towards the nearest boulder.
    pub fn step_to_boulders(&self) -> Option<Pos> {
        self.step_to(self.boulders.iter().collect())
    }

    pub fn can_walk_to(&self, at: Pos) -> bool {
        at == self.hero || self.step_to(vec![at]).is_some()
    }

    /// Searches breadth first from the goals to the hero.
    fn step_to(&self, mut queue: Vec<Pos>) -> Option<Pos> {
        let mut unreached = self.floor.without(&self.boulders).without(&self.gaps);
        let mut next = 0;
        loop {
            let at = *queue.get(next)?;
            for side in at.sides() {
                if side == self.hero {
                    return Some(at);
                } else if unreached.contains(side) {
                    unreached.remove(side);
                    queue.push(side);
                }
            }
            next += 1;
        }
    }
}
