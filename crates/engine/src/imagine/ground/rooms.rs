//! Whole rooms round the bits that the hero has seen, and the model's rooms where he has seen nothing.

use crate::generate;
use crate::imagine::chart::Chart;
use crate::prelude::*;

/// As many as a level can number, less those that may be added.
pub const MOST: usize = 110;
/// The least and the most floor of a room that is placed freely.
const SMALLEST_CHAMBER: (i32, i32) = (3, 3);
const LARGEST_CHAMBER: (i32, i32) = (14, 6);

/// Builds a room round each bit of one on his map. Returns how many the level then has.
pub fn complete(world: &mut World, chart: &Chart, model: &Level) -> usize {
    if chart.map.place == Place::Oracle {
        copy(&mut world.level, model, model.rooms[0]);
    }
    let mut anchors: Vec<Pos> =
        chart.tiles.iter().filter_map(|&(at, tile)| floor_by(chart, at, tile.terrain)).collect();
    anchors.extend(chart.haunts.iter().filter(|&&at| chart.is_blank(at)));
    for &anchor in &anchors {
        let is_taken = world.level.area(anchor).is_room() || !Rect::MAP.interior().contains(anchor);
        if is_taken || world.level.rooms.len() >= MOST {
            continue;
        }
        let sector = sector_of(world, anchor);
        let limit = sector.unwrap_or(world.playfield().interior());
        let mut plot = Plot { chart, level: &world.level, limit, floor: Rect::around(anchor, 0) };
        plot.follow_the_map();
        let (least, most) = match sector {
            Some(sector) => ((2, 2), (sector.interior().width(), sector.interior().height())),
            None => (SMALLEST_CHAMBER, LARGEST_CHAMBER),
        };
        for &other in &anchors {
            plot.take_in(other, most);
        }
        plot.spread(&mut world.rng, Direction::East, least.0, most.0);
        plot.spread(&mut world.rng, Direction::South, least.1, most.1);
        plot.follow_the_map();
        // What he has only detected may as well be in a corridor.
        if chart.is_known(anchor) || plot.can_be_walled(plot.floor) {
            let bounds = plot.floor.grown(1, 1);
            let lit = is_lit(world, chart, bounds);
            world.level.build_room(bounds, lit);
        }
    }
    world.level.rooms.len()
}

/// Adds each room of the model's that there is blank space for.
pub fn borrow(world: &mut World, chart: &Chart, model: &Level) {
    for &room in &model.rooms {
        // A maze overhangs its bounds.
        let overhang = room.bounds.max.step(Direction::South);
        let bounds = if room.maze && overhang.is_on_map() {
            room.bounds.including(overhang)
        } else {
            room.bounds
        };
        let sector = sector_of(world, bounds.interior().min);
        let is_rival =
            |other: &Room| sector.is_some_and(|it| it.contains(other.bounds.interior().min));
        if is_free(&world.level, chart, bounds) && !world.level.rooms.iter().any(is_rival) {
            copy(&mut world.level, model, Room { bounds, ..room });
        }
    }
}

/// Whether a new room could be here, with rock all round it.
pub fn is_free(level: &Level, chart: &Chart, bounds: Rect) -> bool {
    level.rooms.iter().all(|other| !other.bounds.overlaps(bounds.grown(1, 1)))
        && bounds.cells().all(|at| chart.is_blank(at))
        && !chart.haunts.iter().any(|&at| bounds.contains(at))
}

/// Where rooms lie on a grid, the sector of a cell.
pub fn sector_of(world: &World, at: Pos) -> Option<Rect> {
    let is_grid = world.level.place == Place::Dungeon;
    is_grid.then(|| generate::sector_of(&world.rules.levels.plan, at))
}

/// Builds one of the model's rooms, without its doors.
fn copy(level: &mut Level, model: &Level, room: Room) {
    if room.maze {
        for at in room.bounds.cells().filter(|&at| model.area(at).is_network()) {
            level.edit(at).terrain = Terrain::Corridor;
        }
        return level.rooms.push(Room::new(room.bounds, true));
    }
    level.build_room(room.bounds, model.is_lit(room.bounds.min));
    for at in room.bounds.interior().cells() {
        level.edit(at).terrain = model.terrain(at);
    }
}

fn is_lit(world: &mut World, chart: &Chart, bounds: Rect) -> bool {
    let here = chart.hero.filter(|&at| bounds.contains(at));
    let seen = here.or_else(|| bounds.interior().cells().find(|&at| chart.has_looked_at(at)));
    match seen {
        Some(at) => chart.tile(at).lit,
        None if bounds.cells().any(|at| chart.tile(at).lit) => true,
        None if chart.map.place == Place::Dungeon => world.rng.below(10) >= chart.map.depth - 1,
        None => generate::rolls_light(&mut world.rng, chart.map.depth),
    }
}

fn is_floor(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Floor | Terrain::DeepWater | Terrain::Ford)
}

