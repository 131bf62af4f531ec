//! The cursor on the map, and what it is for.

use yendor_engine::Pos;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: Pos,
    pub aim: Aim,
}

/// What a cell is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Look,
    Travel,
    Describe,
    NameMonster,
    Teleport,
}
