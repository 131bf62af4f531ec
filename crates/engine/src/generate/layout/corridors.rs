//! Joins the sectors with a spanning tree and a few more corridors.

use arrayvec::ArrayVec;

use super::digger::{Digger, is_dug};
use super::rooms::{COLUMNS, SECTORS, Sector};
use crate::generate::spots::any_cell;
use crate::prelude::*;

pub fn connect(digger: &mut Digger, sectors: &[Sector; SECTORS]) {
    let mut joined = [[false; SECTORS]; SECTORS];
    let mut tree: ArrayVec<usize, SECTORS> = ArrayVec::new();
    let mut current = digger.rng.index(SECTORS);
    tree.push(current);
    let mut in_tree = [false; SECTORS];
    in_tree[current] = true;
    while !tree.is_full() {
        if let Some(next) = neighbour(digger.rng, current, |other| !in_tree[other]) {
            join(digger, sectors, &mut joined, current, next);
            tree.push(next);
            in_tree[next] = true;
            if digger.rules.plan.corridors == Corridors::Slanting {
                current = next;
            }
        } else {
            current = tree[digger.rng.index(tree.len())];
        }
    }
    for _ in 0..digger.rng.below(5) {
        let from = digger.rng.index(SECTORS);
        if let Some(to) = neighbour(digger.rng, from, |other| !joined[from][other]) {
            join(digger, sectors, &mut joined, from, to);
        }
    }
}

/// A random wanted sector that shares a side with this one.
fn neighbour(rng: &mut Rng, sector: usize, wanted: impl Fn(usize) -> bool) -> Option<usize> {
    let sides = [
        sector.checked_sub(COLUMNS),
        (!sector.is_multiple_of(COLUMNS)).then(|| sector - 1),
        (sector % COLUMNS < COLUMNS - 1).then_some(sector + 1),
        (sector + COLUMNS < SECTORS).then_some(sector + COLUMNS),
    ];
    rng.pick_where(sides, |side| side.is_some_and(&wanted)).flatten()
}

fn join(
    digger: &mut Digger,
    sectors: &[Sector; SECTORS],
    joined: &mut [[bool; SECTORS]; SECTORS],
    a: usize,
    b: usize,
) {
    joined[a][b] = true;
    joined[b][a] = true;
    let (first, second) = (a.min(b), a.max(b));
    let forward = if second == first + 1 { Direction::East } else { Direction::South };
    let start = end_in(digger, sectors[first], forward);
    let end = end_in(digger, sectors[second], forward.reversed());

    let (dx, dy) = (end.x() - start.x(), end.y() - start.y());
    let (lines, shift, sideways) = match forward {
        Direction::East => (dx - 1, dy, Direction::South),
        _ => (dy - 1, dx, Direction::East),
    };
    let sideways = if shift < 0 { sideways.reversed() } else { sideways };
    let span = Span { at: start, forward, sideways, lines, shift: shift.abs() };
    match digger.rules.plan.corridors {
        Corridors::Square => span.dig_square(digger),
        Corridors::Slanting => span.dig_slanting(digger),
    }
}

/// The ground that one corridor must cover: so many lines forward, and so far sideways.
struct Span {
    at: Pos,
    forward: Direction,
    sideways: Direction,
    lines: i32,
    shift: i32,
}

impl Span {
    fn dig<const N: usize>(&mut self, digger: &mut Digger, ways: &[Direction; N], cells: i32) {
        for _ in 0..cells {
            self.at = ways.iter().fold(self.at, |at, &way| at.step(way));
            digger.dig(self.at);
        }
    }

    /// Straight out, the whole sideways shift on one line, and straight on.
    fn dig_square(mut self, digger: &mut Digger) {
        let bend = digger.rng.between(self.lines.min(2), self.lines);
        self.dig(digger, &[self.forward], bend);
        self.dig(digger, &[self.sideways], self.shift);
        self.dig(digger, &[self.forward], self.lines - bend);
    }

    /// The shift is shared among some of a diagonal, a jog and a second diagonal, with the straight
    /// cells spread at random before, between and after them.
    fn dig_slanting(mut self, digger: &mut Digger) {
        let rng = &mut *digger.rng;
        let chosen = rng.between(1, 7);
        let takers: ArrayVec<usize, 3> = (0..3).filter(|part| chosen >> part & 1 == 1).collect();
        let mut shares = [0, (self.shift - self.lines).max(0), 0];
        for _ in 0..self.shift.min(self.lines) {
            shares[takers[rng.index(takers.len())]] += 1;
        }
        let [first, jog, second] = shares;
        let spare = self.lines - first - second;
        let rounded = i32::from(jog > 0 && spare > 0 && !rng.one_in(3));
        let straight = spare - rounded;
        // A square corner needs a cell in front of the wall to turn in.
        let least = i32::from(first + rounded == 0 && jog > 0).min(straight);
        let mut cuts = [0; 3].map(|_| rng.between(least, straight));
        cuts.sort_unstable();

        let forward = [self.forward];
        let diagonal = [self.forward, self.sideways];
        // With no line to spare, the jog waits for the second diagonal to leave the wall.
        let (first, second) =
            if cuts[1] + first + rounded == 0 { (second, 0) } else { (first, second) };
        self.dig(digger, &forward, cuts[0]);
        self.dig(digger, &diagonal, first);
        self.dig(digger, &forward, cuts[1] - cuts[0]);
        self.dig(digger, &diagonal, rounded);
        self.dig(digger, &[self.sideways], jog - rounded);
        self.dig(digger, &forward, cuts[2] - cuts[1]);
        self.dig(digger, &diagonal, second);
        self.dig(digger, &forward, straight - cuts[2]);
    }
}

/// Opens a sector on the side that faces a corridor.
fn end_in(digger: &mut Digger, sector: Sector, facing: Direction) -> Pos {
    match sector {
        Sector::Junction(at) => {
            digger.dig(at);
            at
        }
        Sector::Room(bounds) => {
            let door = any_cell(digger.rng, bounds.side(facing));
            digger.cut_door(door);
            door
        }
        Sector::Maze(bounds) => {
            let edge = bounds.side(facing);
            let paths: Vec<Pos> = edge.cells().filter(|&at| is_dug(digger.level, at)).collect();
            digger.rng.pick(&paths).unwrap_or_else(|| {
                let at = any_cell(digger.rng, edge);
                digger.dig(at);
                at
            })
        }
    }
}
