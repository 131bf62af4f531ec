//! What a level of a branching dungeon has beyond its cells.

use serde::{Deserialize, Serialize};

use crate::base::{CellSet, Pos, Rect};
use crate::rules::{Site, TrapKind};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelFeatures {
    pub boulders: CellSet,
    /// The way back comes first.
    pub stairs: Vec<Stairway>,
    /// The secret doors that will prove to be locked.
    pub bolted: Vec<Pos>,
    /// The block in which no wall or rock can be dug.
    pub bedrock: Option<Rect>,
    /// Where a hero who falls lands, if not anywhere.
    pub arrival: Option<Rect>,
    /// The puzzle, until it is solved.
    pub puzzle: Option<Box<Puzzle>>,
    /// Whether the Amulet has drawn its hunters here.
    pub hunted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stairway {
    pub at: Pos,
    pub to: Site,
    /// Whether the hero has been along it, in either direction.
    pub used: bool,
}

/// A Sokoban level as it began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub boulders: CellSet,
    pub gaps: Vec<(Pos, TrapKind)>,
    /// Whether an allowance has been used.
    pub helped: bool,
    /// The cell from which the hero last entered a pit.
    pub approach: Option<Pos>,
}
