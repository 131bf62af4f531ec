//! The usual drawings, and cells in them.

use yendor_engine::Pos;

/// A column and a row of a drawing.
pub type Cell = (i32, i32);

pub const AMULET: &str = "Amulet of Yendor";

pub const ROOM: &str = "
    ------------
    |..........|
    |..........|
    |..@.......|
    |..........|
    |..........|
    ------------";
/// Where the hero stands in [`ROOM`].
pub const HERO: Cell = (3, 3);
/// The cell to his east. Blows, throws and zaps go east unless a test says otherwise.
pub const BESIDE: Cell = (4, 3);

pub const TWO_ROOMS: &str = "
    -------     -------
    |.....|     |.....|
    |..@..+#####+.....|
    |.....|     |.....|
    -------     -------";
/// The middle of the other room of [`TWO_ROOMS`].
pub const FAR_ROOM: Cell = (15, 2);

pub const APART: &str = "
    -----     -----
    |.@.|     |...|
    -----     -----";

pub fn at((x, y): Cell) -> Pos {
    Pos::new(x, y)
}

pub fn cell(at: Pos) -> Cell {
    (at.x(), at.y())
}
