//! The hero's map, boiled down to what matters underfoot.

use yendor_engine::rules::{Condition, Fixture, Terrain, TrapKind, Wall};
use yendor_engine::{Direction, Grid, Pos, Rect, Tile, View};

use super::frontier::is_unknown;
use crate::lookout::Lookout;

/// What it is to step on a cell, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Clear,
    /// Worth a detour: beside a monster that may wake, or over a trap while afloat.
    Uneasy,
    /// Something that the hero dropped lies here.
    Dropped,
    /// A trap that can be walked across, at a price.
    Trap,
    Monster,
    /// A trap that takes the hero somewhere else.
    Pitfall,
    /// Open ground that the errand has given up on crossing.
    Barred,
    #[default]
    Solid,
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
            Self::Barred | Self::Solid => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    footing: Grid<Footing>,
    /// The cells that show an item or stairs, in reading order.
    landmarks: Vec<Pos>,
}

impl Chart {
    /// Reads the map afresh.
    pub fn survey(&mut self, view: View<'_>, lookout: &Lookout) {
        let afloat = view.status().conditions.contains(Condition::Levitating);
        self.footing.fill(Rect::MAP, Footing::Solid);
        self.landmarks.clear();
        Rect::MAP.cells().for_each(|at| {
            let tile = view.tile(at);
            match tile.terrain {
                Terrain::Wall(Wall::TopLeft) => self.presume_floor(view, at),
                Terrain::Rock | Terrain::Wall(_) => {}
                _ if tile.item.is_none() && tile.fixture.is_none() => {
                    self.footing[at] = Footing::Clear
                }
                _ => self.furnish(at, tile, afloat),
            }
        });
        for (at, needs_berth) in lookout.standing() {
            self.worsen(at, Footing::Monster);
            for beside in at.neighbours().filter(|_| needs_berth) {
                self.worsen(beside, Footing::Uneasy);
            }
        }
    }

    fn furnish(&mut self, at: Pos, tile: Tile, afloat: bool) {
        self.footing[at] = match tile.fixture {
            Some(Fixture::Trap(_)) if afloat => Footing::Uneasy,
            Some(Fixture::Trap(TrapKind::Trapdoor | TrapKind::Teleport)) => Footing::Pitfall,
            Some(Fixture::Trap(_)) => Footing::Trap,
            _ if tile.dropped && !afloat => Footing::Dropped,
            _ => Footing::Clear,
        };
        if tile.item.is_some() || tile.fixture == Some(Fixture::Stairs) {
            self.landmarks.push(at);
        }
    }

    /// A magic map draws walls but no floor. Whatever four walls enclose can be walked on.
    fn presume_floor(&mut self, view: View<'_>, top_left: Pos) {
        let corner = |direction: Direction, shape: Wall| {
            std::iter::successors(Some(top_left), |at| Some(at.step(direction)))
                .take_while(|&at| matches!(view.tile(at).terrain, Terrain::Wall(_) | Terrain::Door))
                .find(|&at| view.tile(at).terrain == Terrain::Wall(shape))
        };
        if let Some(right) = corner(Direction::East, Wall::TopRight)
            && let Some(bottom) = corner(Direction::South, Wall::BottomLeft)
            && let room = (Rect { min: top_left, max: Pos::new(right.x(), bottom.y()) })
            && room.width().min(room.height()) > 2
            && !is_unknown(view, room.max)
        {
            // The survey has yet to reach these rows, and will correct the cells that it knows.
            self.footing.fill(room.interior(), Footing::Clear);
        }
    }

    fn worsen(&mut self, at: Pos, footing: Footing) {
        if self.footing[at] < footing {
            self.footing[at] = footing;
        }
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

    /// Whether the ground allows a step. It may not cut the corner of a wall.
    pub fn allows(&self, from: Pos, to: Pos) -> bool {
        let open = |at| self.footing[at] != Footing::Solid;
        open(to) && from.corners_to(to).is_none_or(|[a, b]| open(a) && open(b))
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