fn is_masonry(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Wall(_)) || terrain.is_doorway()
}

/// A cell that must be a room's floor, given this one.
fn floor_by(chart: &Chart, at: Pos, terrain: Terrain) -> Option<Pos> {
    use Direction::*;
    let inward = |way| Some(at.step(way)).filter(|&it| chart.is_blank(it));
    let across: &[Direction] = match terrain {
        Terrain::Wall(Wall::TopLeft) => return inward(SouthEast),
        Terrain::Wall(Wall::TopRight) => return inward(SouthWest),
        Terrain::Wall(Wall::BottomLeft) => return inward(NorthEast),
        Terrain::Wall(Wall::BottomRight) => return inward(NorthWest),
        Terrain::Wall(Wall::Horizontal) => &[North, South],
        Terrain::Wall(Wall::Vertical) => &[East, West],
        terrain if terrain.is_doorway() => &Direction::STRAIGHT,
        terrain => return is_floor(terrain).then_some(at),
    };
    // He has seen it from outside.
    let is_outside = |way: Direction| chart.tile(at.step(way)).terrain == Terrain::Corridor;
    across.iter().filter(|way| is_outside(way.reversed())).find_map(|&way| inward(way))
}

/// A room that is being staked out.
struct Plot<'a> {
    chart: &'a Chart<'a>,
    level: &'a Level,
    /// Where its walls may go, unless his map shows otherwise.
    limit: Rect,
    floor: Rect,
}

impl Plot<'_> {
    fn terrain(&self, at: Pos) -> Terrain {
        self.chart.tile(at).terrain
    }

    fn widened(&self, way: Direction) -> Rect {
        self.floor.including(self.floor.min.step(way)).including(self.floor.max.step(way))
    }

    /// Grows for as long as his map shows more of its floor, or its walls going on.
    fn follow_the_map(&mut self) {
        while let Some(way) = Direction::STRAIGHT.into_iter().find(|&way| self.goes_on(way)) {
            self.floor = self.widened(way);
        }
    }

    fn goes_on(&self, way: Direction) -> bool {
        let line = self.floor.grown(1, 1).side(way);
        let beyond = [line.min.step(way), line.max.step(way)];
        let is_taken = |at: Pos| self.level.area(at).is_room() || !at.is_on_map();
        let (along, wall) = match way {
            Direction::East | Direction::West => (Direction::South, Wall::Horizontal),
            _ => (Direction::East, Wall::Vertical),
        };
        let flanks =
            [line.min.step(along.reversed()), line.max.step(along)].map(|at| self.terrain(at));
        let wall_goes_on = flanks.iter().any(|&it| it == Terrain::Wall(wall) || it.is_doorway());
        let shows = |test: fn(Terrain) -> bool| line.cells().any(|at| test(self.terrain(at)));
        !beyond.into_iter().any(is_taken) && (shows(is_floor) || wall_goes_on && !shows(is_masonry))
    }

    /// Whether a block could be all floor, with a wall round it or more floor that he has seen.
    fn can_be_walled(&self, floor: Rect) -> bool {
        floor.grown(1, 1).cells().all(|at| {
            let terrain = self.terrain(at);
            let fits = if floor.contains(at) {
                self.floor.contains(at) || self.chart.is_blank(at) || is_floor(terrain)
            } else {
                terrain != Terrain::Corridor && !self.chart.is_rock(at)
            };
            fits && !self.level.area(at).is_room()
        })
    }

    fn grow_to(&mut self, floor: Rect) {
        let allowed = self.limit.interior().including(self.floor.min).including(self.floor.max);
        if allowed.contains(floor.min) && allowed.contains(floor.max) && self.can_be_walled(floor) {
            self.floor = floor;
        }
    }

    /// Grows to hold another bit of floor, if that could be of the same room.
    fn take_in(&mut self, other: Pos, (width, height): (i32, i32)) {
        let floor = self.floor.including(other);
        let is_new = floor != self.floor && !self.level.area(other).is_room();
        if is_new && floor.width() <= width && floor.height() <= height {
            self.grow_to(floor);
            self.follow_the_map();
        }
    }

    /// Grows to a random size, this way and the opposite one, as far as it can.
    fn spread(&mut self, rng: &mut Rng, way: Direction, least: i32, most: i32) {
        let size =
            |floor: Rect| if way == Direction::East { floor.width() } else { floor.height() };
        let wanted = rng.between(least.max(size(self.floor)), most);
        let mut ways = vec![way, way.reversed()];
        while size(self.floor) < wanted && !ways.is_empty() {
            let place = rng.index(ways.len());
            let before = self.floor;
            let line = before.grown(1, 1).side(ways[place]);
            if line.cells().all(|at| self.chart.is_blank(at)) {
                self.grow_to(self.widened(ways[place]));
            }
            if self.floor == before {
                ways.swap_remove(place);
            }
        }
    }
}
