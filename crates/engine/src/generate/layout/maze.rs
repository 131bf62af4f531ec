//! A maze that fills a sector, carved depth first.

use super::digger::{Digger, is_dug};
use crate::prelude::*;

/// Every maze has this many rows of cells, so one in the shorter top sectors overhangs its box.
const ROWS: i32 = 7;

pub fn carve(digger: &mut Digger, bounds: Rect) {
    // Its nodes are every other cell. They are counted in a space of their own, where they touch.
    let cell_of =
        |node: Pos| Pos::new(bounds.min.x() + 2 * node.x(), bounds.min.y() + 2 * node.y());
    let nodes = Rect::new(0, 0, (bounds.width() + 1) / 2, (ROWS + 1) / 2).cells();
    let mut fresh: CellSet = nodes.filter(|&node| !is_dug(digger.level, cell_of(node))).collect();
    let (dx, dy) = (digger.rng.below(bounds.width()), digger.rng.below(bounds.height()));
    let start = Pos::new(dx / 2, dy / 2);
    digger.dig(cell_of(start));
    fresh.remove(start);
    let mut trail = Vec::with_capacity(64);
    trail.push(start);
    while let Some(&node) = trail.last() {
        let ways = fresh.ways_from(node);
        if let Some(way) = digger.rng.pick_where(Direction::STRAIGHT, |way| ways.contains(way)) {
            digger.dig(cell_of(node).step(way));
            digger.dig(cell_of(node.step(way)));
            fresh.remove(node.step(way));
            trail.push(node.step(way));
        } else {
            trail.pop();
        }
    }
    digger.level.rooms.push(Room::new(bounds, true));
}
