//! Rooms placed freely, joined by corridors that wander through the rock.

use enumset::EnumSet;

use crate::generate::spots::any_cell;
use crate::prelude::*;

/// Where floors may lie, and where corridors may.
const FLOORS: Rect = Rect::new(3, 4, 74, 16);
const ROCK: Rect = Rect::new(1, 2, 78, 20);
const TRIES: i32 = 300;
pub const FEWEST_ROOMS: usize = 5;
const MOST_FLOOR: i32 = 65;
pub const SECRETS_FROM_DEPTH: i32 = 3;
const DOORS: [(Terrain, i32); 4] = [
    (Terrain::Doorway, 30),
    (Terrain::OpenDoor, 3),
    (Terrain::ClosedDoor, 10),
    (Terrain::LockedDoor, 2),
];

/// Whether a room or a cave at this depth is lit.
pub fn rolls_light(rng: &mut Rng, depth: i32) -> bool {
    rng.chance(Chance::new(10, depth + 1)) && !rng.one_in(77)
}

/// Somewhere near the middle for a floor of this size.
pub fn hall_floor(rng: &mut Rng, width: i32, height: i32) -> Rect {
    let Rect { min, max } = hall_corners(width, height);
    let y = rng.between(min.y(), max.y());
    Rect::new(rng.between(min.x(), max.x()), y, width, height)
}

/// Everywhere that it may be.
pub fn hall_floors(width: i32, height: i32) -> Vec<Rect> {
    hall_corners(width, height).cells().map(|at| Rect::new(at.x(), at.y(), width, height)).collect()
}

fn hall_corners(width: i32, height: i32) -> Rect {
    Rect {
        min: Pos::new(20, FLOORS.min.y()),
        max: Pos::new(60 - width, FLOORS.max.y() + 1 - height),
    }
}

pub struct Builder<'a> {
    pub level: &'a mut Level,
    pub rng: &'a mut Rng,
}

