//! Leads on each door and corridor that ends in the unknown, and joins the rooms up.

use super::rooms;
use super::ways::{self, Parts};
use crate::generate;
use crate::imagine::chart::Chart;
use crate::prelude::*;

/// How far a corridor goes to find what it leads to, if anything is so near.
const USUAL_LENGTH: u8 = 30;
const TRIES: u32 = 200;

/// Whether a corridor may go where he has looked, by being hidden there.
#[derive(Clone, Copy, PartialEq)]
enum Secrets {
    No,
    Yes,
}

struct Joiner<'a> {
    world: &'a mut World,
    chart: &'a Chart<'a>,
    parts: Parts,
    /// Where corridors may go.
    field: Rect,
}

/// The level's first rooms are those that he has `found`. Of the rest, any that cannot plausibly be
/// joined to them is taken away again.
pub fn connect(world: &mut World, chart: &Chart, found: usize, missing_stairs: usize) {
    let cells = ways::all(&world.level);
    let parts = Parts::of(world, &cells);
    let field = world.inland();
    let home = chart.home.filter(|&at| parts.at(at).is_some());
    if let Some(home) = home.or(cells.first().copied()) {
        let mut joiner = Joiner { world, chart, parts, field };
        joiner.lead_on();
        joiner.join_new_rooms(home, found, missing_stairs);
        joiner.join_what_he_knows(home, found);
        joiner.make_room_for_stairs(home, missing_stairs);
        joiner.remove_rooms_apart(home, found);
    }
    survey(&mut world.level, world.rules.levels.plan.corridors);
}

