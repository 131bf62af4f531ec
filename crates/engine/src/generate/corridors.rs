//! Joins the sectors with a spanning tree and a few more corridors.

use arrayvec::ArrayVec;

use super::digger::Digger;
use super::rooms::{COLUMNS, SECTORS, Sector};
use super::spots::any_cell;
use crate::base::{Direction, Pos, Rect, Rng};

pub fn connect(digger: &mut Digger, sectors: &[Sector; SECTORS]) {
    let mut joined = [[false; SECTORS]; SECTORS];
    let mut tree: ArrayVec<usize, SECTORS> = ArrayVec::new();
    let mut current = digger.rng.index(SECTORS);
    tree.push(current);
    while !tree.is_full() {
        if let Some(next) = neighbour(&mut digger.rng, current, |other| !tree.contains(&other)) {
            join(digger, sectors, &mut joined, current, next);
            tree.push(next);
        } else {
            current = tree[digger.rng.index(tree.len())];
        }
    }
    for _ in 0..digger.rng.below(5) {
        let from = digger.rng.index(SECTORS);
        if let Some(to) = neighbour(&mut digger.rng, from, |other| !joined[from][other]) {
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
    let choices: ArrayVec<_, 4> = sides.into_iter().flatten().filter(|&s| wanted(s)).collect();
    rng.pick(&choices)
}

/// Digs straight out, makes the whole sideways shift on one line, and goes straight on.
fn join(
    digger: &mut Digger,
    sectors: &[Sector; SECTORS],
    joined: &mut [[bool; SECTORS]; SECTORS],
    a: usize,
    b: usize,
) {
    (joined[a][b], joined[b][a]) = (true, true);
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
    let bend = digger.rng.between(lines.min(2), lines);
    let mut at = start;
    for line in 1..=lines {
        at = at.step(forward);
        digger.dig(at);
        if line == bend {
            for _ in 0..shift.abs() {
                at = at.step(sideways);
                digger.dig(at);
            }
        }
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
            let door = any_cell(&mut digger.rng, side(bounds, facing));
            digger.cut_door(door);
            door
        }
        Sector::Maze(bounds) => {
            let edge = side(bounds, facing);
            let paths: Vec<Pos> = edge.cells().filter(|&at| digger.is_dug(at)).collect();
            digger.rng.pick(&paths).unwrap_or_else(|| {
                let at = any_cell(&mut digger.rng, edge);
                digger.dig(at);
                at
            })
        }
    }
}

/// One edge of a block, without its corners.
fn side(bounds: Rect, facing: Direction) -> Rect {
    let inner = bounds.interior();
    match facing {
        Direction::North => Rect::new(inner.min.x(), bounds.min.y(), inner.width(), 1),
        Direction::South => Rect::new(inner.min.x(), bounds.max.y(), inner.width(), 1),
        Direction::West => Rect::new(bounds.min.x(), inner.min.y(), 1, inner.height()),
        _ => Rect::new(bounds.max.x(), inner.min.y(), 1, inner.height()),
    }
}
