//! The hero's map, boiled down to what matters underfoot.

use yendor_engine::rules::{Condition, Fixture, ItemClass, Place, Terrain, TrapKind, Wall};
use yendor_engine::{Direction, Grid, HEIGHT, Pos, Rect, Tile, View, WIDTH};

use super::frontier::is_unknown;
use super::mask::Mask;
use crate::lookout::Lookout;

/// What it is to step on a cell, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    #[default]
    Clear,
    /// Worth a detour: beside a monster that may wake, over a trap while afloat, or on the way into
    /// a trading post.
    Uneasy,
    /// Something that the hero dropped or passed over lies here, or an artifact.
    Dropped,
    /// A trap that can be walked across, at a price.
    Trap,
    Monster,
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
            Self::Pitfall => Some(4000),
            Self::Barred => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// Every cell that is not blank.
    known: Mask,
    /// Every cell that is not wall or rock.
    ground: Mask,
    untrodden: Mask,
    footing: Grid<Footing>,
    /// The cells that show an item or stairs.
    landmarks: Vec<Pos>,
    /// Whether a diagonal step may pass between two solid cells.
    slants: bool,
}

impl Chart {
    /// Reads the map afresh.
    pub fn survey(&mut self, view: View<'_>, lookout: &Lookout) {
        (self.known, self.ground, self.untrodden) = Default::default();
        self.footing.fill(Rect::MAP, Footing::Clear);
        self.landmarks.clear();
        self.slants = view.rules().combat.diagonals.allow(false, false);
        for y in 0..HEIGHT {
            self.survey_row(view, y);
        }
        for (at, needs_berth) in lookout.standing() {
            self.worsen(at, Footing::Monster);
            for beside in at.neighbours().filter(|beside| needs_berth && beside.is_on_map()) {
                self.worsen(beside, Footing::Uneasy);
            }
        }
    }

    fn survey_row(&mut self, view: View<'_>, y: i32) {
        let [mut known, mut ground, mut untrodden] = [0; 3];
        for x in 0..WIDTH {
            let (at, bit) = (Pos::new(x, y), 1 << x);
            match view.tile(at).terrain {
                Terrain::Rock => continue,
                Terrain::Wall(Wall::TopLeft) if view.place() == Place::Dungeon => {
                    self.presume_floor(view, at)
                }
                Terrain::Wall(_) => {}
                _ => {
                    let Tile { item, fixture, visited, .. } = view.tile(at);
                    ground |= bit;
                    untrodden |= if visited { 0 } else { bit };
                    if item.is_some() || fixture.is_some() {
                        self.furnish(view, at);
                    }
                }
            }
            known |= bit;
        }
        self.known.add_row(y, known);
        self.ground.add_row(y, ground);
        self.untrodden.add_row(y, untrodden);
    }

    #[cold]
    fn furnish(&mut self, view: View<'_>, at: Pos) {
        let tile = view.tile(at);
        let afloat =
            || !view.status().conditions.is_disjoint(Condition::Levitating | Condition::Flying);
        self.footing[at] = match tile.fixture {
            Some(Fixture::Trap(_)) if afloat() => Footing::Uneasy,
            Some(Fixture::Trap(TrapKind::Pool)) => Footing::Clear,
            Some(Fixture::Trap(
                TrapKind::Trapdoor
                | TrapKind::Teleport
                | TrapKind::MazeEntrance
                | TrapKind::SpentPool,
            )) => Footing::Pitfall,
            Some(Fixture::Trap(_)) => Footing::Trap,
            Some(Fixture::PostEntrance) => Footing::Uneasy,
            // Taking up an artifact can be fatal, so that is left to the player.
            _ if tile.dropped || tile.item == Some(ItemClass::Artifact) => Footing::Dropped,
            _ => Footing::Clear,
        };
        if tile.item.is_some() || tile.fixture == Some(Fixture::Stairs) {
            self.landmarks.push(at);
        }
    }

    /// A magic map draws walls but no floor. Whatever the four walls of a room enclose can be walked on.
    #[cold]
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
            (top_left.y() + 1..bottom.y()).for_each(|y| self.ground.add_row(y, between));
        }
    }

    fn worsen(&mut self, at: Pos, footing: Footing) {
        self.footing[at] = self.footing[at].max(footing);
    }

    /// Treats whatever still lies in these cells as dropped.
    pub fn shun(&mut self, view: View<'_>, cells: &[Pos]) {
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

    pub fn footing(&self, at: Pos) -> Footing {
        self.footing[at]
    }

    pub(super) fn slants(&self) -> bool {
        self.slants
    }

    pub(super) fn ground(&self) -> &Mask {
        &self.ground
    }

    pub(super) fn known(&self) -> &Mask {
        &self.known
    }

    /// The cells beside a blank where the hero has not stood. Nothing new is seen from any other.
    pub fn fringe(&self) -> impl Iterator<Item = Pos> + use<> {
        self.untrodden.at_edge_of(&self.known).cells()
    }

    pub fn landmarks(&self) -> &[Pos] {
        &self.landmarks
    }

    /// Every cell that shows stairs. A mimic or a hallucination can make it more than one.
    pub fn stairs(&self, view: View<'_>) -> impl Iterator<Item = Pos> {
        let landmarks = self.landmarks.iter().copied();
        landmarks.filter(move |&at| view.tile(at).fixture == Some(Fixture::Stairs))
    }
}
