//! Gives walls of any outline their shapes.

use crate::prelude::*;

/// Makes wall of these cells, each shaped to join the walls and doorways beside it.
pub fn raise_walls(level: &mut Level, walls: &CellSet) {
    for at in walls.iter() {
        let joins = at.sides().map(|side| walls.contains(side) || level.terrain(side).is_doorway());
        level.edit(at).terrain = Terrain::Wall(match joins {
            [false, true, true, false] => Wall::TopLeft,
            [false, false, true, true] => Wall::TopRight,
            [true, true, false, false] => Wall::BottomLeft,
            [true, false, false, true] => Wall::BottomRight,
            [_, true, _, true] | [false, _, false, _] => Wall::Horizontal,
            _ => Wall::Vertical,
        });
    }
}
