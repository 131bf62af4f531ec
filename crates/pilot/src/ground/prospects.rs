//! Where secrets are likely. Rooms lie one to each ninth of the map, and are joined to the ninths
//! beside them by at most one door a wall.

use yendor_engine::rules::{Terrain, Wall};
use yendor_engine::{Chance, Direction, Grid, HEIGHT, Pos, Rect, View, WIDTH};

use super::frontier::is_unknown;

// The relative odds that a way to somewhere new is hidden in one of these.
/// Just past the end of a corridor.
const DEAD_END: u64 = 2048;
/// Somewhere in a doorless wall that faces a ninth with no known room.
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
pub struct Prospects(Grid<u64>);

impl Prospects {
    pub fn of(view: View<'_>) -> Self {
        let mut judge = Judge { view, rooms: [[false; 3]; 3], odds: Grid::default() };
        Rect::MAP.cells().for_each(|at| {
            if judge.terrain(at) == Terrain::Floor {
                let (column, row) = ninth(at);
                judge.rooms[column as usize][row as usize] = true;
            }
        });
        Rect::MAP.cells().for_each(|at| match judge.terrain(at) {
            Terrain::Corridor | Terrain::Door => judge.passage(at),
            Terrain::Wall(Wall::Horizontal) => judge.wall(at, Direction::East),
            Terrain::Wall(Wall::Vertical) => judge.wall(at, Direction::South),
            _ => {}
        });
        Self(judge.odds)
    }

    pub fn around(&self, at: Pos) -> u64 {
        self.0[at]
    }
}

fn ninth(at: Pos) -> (i32, i32) {
    (((at.x() - 1) / (WIDTH / 3)).min(2), at.y() / (HEIGHT / 3))
}

struct Judge<'a> {
    view: View<'a>,
    /// Whether a room is known in each ninth, by column and row.
    rooms: [[bool; 3]; 3],
    odds: Grid<u64>,
}

impl Judge<'_> {
    fn terrain(&self, at: Pos) -> Terrain {
        self.view.tile(at).terrain
    }

    /// Credits the cells around a suspect with its odds, less what searching has ruled out.
    fn suspect(&mut self, at: Pos, odds: u64, find: Chance) {
        // About 0.7 / chance searches halve the odds.
        let halvings = i32::from(self.view.tile(at).searches) * find.times * 10 / (find.out_of * 7);
        let odds = odds.checked_shr(halvings as u32).unwrap_or(0);
        for beside in at.neighbours().filter(|beside| beside.is_on_map()) {
            self.odds[beside] += odds;
        }
    }

    /// Judges the blank cells beside a corridor or door. From a corridor, a secret door is blank too.
    fn passage(&mut self, at: Pos) {
        let rules = self.view.rules();
        let is_open = |way: &Direction| self.terrain(at.step(*way)).is_passable();
        let dead_end = Direction::STRAIGHT.into_iter().filter(is_open).count() <= 1;
        if !dead_end && rules.levels.hidden_corridor.times == 0 {
            return;
        }
        for way in Direction::STRAIGHT {
            let (next, behind) = (at.step(way), at.step(way.reversed()));
            if !next.is_on_map() || self.terrain(next).is_passable() {
                continue;
            }
            let ahead = dead_end && self.terrain(behind).is_passable();
            let odds = match self.terrain(next) {
                // A corridor that ends at a wall is a secret door, whatever lies beyond.
                Terrain::Wall(_) if ahead => DEAD_END,
                Terrain::Wall(_) => continue,
                _ if ahead && self.is_blank(next.step(way)) => DEAD_END,
                _ if ahead => DEAD_END / 16,
                _ if dead_end && self.is_blank(next.step(way)) => DEAD_END / 4,
                _ if self.is_blank(next.step(way)) => SIDE_PASSAGE,
                _ => LONG_SHOT,
            };
            self.suspect(next, odds << PLACES, rules.search.door);
        }
    }

    /// Whether a passage could run through this cell to somewhere new.
    fn is_blank(&self, at: Pos) -> bool {
        at.is_on_map() && is_unknown(self.view, at)
    }

    /// Judges a whole wall, if `start` is its first cell.
    fn wall(&mut self, start: Pos, along: Direction) {
        let view = self.view;
        let shape = self.terrain(start);
        let in_wall = |at: &Pos| [shape, Terrain::Door].contains(&view.tile(*at).terrain);
        let before = start.step(along.reversed());
        if self.terrain(before) == shape {
            return;
        }
        let onwards = std::iter::successors(Some(start), |at| Some(at.step(along)));
        let cells = onwards.clone().take_while(|&at| view.tile(at).terrain == shape);
        let length = cells.clone().count();
        let has_door =
            in_wall(&before) || onwards.clone().nth(length).is_some_and(|at| in_wall(&at));

        let side = along.turned(2);
        let inside = self.terrain(start.step(side)) == Terrain::Floor;
        let (dx, dy) = if inside { side.reversed() } else { side }.offset();
        let (column, row) = ninth(start);
        let facing = self.rooms.get((column + dx) as usize);
        let odds = match facing.and_then(|rooms| rooms.get((row + dy) as usize)) {
            Some(false) if !has_door => BLIND_WALL,
            Some(true) if !has_door => PARTY_WALL,
            _ => LONG_SHOT,
        };
        for at in cells {
            self.suspect(at, (odds << PLACES) / length as u64, view.rules().search.door);
        }
    }
}