impl Joiner<'_> {
    fn has_secrets(&self) -> bool {
        generate::has_secrets(&self.world.level)
    }

    /// The doors with nothing known outside them, and the ends of corridors.
    fn loose_ends(&self) -> Vec<Pos> {
        let level = &self.world.level;
        let is_slanting = self.world.rules.levels.plan.corridors == Corridors::Slanting;
        let is_open = |&at: &Pos| ways::is_way(level.cell(at));
        let is_loose = |&(at, tile): &(Pos, Tile)| match tile.terrain {
            Terrain::Corridor if is_slanting => at.neighbours().filter(is_open).count() <= 1,
            terrain if terrain == Terrain::Corridor || terrain.is_doorway() => {
                at.sides().into_iter().filter(is_open).count() <= 1
            }
            _ => false,
        };
        self.chart.tiles.iter().filter(|it| is_loose(it)).map(|it| it.0).collect()
    }

    fn lead_on(&mut self) {
        let mut ends = self.loose_ends();
        self.world.rng.shuffle(&mut ends);
        while let Some(end) = ends.pop() {
            let is_dead = end.sides().iter().all(|&side| !self.chart.is_blank(side));
            let is_door = self.world.level.terrain(end).is_doorway();
            // Some corridors do lead nowhere.
            if is_dead && !(self.has_secrets() && (is_door || self.world.rng.one_in(2))) {
                continue;
            }
            let secrets = if is_dead { Secrets::Yes } else { Secrets::No };
            let (own, room) = (self.parts.at(end), self.world.level.area(end));
            let is_apart = |joiner: &Self, at| joiner.part_behind(at) != own;
            let is_elsewhere = |joiner: &Self, at: Pos| {
                let area = joiner.world.level.area(at);
                ends.contains(&at) || area.is_room() && area != room && joiner.chart.is_blank(at)
            };
            let reached = self
                .dig(&[end], USUAL_LENGTH, secrets, is_apart)
                .or_else(|| self.dig(&[end], USUAL_LENGTH, secrets, is_elsewhere))
                .or_else(|| {
                    self.dig(&[end], u8::MAX, secrets, |it, at| {
                        is_apart(it, at) || is_elsewhere(it, at)
                    })
                });
            ends.retain(|&other| Some(other) != reached);
        }
    }

    fn join_new_rooms(&mut self, home: Pos, found: usize, missing_stairs: usize) {
        let mut order: Vec<usize> = (found..self.world.level.rooms.len()).collect();
        order.sort_by_key(|&place| self.world.level.rooms[place].bounds.min.squared_distance(home));
        for place in order {
            let room = self.world.level.rooms[place];
            if !self.join_room(room, home, Secrets::No)
                && (self.may_be_hidden(room, found) || !self.has_unseen_floor(home, missing_stairs))
            {
                self.join_room(room, home, Secrets::Yes);
            }
        }
    }

    /// What he knows of apart from where he is, as after a teleport, must be joined to it somehow.
    fn join_what_he_knows(&mut self, home: Pos, found: usize) {
        let floors = self.world.level.rooms[..found].iter().map(|room| room.bounds.interior().min);
        let mut cells: Vec<Pos> = floors.chain(self.chart.tiles.iter().map(|it| it.0)).collect();
        cells.extend(&self.chart.haunts);
        let mut tried = vec![None];
        for at in cells {
            let part = self.parts.at(at);
            if self.is_joined(at, home) || tried.contains(&part) {
                continue;
            }
            tried.push(part);
            for secrets in [Secrets::No, Secrets::Yes] {
                let is_start =
                    |&it: &Pos| self.is_entrance(it, secrets) && self.part_behind(it) == part;
                let starts: Vec<Pos> = self.field.cells().filter(is_start).collect();
                if self.dig_home(&starts, home, secrets) {
                    break;
                }
            }
        }
    }

    /// When he has seen every room and no stairs, they are in a small one that is hidden.
    fn make_room_for_stairs(&mut self, home: Pos, missing: usize) {
        for _ in 0..TRIES {
            if self.has_unseen_floor(home, missing) || self.world.level.rooms.len() > rooms::MOST {
                return;
            }
            let corner = generate::any_cell(&mut self.world.rng, self.field.interior());
            let bounds = Rect::new(corner.x(), corner.y(), 5, 4);
            let level = &self.world.level;
            if self.field.interior().contains(bounds.max)
                && rooms::is_free(level, self.chart, bounds)
                && bounds.cells().all(|at| !ways::is_way(level.cell(at)))
            {
                self.world.level.build_room(bounds, true);
                for at in bounds.interior().cells() {
                    self.parts.open(at);
                }
                self.join_room(Room::new(bounds, false), home, Secrets::Yes);
            }
        }
    }

    fn remove_rooms_apart(&mut self, home: Pos, found: usize) {
        for place in (found..self.world.level.rooms.len()).rev() {
            if !self.world.level.rooms[place].bounds.cells().any(|at| self.is_joined(at, home)) {
                self.world.level.remove_room(place);
            }
        }
    }

    fn is_joined(&self, at: Pos, home: Pos) -> bool {
        self.parts.at(at) == self.parts.at(home)
    }

    /// Whether so many cells of floor that he has not seen can be reached.
    fn has_unseen_floor(&self, home: Pos, cells: usize) -> bool {
        let level = &self.world.level;
        let floor = level.rooms.iter().flat_map(|room| room.bounds.interior().cells());
        let is_unseen =
            |&at: &Pos| level.terrain(at) == Terrain::Floor && !self.chart.has_looked_at(at);
        floor.filter(is_unseen).filter(|&at| self.is_joined(at, home)).take(cells).count() == cells
    }

    /// Whether a room is likely to be there though no way that he has seen leads to it.
    fn may_be_hidden(&mut self, room: Room, found: usize) -> bool {
        let is_likely = match rooms::sector_of(self.world, room.bounds.interior().min) {
            // Every sector has something in it.
            Some(sector) => sector.cells().all(|at| !self.chart.is_known(at)),
            None => found < generate::FEWEST_ROOMS || self.world.rng.one_in(4),
        };
        is_likely && self.has_secrets()
    }

    /// Tells whether the room is now joined to where he is.
    fn join_room(&mut self, room: Room, home: Pos, secrets: Secrets) -> bool {
        let ways_in = room.bounds.cells().filter(|&at| ways::is_way(self.world.level.cell(at)));
        let starts: Vec<Pos> =
            if room.maze { ways_in.collect() } else { ways_in.take(1).collect() };
        if starts.first().is_some_and(|&at| self.is_joined(at, home)) {
            return true;
        }
        if room.maze {
            return self.dig_home(&starts, home, secrets);
        }
        let spots = Direction::STRAIGHT
            .map(|way| generate::any_cell(&mut self.world.rng, room.bounds.side(way)));
        let starts: Vec<Pos> =
            spots.into_iter().filter(|&at| self.is_entrance(at, secrets)).collect();
        self.dig_home(&starts, home, secrets)
    }

    fn dig_home(&mut self, starts: &[Pos], home: Pos, secrets: Secrets) -> bool {
        let main = self.parts.at(home);
        self.dig(starts, u8::MAX, secrets, |joiner, at| joiner.part_behind(at) == main).is_some()
    }

    /// The part that a cell is in, or that a door in this wall would lead to.
    fn part_behind(&self, at: Pos) -> Option<u16> {
        let level = &self.world.level;
        let is_inside = |side: &Pos| {
            level.area(*side) == level.area(at) && level.terrain(*side) == Terrain::Floor
        };
        self.parts.at(at).or_else(|| self.parts.at(at.sides().into_iter().find(is_inside)?))
    }

    /// Whether a corridor may end at a cell: in another, at a door, or where a door could be cut.
    fn is_entrance(&self, at: Pos, secrets: Secrets) -> bool {
        let level = &self.world.level;
        let cell = level.cell(at);
        match cell.terrain {
            Terrain::Wall(Wall::Horizontal | Wall::Vertical) if !cell.secret => {
                let by_door =
                    at.sides().iter().any(|&it| level.cell(it).uncovered().terrain.is_doorway());
                cell.area.is_room()
                    && (secrets == Secrets::Yes || self.chart.is_blank(at))
                    && !by_door
                    && self.part_behind(at).is_some()
            }
            // Floor that a blind hero has felt may have come out where a room's wall is.
            Terrain::Floor => at.sides().iter().any(|&it| level.terrain(it) == Terrain::Rock),
            _ => ways::is_way(cell),
        }
    }

    /// Digs to the nearest entrance that is `wanted`, and returns that.
    fn dig(
        &mut self,
        starts: &[Pos],
        reach: u8,
        secrets: Secrets,
        wanted: impl Fn(&Self, Pos) -> bool,
    ) -> Option<Pos> {
        let mut rng = self.world.rng.clone();
        let (level, chart) = (&self.world.level, self.chart);
        let is_rock = |at: Pos| level.terrain(at) == Terrain::Rock && !level.cell(at).secret;
        let diggable = |at| {
            let may_be =
                if secrets == Secrets::Yes { !chart.is_known(at) } else { chart.is_blank(at) };
            let is_maze = || level.rooms.iter().any(|room| room.maze && room.bounds.contains(at));
            may_be
                && self.field.contains(at)
                && !level.area(at).is_room()
                && chart.hero != Some(at)
                && !is_maze()
        };
        let goal = |at| !is_rock(at) && self.is_entrance(at, secrets) && wanted(self, at);
        let way = ways::shortest(&mut rng, starts, reach, diggable, goal);
        self.world.rng = rng;
        let way = way?;

        let mut corridor = Vec::new();
        for &at in &way {
            let cell = self.world.level.cell(at);
            if !ways::is_way(cell) {
                match cell.terrain {
                    Terrain::Wall(_) if self.chart.is_blank(at) => {
                        generate::cut_door(self.world, at)
                    }
                    Terrain::Rock if self.chart.is_blank(at) => corridor.push(at),
                    _ => self.world.level.edit(at).secret = true,
                }
            }
            self.parts.open(at);
        }
        generate::dig(self.world, &corridor);
        Some(way[0])
    }
}

/// Puts the corridors in their areas, and lists the doors for the monsters that steer by them.
fn survey(level: &mut Level, shape: Corridors) {
    let mut corridors = Vec::new();
    let mut doors = Vec::new();
    for at in ways::all(level) {
        if !level.area(at).is_room() {
            corridors.push(at);
        } else if level.cell(at).uncovered().terrain.is_doorway() {
            doors.push(at);
        }
    }
    if level.place.has_line_of_sight() {
        for at in corridors {
            level.edit(at).area = Area::TUNNELS;
        }
    } else if shape == Corridors::Slanting {
        level.survey(&corridors, &doors, Direction::ALL);
    } else {
        level.survey(&corridors, &doors, Direction::STRAIGHT);
    }
}
