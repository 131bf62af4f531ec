//! A puzzle with its cells numbered, so that any set of them is one integer.

use yendor_engine::{CellSet, Direction, Pos};

use super::puzzle::{Push, Puzzle};

/// A set of cells, with a bit for each number.
pub type Cells = u128;
/// One cell as such a set. It is empty for a cell that is solid.
pub type Cell = u128;

/// Each cell of a set, by its number.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(number)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub boulders: Cells,
    pub gaps: Cells,
    /// Where the hero can walk. Which of these cells he is in makes no difference.
    pub reach: Cells,
}

/// What does not change.
pub struct Board {
    /// The cell with each number. They count outwards from the gaps.
    cells: Vec<Pos>,
    /// The four cells beside each, in the order of [`Direction::STRAIGHT`].
    sides: Vec<[Cell; 4]>,
    /// The same, as one set.
    around: Vec<Cells>,
    stairs: Cells,
    exit: Cell,
}

impl Board {
    /// The board and its first position. On a large floor, only what is near the gaps counts.
    pub fn of(puzzle: &Puzzle) -> Option<(Self, Position)> {
        let mut cells: Vec<Pos> = puzzle.gaps.iter().chain(puzzle.exit).collect();
        let mut next = 0;
        while let Some(&at) = cells.get(next)
            && cells.len() < Cells::BITS as usize
        {
            for side in at.sides() {
                if puzzle.floor.contains(side) && !cells.contains(&side) {
                    cells.push(side);
                }
            }
            next += 1;
        }
        cells.truncate(Cells::BITS as usize);

        let cell = |at: Pos| cells.iter().position(|&it| it == at).map_or(0, |number| 1 << number);
        let set = |members: &CellSet| members.iter().map(cell).sum::<Cells>();
        let sides: Vec<[Cell; 4]> =
            cells.iter().map(|at| Direction::STRAIGHT.map(|way| cell(at.step(way)))).collect();
        let around = sides.iter().map(|sides| sides.iter().sum()).collect();
        let [stairs, boulders, gaps] = [&puzzle.stairs, &puzzle.boulders, &puzzle.gaps].map(set);
        let hero = cell(puzzle.hero);
        let exit = puzzle.exit.map_or(0, cell);
        let board = Self { cells, sides, around, stairs, exit };
        let start = Position { boulders, gaps, reach: board.flood(hero, boulders | gaps) };
        (hero != 0).then_some((board, start))
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        position.gaps == 0 && position.reach & self.exit == self.exit
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn push_of(&self, boulder: usize, side: usize) -> Push {
        Push { boulder: self.cells[boulder], way: Direction::STRAIGHT[side] }
    }

    /// The cells that can be walked to from some others.
    pub fn flood(&self, from: Cells, obstacles: Cells) -> Cells {
        let mut reached = from;
        let mut edge = from;
        while edge != 0 {
            edge =
                each(edge).fold(0, |next, cell| next | self.around[cell]) & !(reached | obstacles);
            reached |= edge;
        }
        reached
    }

    /// Where a boulder would go if it were pushed towards one side, if it can be.
    pub fn roll(&self, position: &Position, boulder: usize, side: usize) -> Option<Cell> {
        let ahead = self.sides[boulder][side] & !(position.boulders | self.stairs);
        let behind = self.sides[boulder][(side + 2) % 4] & position.reach;
        (ahead != 0 && behind != 0).then_some(ahead)
    }

    /// The position once a boulder has rolled from one cell to the next.
    pub fn after(&self, position: &Position, from: Cell, to: Cell) -> Position {
        let boulders = position.boulders & !from | to & !position.gaps;
        let gaps = position.gaps & !to;
        Position { boulders, gaps, reach: self.flood(from, boulders | gaps) }
    }

    /// The boulders that may yet fill a gap. It errs only on the side of hope.
    pub fn usable(&self, position: &Position) -> Cells {
        let stuck = self.stuck(position);
        position.boulders & self.live_cells(position.gaps, stuck)
    }

    /// The boulders that could not be pushed even if each of the others vanished at its first push.
    fn stuck(&self, position: &Position) -> Cells {
        let mut rest = *position;
        loop {
            let is_loose = |&it: &usize| (0..4).any(|side| self.roll(&rest, it, side).is_some());
            let loose: Cells = each(rest.boulders).filter(is_loose).map(|it| 1 << it).sum();
            if loose == 0 {
                return rest.boulders;
            }
            rest.boulders &= !loose;
            rest.reach = self.flood(rest.reach, rest.boulders);
        }
    }

    /// The cells from which a lone boulder could be pushed to a gap, found by pulling it back.
    pub fn live_cells(&self, gaps: Cells, walls: Cells) -> Cells {
        let mut live = gaps;
        let mut edge = gaps;
        while edge != 0 {
            let mut pulled = 0;
            for cell in each(edge) {
                for side in 0..4 {
                    let from = self.sides[cell][side] & !(walls | self.stairs);
                    if each(from).any(|from| self.sides[from][side] & !walls != 0) {
                        pulled |= from;
                    }
                }
            }
            edge = pulled & !live;
            live |= edge;
        }
        live
    }
}