impl Builder<'_> {
    /// Adds rooms to any that the level has, and joins them all. Tells whether there are enough.
    pub fn build(&mut self) -> bool {
        self.place_rooms();
        let mut rooms: Vec<Rect> = self.level.rooms.iter().map(|room| room.bounds).collect();
        if rooms.len() < FEWEST_ROOMS {
            return false;
        }
        rooms.sort_by_key(|room| room.min);
        for pair in rooms.windows(2) {
            self.join(pair[0], pair[1], false);
        }
        for _ in 0..4 + self.rng.index(rooms.len()) {
            let first = self.rng.index(rooms.len());
            let second = (first + 1 + self.rng.index(rooms.len() - 1)) % rooms.len();
            self.join(rooms[first], rooms[second], true);
        }
        true
    }

    fn place_rooms(&mut self) {
        let wanted = self.rng.between(6, 9) as usize;
        for _ in 0..TRIES {
            if self.level.rooms.len() >= wanted {
                break;
            }
            let (width, height) = (self.rng.between(3, 14), self.rng.between(3, 6));
            let x = self.rng.between(FLOORS.min.x(), FLOORS.max.x() + 1 - width);
            let y = self.rng.between(FLOORS.min.y(), FLOORS.max.y() + 1 - height);
            let floor = Rect::new(x, y, width, height);
            let mut others = self.level.rooms.iter().map(|room| room.bounds.interior());
            if floor.area() <= MOST_FLOOR && !others.any(|other| other.overlaps(floor.grown(5, 4)))
            {
                self.level.build_room(floor.grown(1, 1), rolls_light(self.rng, self.level.depth));
            }
        }
    }

    fn hides(&mut self, one_in: i32) -> bool {
        self.level.depth >= SECRETS_FROM_DEPTH && self.rng.one_in(one_in)
    }

    fn is_doorway(&self, at: Pos) -> bool {
        self.level.cell(at).uncovered().terrain.is_doorway()
    }

    /// A cell of one wall that is not beside a doorway, though it may be one.
    fn door_spot(&mut self, room: Rect, facing: Direction) -> Option<Pos> {
        let wall = room.side(facing).cells();
        let fit: Vec<Pos> =
            wall.filter(|at| !at.sides().iter().any(|&it| self.is_doorway(it))).collect();
        self.rng.pick(&fit)
    }

    pub fn cut_door(&mut self, at: Pos) {
        if self.is_doorway(at) {
            return;
        }
        if self.hides(8) {
            self.hide_door(at);
        } else {
            self.level.edit(at).terrain =
                DOORS[self.rng.weighted(DOORS.iter().map(|door| door.1))].0;
        }
    }

    fn hide_door(&mut self, at: Pos) {
        self.level.edit(at).secret = true;
        if self.rng.one_in(5) {
            self.level.features.bolted.push(at);
        }
    }

    pub fn dig(&mut self, at: Pos, lit: bool) {
        let secret = self.hides(100);
        let terrain = if secret { Terrain::Rock } else { Terrain::Corridor };
        self.level.set(at, Cell { terrain, area: Area::TUNNELS, lit, secret, fixture: None });
    }

    /// An extra corridor may end short, or hold boulders.
    fn join(&mut self, from: Rect, to: Rect, extra: bool) {
        let facing = if to.min.x() > from.max.x() {
            Direction::East
        } else if to.max.x() < from.min.x() {
            Direction::West
        } else if to.min.y() > from.max.y() {
            Direction::South
        } else {
            Direction::North
        };
        let doors = self.door_spot(from, facing).zip(self.door_spot(to, facing.reversed()));
        let Some((first_door, last_door)) = doors else { return };
        let path = self.wander(first_door.step(facing), last_door.step(facing.reversed()), facing);
        let lit = self.rng.one_in(8);
        self.cut_door(first_door);
        for at in path {
            if self.level.area(at) != Area::NONE {
                continue;
            }
            self.dig(at, lit);
            if extra && !self.level.cell(at).secret && self.rng.one_in(50) {
                self.level.features.boulders.insert(at);
            }
            if extra && self.rng.one_in(35) {
                return;
            }
        }
        self.cut_door(last_door);
    }

    /// A shortest way round the rooms, which turns at random where it has the choice.
    fn wander(&mut self, start: Pos, goal: Pos, mut heading: Direction) -> Vec<Pos> {
        let mut distance = Grid::<u8>::default();
        distance[goal] = 1;
        let mut open = CellSet::default();
        open.fill(ROCK, true);
        for room in &self.level.rooms {
            open.fill(room.bounds, false);
        }
        open.remove(goal);
        let mut queue = Vec::with_capacity(1024);
        queue.push(goal);
        let mut next = 0;
        while let Some(&from) = queue.get(next)
            && distance[start] == 0
        {
            let further = distance[from].saturating_add(1);
            for way in open.ways_from(from) & EnumSet::from(Direction::STRAIGHT) {
                let to = from.step(way);
                open.remove(to);
                distance[to] = further;
                queue.push(to);
            }
            next += 1;
        }
        let onward = |&at: &Pos| {
            let nearer = |way: &Direction| (1..distance[at]).contains(&distance[at.step(*way)]);
            if !nearer(&heading) || self.rng.one_in(3) {
                heading = self.rng.choose(Direction::STRAIGHT.into_iter().filter(nearer))?;
            }
            Some(at.step(heading))
        };
        std::iter::successors(Some(start), onward).collect()
    }

    /// Half the time, hides one corridor cell behind a secret door, and returns it.
    pub fn closet(&mut self) -> Option<Pos> {
        if !self.hides(2) {
            return None;
        }
        let (door, closet) = (0..TRIES).find_map(|_| {
            let room = self.rng.pick(&self.level.rooms)?.bounds;
            let facing = self.rng.pick(&Direction::STRAIGHT)?;
            let door = any_cell(self.rng, room.side(facing));
            let sealed = |at| self.level.area(at) != Area::TUNNELS && !self.is_doorway(at);
            door.step(facing).block().all(sealed).then_some((door, door.step(facing)))
        })?;
        self.hide_door(door);
        self.level.set(
            closet,
            Cell { terrain: Terrain::Corridor, area: Area::TUNNELS, ..Cell::default() },
        );
        Some(closet)
    }
}
