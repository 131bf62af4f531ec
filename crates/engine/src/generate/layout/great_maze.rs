//! A level that is one dark, perfect maze.

use arrayvec::ArrayVec;

use crate::prelude::*;

pub fn carve(level: &mut Level, rng: &mut Rng, playfield: Rect) {
    let bounds = Rect::new(0, playfield.min.y(), playfield.width() - 1, playfield.height());
    level.build_room(bounds, false);
    let inside = bounds.interior();
    let is_odd = |at: Pos| ((at.x() - inside.min.x()) % 2 == 1, (at.y() - inside.min.y()) % 2 == 1);
    for at in inside.cells() {
        level.edit(at).terrain = match is_odd(at) {
            (false, false) => Terrain::Floor,
            (true, false) => Terrain::Wall(Wall::Vertical),
            (_, true) => Terrain::Wall(Wall::Horizontal),
        };
    }

    let mut visited = CellSet::from_iter([inside.min]);
    for start in inside.cells().filter(|&at| is_odd(at) == (false, false)) {
        // Each walk goes on until it is stuck, and then the next sets out from the same cell.
        let mut at = start;
        loop {
            let beyond = |way: Direction| at.step(way).step(way);
            let fresh =
                |&way: &Direction| inside.contains(beyond(way)) && !visited.contains(beyond(way));
            let ways: ArrayVec<_, 4> = Direction::STRAIGHT.into_iter().filter(fresh).collect();
            match rng.pick(&ways) {
                Some(way) => {
                    level.edit(at.step(way)).terrain = Terrain::Floor;
                    at = beyond(way);
                    visited.insert(at);
                }
                None if at == start => break,
                None => at = start,
            }
        }
    }
}
