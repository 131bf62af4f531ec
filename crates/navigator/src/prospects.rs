//! Where secrets are likely. Rooms lie one to each of nine sectors, and are joined to the sectors
//! beside them by at most one door a wall; or else they lie wherever there is space.

use yendor_engine::rules::{Corridors, Terrain, Wall};
use yendor_engine::{Direction, Grid, Pos, Rect, View, WIDTH};

use crate::chart::Chart;
use crate::frontier::is_unknown;

// The relative odds that a way to somewhere new is hidden in one of these.
/// Just past the end of a corridor.
const DEAD_END: u64 = 2048;
/// Somewhere in a doorless wall that faces a sector with no known room.
const BLIND_WALL: u64 = 1024;
/// Somewhere in a doorless wall that faces a known room.
const PARTY_WALL: u64 = 32;
/// Beside a corridor, with nothing known beyond.
const SIDE_PASSAGE: u64 = 8;
/// Any other cell that could be searched.
const LONG_SHOT: u64 = 1;

/// Odds are fixed-point numbers with this many binary places, so that they can halve many times.
const PLACES: u32 = 40;

/// For each cell, the odds that a search from there is next to a secret.
#[derive(Clone, Debug, Default)]
pub struct Prospects {
    /// The odds that each solid cell is a secret.
    odds: Grid<u64>,
    best: u64,
    /// The ways in which a dead end might go on.
    blind_sides: u64,
    /// Whether a room is known in each sector, by column and row.
    rooms: [[bool; 3]; 3],
    /// The first cell of each stretch of wall, and the way that it runs.
    walls: Vec<(Pos, Direction)>,
}

/// The column and row of the sector that holds a cell.
pub fn sector(view: View<'_>, at: Pos) -> (i32, i32) {
    let plan = &view.rules().levels.plan;
    let (x, y) = (at.x() - plan.origin.0, at.y() - plan.origin.1);
    ((x / (WIDTH / 3)).min(2), (y / plan.sector_height).min(2))
}

impl Prospects {
    /// Judges a map that the chart has just surveyed.
    pub fn assess(&mut self, view: View<'_>, chart: &Chart) {
        self.odds.fill(Rect::MAP, 0);
        (self.best, self.rooms) = Default::default();
        self.walls.clear();
        let slanting = view.rules().levels.plan.corridors == Corridors::Slanting;
        self.blind_sides = if slanting { 7 } else { 3 };
        for at in chart.known().cells() {
            match view.tile(at).terrain {
                Terrain::Corridor | Terrain::Door if slanting => self.judge_slanting(view, at),
                Terrain::Corridor => self.judge_passage(view, at),
                terrain if terrain.is_doorway() => self.judge_passage(view, at),
                Terrain::Wall(_) if view.place().has_line_of_sight() => {
                    self.judge_free_wall(view, at)
                }
                Terrain::Wall(Wall::Horizontal) => self.note_wall(view, at, Direction::East),
                Terrain::Wall(Wall::Vertical) => self.note_wall(view, at, Direction::South),
                _ => {}
            }
        }
        while let Some((start, along)) = self.walls.pop() {
            self.judge_wall(view, start, along);
        }
    }

    /// Makes a long shot of a cell that is known on other grounds to hide nothing.
    pub fn discount(&mut self, at: Pos) {
        self.odds[at] = self.odds[at].min(LONG_SHOT << (PLACES - 4));
    }

    pub fn around(&self, at: Pos) -> u64 {
        Direction::ALL.iter().map(|&way| self.odds[at.step(way)]).sum()
    }

    /// As much as it is worth hoping for around any cell.
    pub fn ceiling(&self) -> u64 {
        self.blind_sides * self.best
    }

    /// Gives a cell its odds, less what searching has ruled out.
    fn suspect(&mut self, view: View<'_>, at: Pos, mut odds: u64) {
        let searches = view.tile(at).searches;
        let find = view.rules().search.door;
        if searches > 0 {
            // About 0.7 / chance searches halve the odds.
            let halvings = i32::from(searches) * find.times * 10 / (find.out_of * 7);
            odds = odds.checked_shr(halvings as u32).unwrap_or(0);
        }
        self.odds[at] += odds;
        self.best = self.best.max(self.odds[at]);
    }

