//! What stands in the way on a level, and where it can be walked.

use super::{Cell, Level};
use crate::base::{CellSet, Pos, Steps};
use crate::rules::{Fixture, Terrain, TrapKind};

impl Level {
    /// Whether sight and bolts stop here.
    pub fn is_opaque(&self, at: Pos) -> bool {
        !self.terrain(at).is_clear() || self.has_boulder(at)
    }

    /// Whether an item would fall through, or be out of reach in a puzzle's lane.
    pub fn swallows(&self, at: Pos) -> bool {
        self.cell(at).fixture == Some(Fixture::Trap(TrapKind::Hole))
            || self.is_unsolved() && self.cell(at).is_gap()
    }

    /// Whether a cell can be stood on, and has no door, fixture, boulder or item.
    #[inline]
    pub fn is_bare(&self, at: Pos) -> bool {
        self.cells.outline().plain.contains(at) & !self.has_boulder(at) & !self.is_littered(at)
    }

    /// All such cells.
    #[inline]
    pub fn bare_cells(&self) -> CellSet {
        self.cells.outline().plain.without(&self.features.boulders).without(self.littered())
    }

    pub fn is_unsolved(&self) -> bool {
        self.features.puzzle.is_some()
    }

    /// A cell with its secret found.
    pub fn uncovered(&self, at: Pos) -> Cell {
        let cell = self.cell(at).uncovered();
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
        let is_solid = |at| self.cell(at).is_trap() || self.has_boulder(at);
        self.walks_round(starts, None, is_solid)
    }

    /// Whether a hole in a cell would cut some of the stairs off from the way back.
    pub fn is_only_way(&self, cell: Pos) -> bool {
        let stairs_reached = |hole: Option<Pos>| {
            let is_hole = |at| self.swallows(at) || Some(at) == hole;
            let reached =
                self.walks_round(self.features.stairs.first().map(|it| it.at), hole, is_hole);
            reached.filter(|&at| self.cell(at).fixture.is_some_and(Fixture::is_stairs)).count()
        };
        stairs_reached(Some(cell)) < stairs_reached(None)
    }

    /// Only a cell with a fixture or a boulder may be solid, or else the one that is `doubtful`.
    fn walks_round(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        doubtful: Option<Pos>,
        is_solid: impl Fn(Pos) -> bool,
    ) -> impl Iterator<Item = Pos> {
        let outline = self.cells.outline();
        let mut free = outline.plain.without(&self.features.boulders);
        if let Some(at) = doubtful {
            free.remove(at);
        }
        let is_narrow = |at| self.cell(at).uncovered().terrain.is_narrow();
        let judge = move |from: Pos, to| {
            !is_solid(to) && !(from.corners_to(to).is_some() && (is_narrow(from) || is_narrow(to)))
        };
        Steps { within: &outline.walkable, free, judge }.flood(starts)
    }
}
