//! The hero's map, boiled down to what matters underfoot.

use yendor_engine::rules::{
    Condition, Diagonals, Fixture, ItemClass, Place, Terrain, TrapKind, Wall,
};
use yendor_engine::{Direction, Grid, HEIGHT, Pos, Rect, Tile, View, WIDTH};

use crate::frontier::is_unknown;
use crate::lookout::Lookout;
use crate::mask::CellMask;

/// What it is to step on a cell, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// Nothing is against it.
    #[default]
    Clear,
    /// Worth a detour: beside a monster that may wake, over a trap while afloat, or on the way into
    /// a trading post.
    Uneasy,
    /// Something that the hero dropped or passed over lies here, or an artifact.
    Dropped,
    /// A trap that can be walked across, at a price.
    Trap,
    /// A monster is believed to stand here.
    Monster,
    /// A boulder or a locked door, which is the player's to deal with.
    Blocked,
    /// A trap that takes the hero somewhere else.
    Pitfall,
    /// The errand has given up on crossing it.
    Barred,
}

impl Footing {
    /// The steps that it is worth going out of one's way to avoid it; none if it cannot be entered.
    pub const fn detour(self) -> Option<u32> {
        match self {
            Self::Clear => Some(0),
            Self::Uneasy | Self::Dropped => Some(40),
            Self::Trap => Some(400),
            Self::Monster => Some(1200),
            Self::Blocked => Some(2000),
            Self::Pitfall => Some(4000),
            Self::Barred => None,
        }
    }
}

/// The footing of every cell that he knows.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// Every cell that is not blank.
    known: CellMask,
    /// Every cell that is not wall or rock.
    ground: CellMask,
    untrodden: CellMask,
    /// The footing before monsters and errands have made it worse.
    bare_footing: Grid<Footing>,
    footing: Grid<Footing>,
    /// The top left corners of rooms.
    corners: Vec<Pos>,
    /// The cells that show an item or stairs.
    landmarks: Vec<Pos>,
    /// Doors, which no diagonal step enters or leaves where the rules say so.
    narrow: CellMask,
    /// Whether a diagonal step may pass between no open cells, one, and two.
    diagonals: [bool; 3],
}

impl Chart {
    /// Reads again only the rows that may have changed, given with row 0 as the lowest bit.
    pub(crate) fn survey_rows(&mut self, view: View<'_>, lookout: &Lookout, rows: u32) {
        let has_changed = |y: i32| rows >> y & 1 == 1;
        self.landmarks.retain(|at| !has_changed(at.y()));
        self.corners.retain(|at| !has_changed(at.y()));
        let rule = view.rules().combat.diagonals;
        self.diagonals =
            [rule.allow(false, false) && !view.in_puzzle(), rule.allow(true, false), true];
        for y in (0..HEIGHT).filter(|&y| has_changed(y)) {
            self.survey_row(view, y);
        }
        for place in 0..self.corners.len() {
            self.presume_floor(view, self.corners[place]);
        }
        self.footing.clone_from(&self.bare_footing);
        for (at, needs_berth) in lookout.standing() {
            self.worsen(at, Footing::Monster);
            for beside in at.neighbours().filter(|beside| needs_berth && beside.is_on_map()) {
                self.worsen(beside, Footing::Uneasy);
            }
        }
    }

    fn survey_row(&mut self, view: View<'_>, y: i32) {
        let [mut known, mut ground, mut untrodden, mut narrow] = [0; 4];
        self.bare_footing.fill(Rect::new(0, y, WIDTH, 1), Footing::Clear);
        for x in 0..WIDTH {
            let at = Pos::new(x, y);
            let bit = 1 << x;
            match view.tile(at).terrain {
                // Where he has stood, rock is no blank: magic has made it.
                Terrain::Rock if view.tile(at).visited => {}
                Terrain::Rock => continue,
                Terrain::Wall(Wall::TopLeft) if view.place() == Place::Dungeon => {
                    self.corners.push(at)
                }
                Terrain::Wall(_) | Terrain::DeepWater => {}
                terrain => {
                    let Tile { item, fixture, visited, boulder, .. } = view.tile(at);
                    if item.is_some() || fixture.is_some() {
                        self.furnish(view, at);
                    }
                    if boulder || terrain == Terrain::LockedDoor {
                        self.bare_footing[at] = Footing::Blocked;
                    }
                    // In a puzzle, what is in the way is the whole point.
                    if !((boulder || fixture.is_some_and(Fixture::is_gap)) && view.in_puzzle()) {
                        ground |= bit;
                        untrodden |= if visited { 0 } else { bit };
                    }
                    narrow |= if terrain.is_narrow() { bit } else { 0 };
                }
            }
            known |= bit;
        }
        self.known.set_row(y, known);
        self.ground.set_row(y, ground);
        self.untrodden.set_row(y, untrodden);
        let by_doors = view.rules().combat.diagonals == Diagonals::NotByDoors;
        self.narrow.set_row(y, if by_doors { narrow } else { 0 });
    }

