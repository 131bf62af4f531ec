//! A maze that fills a sector, carved depth first.

use super::digger::{Digger, is_dug};
use crate::base::{Direction, Pos, Rect};
use crate::world::Room;

/// Every maze has this many rows of cells, so one in the shorter top sectors overhangs its box.
const ROWS: i32 = 7;

pub fn carve(digger: &mut Digger, bounds: Rect) {
    let span = Rect::new(bounds.min.x(), bounds.min.y(), bounds.width(), ROWS);
    let (dx, dy) = (digger.rng.below(bounds.width()), digger.rng.below(bounds.height()));
    let start = Pos::new(span.min.x() + dx / 2 * 2, span.min.y() + dy / 2 * 2);
    digger.dig(start);
    let mut trail = Vec::with_capacity(64);
    trail.push(start);
    while let Some(&node) = trail.last() {
        let beyond = |way: Direction| node.step(way).step(way);
        let open = |way| span.contains(beyond(way)) && !is_dug(digger.level, beyond(way));
        if let Some(way) = digger.rng.pick_where(Direction::STRAIGHT, open) {
            digger.dig(node.step(way));
            digger.dig(beyond(way));
            trail.push(beyond(way));
        } else {
            trail.pop();
        }
    }
    digger.level.rooms.push(Room::new(bounds, true));
}
