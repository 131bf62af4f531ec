use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::base::{CellSet, Grid, Pos};
use crate::protocol::Tile;

/// The hero's map, which notes the cells that are written to, so that a host need redraw only those.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tiles {
    grid: Grid<Tile>,
    /// None if any cell may have changed.
    #[serde(skip)]
    changed: Option<CellSet>,
}

impl Tiles {
    pub fn clear(&mut self) {
        self.grid.clear();
        self.note_all();
    }

    pub fn changed(&self) -> Option<&CellSet> {
        self.changed.as_ref()
    }

    pub fn note_all(&mut self) {
        self.changed = None;
    }

    pub fn forget_changes(&mut self) {
        self.changed = Some(CellSet::default());
    }
}

impl Index<Pos> for Tiles {
    type Output = Tile;

    fn index(&self, at: Pos) -> &Tile {
        &self.grid[at]
    }
}

impl IndexMut<Pos> for Tiles {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut Tile {
        if let Some(changed) = &mut self.changed {
            changed.insert(at);
        }
        &mut self.grid[at]
    }
}