    #[cold]
    fn furnish(&mut self, view: View<'_>, at: Pos) {
        let tile = view.tile(at);
        let afloat =
            || !view.status().conditions.is_disjoint(Condition::Levitating | Condition::Flying);
        self.bare_footing[at] = match tile.fixture {
            Some(Fixture::Trap(_)) if afloat() => Footing::Uneasy,
            Some(Fixture::Trap(TrapKind::Pool)) => Footing::Clear,
            Some(Fixture::Trap(
                TrapKind::Trapdoor
                | TrapKind::Hole
                | TrapKind::Teleport
                | TrapKind::MazeEntrance
                | TrapKind::SpentPool,
            )) => Footing::Pitfall,
            Some(Fixture::Trap(_)) => Footing::Trap,
            Some(Fixture::PostEntrance) => Footing::Uneasy,
            // Taking up an artifact can be fatal, so that is left to the player.
            _ if tile.dropped && !tile.corpse || tile.item == Some(ItemClass::Artifact) => {
                Footing::Dropped
            }
            _ => Footing::Clear,
        };
        if tile.item.is_some() || tile.fixture.is_some_and(Fixture::is_stairs) {
            self.landmarks.push(at);
        }
    }

    /// A magic map draws walls but no floor. Whatever the four walls of a room enclose can be walked on.
    fn presume_floor(&mut self, view: View<'_>, top_left: Pos) {
        let corner = |direction: Direction, shape: Wall| {
            std::iter::successors(Some(top_left), |at| Some(at.step(direction)))
                .take_while(|&at| matches!(view.tile(at).terrain, Terrain::Wall(_) | Terrain::Door))
                .find(|&at| view.tile(at).terrain == Terrain::Wall(shape))
        };
        if let Some(right) = corner(Direction::East, Wall::TopRight)
            && let Some(bottom) = corner(Direction::South, Wall::BottomLeft)
            && !is_unknown(view, Pos::new(right.x(), bottom.y()))
        {
            let between = (1 << right.x()) - (2 << top_left.x());
            for y in top_left.y() + 1..bottom.y() {
                self.ground.add_row(y, between & !self.known.row(y));
            }
        }
    }

    fn worsen(&mut self, at: Pos, footing: Footing) {
        self.footing[at] = self.footing[at].max(footing);
    }

    /// Treats whatever still lies in these cells as dropped.
    pub(crate) fn shun(&mut self, view: View<'_>, cells: &[Pos]) {
        for &at in cells.iter().filter(|&&at| view.tile(at).item.is_some()) {
            self.worsen(at, Footing::Dropped);
        }
    }

    /// Closes those of these cells that still hold a monster or a pitfall.
    pub fn bar(&mut self, cells: &[Pos]) {
        for &at in cells {
            if self.footing[at] >= Footing::Monster {
                self.worsen(at, Footing::Barred);
            }
        }
    }

    /// What it is to step on a cell.
    pub fn footing(&self, at: Pos) -> Footing {
        self.footing[at]
    }

    pub(crate) fn footings(&self) -> &Grid<Footing> {
        &self.footing
    }

    pub(crate) fn bare_footings(&self) -> &Grid<Footing> {
        &self.bare_footing
    }

    /// Whether a diagonal step may pass between two cells, so many of which are open.
    pub(crate) fn allows_diagonal(&self, open_corners: u32) -> bool {
        self.diagonals[open_corners as usize]
    }

    pub(crate) fn narrow(&self) -> &CellMask {
        &self.narrow
    }

    pub(crate) fn ground(&self) -> &CellMask {
        &self.ground
    }

    pub(crate) fn known(&self) -> &CellMask {
        &self.known
    }

    /// The cells beside a blank where the hero has not stood. Nothing new is seen from any other.
    pub fn fringe(&self) -> impl Iterator<Item = Pos> + use<> {
        self.untrodden.at_edge_of(&self.known).cells()
    }

    /// The cells that show an item or stairs.
    pub fn landmarks(&self) -> &[Pos] {
        &self.landmarks
    }

    /// Every cell that shows stairs down. A mimic or a hallucination can make it more than one.
    pub fn stairs(&self, view: View<'_>) -> impl Iterator<Item = Pos> {
        let landmarks = self.landmarks.iter().copied();
        landmarks.filter(move |&at| {
            matches!(view.tile(at).fixture, Some(Fixture::Stairs | Fixture::StairsDown))
        })
    }
}