    /// Judges the solid cells beside a corridor or door. From a corridor, a secret door is blank.
    fn judge_passage(&mut self, view: View<'_>, at: Pos) {
        let plain = |terrain: Terrain| if terrain.is_shut() { Terrain::Door } else { terrain };
        let terrains = Direction::STRAIGHT.map(|way| plain(view.tile(at.step(way)).terrain));
        let dead_end = terrains.iter().filter(|terrain| terrain.is_passable()).count() <= 1;

        for (side, way) in Direction::STRAIGHT.into_iter().enumerate() {
            let next = at.step(way);
            let beyond = at.step(way).step(way);
            if terrains[side].is_passable() || !next.is_on_map() {
                continue;
            }
            let straight_on = terrains[(side + 2) % 4].is_passable();
            let ahead = dead_end && straight_on;
            let leads_on = beyond.is_on_map() && is_unknown(view, beyond);
            let odds = match terrains[side] {
                // A corridor that ends at a wall ends at a door, whatever lies beyond.
                Terrain::Wall(_) if ahead => DEAD_END,
                Terrain::Wall(_) if !view.place().has_line_of_sight() => continue,
                _ if ahead && leads_on => DEAD_END,
                _ if ahead => DEAD_END / 16,
                _ if dead_end && leads_on => DEAD_END / 4,
                // Two corridors that run side by side hide the dead end of either.
                _ if straight_on && leads_on => SIDE_PASSAGE * 4,
                _ if leads_on => SIDE_PASSAGE,
                _ => LONG_SHOT,
            };
            self.suspect(view, next, odds << PLACES);
        }
    }

    /// A slanting corridor is never hidden itself, but it may end at a secret door on any side.
    fn judge_slanting(&mut self, view: View<'_>, at: Pos) {
        let ways_on = Direction::ALL.into_iter().filter(|&way| view.can_step(at, way)).count();
        let odds = if ways_on <= 1 { DEAD_END / 4 } else { LONG_SHOT };
        for next in at.neighbours().filter(|next| next.is_on_map()) {
            if !view.tile(next).terrain.is_passable() {
                self.suspect(view, next, odds << PLACES);
            }
        }
    }

    /// Where rooms lie anywhere, a wall is likelier to hide a door if a blank lies well beyond it.
    fn judge_free_wall(&mut self, view: View<'_>, at: Pos) {
        let inward = |&way: &Direction| view.tile(at.step(way)).terrain == Terrain::Floor;
        let Some(inward) = Direction::STRAIGHT.into_iter().find(inward) else { return };
        let (dx, dy) = inward.offset();
        let beyond = Pos::new(at.x() - 7 * dx, at.y() - 5 * dy);
        let is_blank = || Rect::around(beyond, 3).cells().all(|cell| is_unknown(view, cell));
        let has_space = Rect::new(3, 4, WIDTH - 6, 16).contains(beyond) && is_blank();
        self.suspect(view, at, if has_space { BLIND_WALL / 8 } else { PARTY_WALL / 8 } << PLACES);
    }

    fn note_wall(&mut self, view: View<'_>, at: Pos, along: Direction) {
        if view.tile(at.step(along.reversed())).terrain != view.tile(at).terrain {
            let (column, row) = sector(view, at);
            self.rooms[column as usize][row as usize] = true;
            self.walls.push((at, along));
        }
    }

    fn judge_wall(&mut self, view: View<'_>, start: Pos, along: Direction) {
        let terrain = |at| view.tile(at).terrain;
        let mut onwards = std::iter::successors(Some(start), |at| Some(at.step(along)));
        let cells = onwards.clone().take_while(|&at| terrain(at) == terrain(start));
        let length = cells.clone().count();
        let mut ends = onwards.nth(length).into_iter().chain([start.step(along.reversed())]);
        let has_door = ends.any(|at| terrain(at) == Terrain::Door);

        let side = along.turned(2);
        let outwards =
            if terrain(start.step(side)) == Terrain::Floor { side.reversed() } else { side };
        let (column, row) = sector(view, start);
        let (dx, dy) = outwards.offset();
        let facing = self.rooms.get((column + dx) as usize);
        let odds = match facing.and_then(|rooms| rooms.get((row + dy) as usize)) {
            Some(false) if !has_door => BLIND_WALL,
            Some(true) if !has_door => PARTY_WALL,
            _ => LONG_SHOT,
        };
        let share = (odds << PLACES) / length as u64;
        for at in cells {
            self.suspect(view, at, share);
        }
    }
}
