//! What stands in the way on a level, and where it can be walked.

use super::{Cell, Level};
use crate::base::{Pos, flood};
use crate::rules::{Fixture, Terrain, TrapKind};

impl Level {
    /// Whether sight and bolts stop here.
    pub fn is_opaque(&self, at: Pos) -> bool {
        !self[at].terrain.is_clear() || self.has_boulder(at)
    }

    /// Whether an item would fall through, or be out of reach in a puzzle's lane.
    pub fn swallows(&self, at: Pos) -> bool {
        self[at].fixture == Some(Fixture::Trap(TrapKind::Hole))
            || self.is_unsolved() && self[at].is_gap()
    }

    pub fn is_unsolved(&self) -> bool {
        self.features.puzzle.is_some()
    }

    /// A cell with its secret found.
    pub fn uncovered(&self, at: Pos) -> Cell {
        let cell = self[at].uncovered();
        let terrain = match cell.terrain {
            Terrain::Door if self.features.bolted.contains(&at) => Terrain::LockedDoor,
            Terrain::Door if self.place.has_line_of_sight() => Terrain::ClosedDoor,
            terrain => terrain,
        };
        Cell { terrain, ..cell }
    }

    /// The cells that can be walked to from these, nearest first. Doors and secrets count as
    /// open; boulders, traps and deep water as solid.
    pub fn walks(&self, starts: impl IntoIterator<Item = Pos>) -> impl Iterator<Item = Pos> {
        let is_solid = |at| self[at].is_trap() || self.has_boulder(at);
        self.walks_round(starts, is_solid)
    }

    /// Whether a hole in a cell would cut some of the stairs off from the way back.
    pub fn is_only_way(&self, cell: Pos) -> bool {
        let stairs_reached = |hole: Option<Pos>| {
            let is_hole = |at| self.swallows(at) || Some(at) == hole;
            let reached = self.walks_round(self.features.stairs.first().map(|it| it.at), is_hole);
            reached.filter(|&at| self[at].fixture.is_some_and(Fixture::is_stairs)).count()
        };
        stairs_reached(Some(cell)) < stairs_reached(None)
    }

    fn walks_round(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        is_solid: impl Fn(Pos) -> bool,
    ) -> impl Iterator<Item = Pos> {
        flood(starts, move |from, to| {
            let (here, there) = (self[from].uncovered(), self[to].uncovered());
            (there.terrain.is_passable() || there.terrain.is_shut())
                && !is_solid(to)
                && !(from.corners_to(to).is_some()
                    && (here.terrain.is_narrow() || there.terrain.is_narrow()))
        })
    }
}
