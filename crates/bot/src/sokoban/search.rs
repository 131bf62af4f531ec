//! Best-first search. A move is a haul: any number of pushes of one boulder.
//!
//! A haul that fills a gap and leaves the hero all his room can do no harm, so no other is tried
//! beside it. Failing that, the hauls that open up the most floor come first.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::board::{Board, Cells, Position, each};
use super::puzzle::{Push, Puzzle};

/// The pushes that are looked at before a puzzle is given up.
const MOST_PUSHES: usize = 200_000;

struct Node {
    position: Position,
    /// The node before, and the push that led from it.
    came_by: Option<(usize, Push)>,
    /// The pushes so far that have filled no gap.
    detour: u32,
}

struct Search {
    board: Board,
    /// The cells from which a boulder could reach a gap, were it alone.
    live: Cells,
    nodes: Vec<Node>,
    seen: BTreeSet<Position>,
    /// The nodes to go on from, by the number of gaps left and then by their promise.
    open: Vec<BinaryHeap<Reverse<(u32, usize)>>>,
}

/// The pushes that solve a puzzle, the last first, unless there are none or they are too hard to find.
pub fn solve(puzzle: &Puzzle) -> Option<Vec<Push>> {
    let (board, start) = Board::of(puzzle)?;
    let mut search = Search {
        live: board.live_cells(start.gaps, 0),
        board,
        nodes: vec![Node { position: start, came_by: None, detour: 0 }],
        seen: BTreeSet::new(),
        open: vec![BinaryHeap::new(); start.gaps.count_ones() as usize + 1],
    };
    search.offer(0);
    let end = search.run();
    let trail = std::iter::successors(search.nodes[end?].came_by, |it| search.nodes[it.0].came_by);
    Some(trail.map(|(_, push)| push).collect())
}

impl Search {
    /// Each number of gaps gets its turn, since the furthest positions may all be lost.
    fn run(&mut self) -> Option<usize> {
        while self.nodes.len() < MOST_PUSHES && self.open.iter().any(|it| !it.is_empty()) {
            for gaps in (0..self.open.len()).rev() {
                match self.take_best(gaps) {
                    Some(node) if self.board.is_solved(&self.nodes[node].position) => {
                        return Some(node);
                    }
                    Some(node) => self.expand(node),
                    None => {}
                }
            }
        }
        None
    }

    /// The best open node with so many gaps that is not plainly lost.
    fn take_best(&mut self, gaps: usize) -> Option<usize> {
        let mut best = std::iter::from_fn(|| self.open[gaps].pop()).map(|Reverse((_, node))| node);
        best.find(|&node| self.board.usable(&self.nodes[node].position).count_ones() >= gaps as u32)
    }

    fn offer(&mut self, node: usize) {
        let Node { position, detour, .. } = self.nodes[node];
        if self.seen.insert(position) {
            let shut_off = (!position.reach).count_ones();
            let wasted = (position.boulders & !self.live).count_ones();
            let cost = shut_off + 8 * wasted + 2 * detour;
            self.open[position.gaps.count_ones() as usize].push(Reverse((cost, node)));
        }
    }

    fn expand(&mut self, node: usize) {
        let first = self.nodes.len();
        for boulder in each(self.nodes[node].position.boulders) {
            if let Some(delivery) = self.haul(node, boulder) {
                self.nodes[delivery].detour = self.nodes[node].detour;
                return self.offer(delivery);
            }
        }
        for next in first..self.nodes.len() {
            self.offer(next);
        }
    }

    /// Adds a node for each place that a boulder can be taken to, by the fewest pushes. It stops at
    /// one that fills a gap and does no harm, and gives that.
    fn haul(&mut self, root: usize, boulder: usize) -> Option<usize> {
        let start = self.nodes[root].position;
        let others = start.boulders & !(1 << boulder);
        let is_spare = (others & self.live).count_ones() >= start.gaps.count_ones();
        // For each cell of the boulder's, where the hero has been while it stood there.
        let mut tried = vec![0; self.board.size()];
        tried[boulder] = start.reach;
        let first = self.nodes.len();
        for node in std::iter::once(root).chain(first..) {
            let &Node { position, detour, .. } = self.nodes.get(node)?;
            let Some(from) = each(position.boulders & !others).next() else { continue };
            for side in 0..4 {
                let Some(to) = self.board.roll(&position, from, side) else { continue };
                let been = &mut tried[to.trailing_zeros() as usize];
                if *been & 1 << from != 0 || to & self.live == 0 && !is_spare {
                    continue;
                }
                let next = self.board.after(&position, 1 << from, to);
                *been |= next.reach;
                let came_by = Some((node, self.board.push_of(from, side)));
                self.nodes.push(Node { position: next, came_by, detour: detour + 1 });
                if next.gaps != start.gaps && next.reach & start.reach == start.reach {
                    return Some(self.nodes.len() - 1);
                }
            }
        }
        None
    }
}
