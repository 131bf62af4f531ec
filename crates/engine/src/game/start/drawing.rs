//! A level from a drawing of it. The drawing is taken on trust; `survey` checks one.

use crate::generate::Spawner;
use crate::prelude::*;

const HOARD: i32 = 10;

pub struct Drawing {
    rows: Vec<Vec<char>>,
    /// The cell of its top left character.
    origin: Pos,
}

impl Drawing {
    /// Blank lines round it, and the indent that all its lines share, are left out.
    pub fn new(text: &str, origin: Pos) -> Self {
        let lines = || text.trim_end().lines().skip_while(|line| line.trim().is_empty());
        let indent = |line: &str| line.trim_end().find(|c| c != ' ');
        let margin = lines().filter_map(indent).min().unwrap_or(0);
        let rows = lines().map(|line| line.trim_end().chars().skip(margin).collect()).collect();
        Self { rows, origin }
    }

    /// The length of each line.
    pub fn widths(&self) -> impl ExactSizeIterator<Item = usize> {
        self.rows.iter().map(Vec::len)
    }

    pub fn at(&self, at: Pos) -> char {
        let row = self.rows.get((at.y() - self.origin.y()) as usize);
        row.and_then(|row| row.get((at.x() - self.origin.x()) as usize)).copied().unwrap_or(' ')
    }

    /// Each cell that is not blank, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, char)> {
        Rect::MAP.cells().map(|at| (at, self.at(at))).filter(|&(_, symbol)| symbol != ' ')
    }

    pub fn find(&self, wanted: char) -> impl Iterator<Item = Pos> {
        self.cells().filter(move |&(_, symbol)| symbol == wanted).map(|(at, _)| at)
    }

    pub fn replace(&mut self, old: char, new: char) {
        for symbol in self.rows.iter_mut().flatten().filter(|symbol| **symbol == old) {
            *symbol = new;
        }
    }

    pub fn fault(&self, at: Pos, fault: impl Into<String>) -> StartError {
        let line = (at.y() - self.origin.y() + 1) as usize;
        let column = (at.x() - self.origin.x() + 1) as usize;
        StartPart::Cell { line, column }.fault(fault)
    }

    /// The rooms, with their walls, in reading order.
    pub fn rooms(&self) -> Result<Vec<Rect>, StartError> {
        let mut rooms: Vec<Rect> = Vec::new();
        for corner in self.find('-') {
            if !rooms.iter().any(|room| room.contains(corner)) {
                let open = || self.fault(corner, "the room that begins here has no bottom wall");
                rooms.push(self.room_from(corner).ok_or_else(open)?);
            }
        }
        Ok(rooms)
    }

    /// The room whose top left corner is here.
    fn room_from(&self, min: Pos) -> Option<Rect> {
        let (x, y) = (min.x(), min.y());
        let bottom = (y + 1..HEIGHT).find(|&y| self.at(Pos::new(x, y)) == '-')?;
        let top_wall = (x..WIDTH).take_while(|&x| !" #~".contains(self.at(Pos::new(x, y))));
        Some(Rect { min, max: Pos::new(top_wall.last()?, bottom) })
    }

    /// Makes it the world's level, with its stairs, its gold and the hero, but nothing else.
    pub fn lay_out(&self, world: &mut World, depth: i32, lit: bool) -> Result<(), StartError> {
        let no_hero = || StartPart::Field("map").fault("it needs an @ for the hero");
        world.hero.body.at = self.find('@').next().ok_or_else(no_hero)?;
        world.level = self.level(depth, lit)?;
        world.dungeon.max_depth = depth;
        world.dungeon.frontier = depth;
        if world.rules.geography().is_some() {
            self.add_obstacles(&mut world.level);
            self.fit_into_atlas(world)?;
        }
        for at in self.find('%') {
            world.level.edit(at).fixture = Some(Fixture::Stairs);
        }
        for at in self.find('*') {
            let gold = Spawner::of(world).gold(HOARD);
            world.level.add_item(at, gold);
            if let Some(room) = world.level.room_at_mut(at) {
                room.hoard = Some(at);
            }
        }
        Ok(())
    }

    /// What is neither blank nor wall is floor in a room, a door in its wall, and corridor elsewhere.
    fn level(&self, depth: i32, lit: bool) -> Result<Level, StartError> {
        let mut level = Level::new(depth);
        for room in self.rooms()? {
            level.build_room(room, lit);
        }
        let mut corridors = Vec::new();
        let mut doors = Vec::new();
        for (at, symbol) in self.cells().filter(|&(_, symbol)| !"-|".contains(symbol)) {
            let mut cell = level.edit(at);
            match cell.terrain {
                Terrain::Wall(_) => doors.push(at),
                Terrain::Rock => corridors.push(at),
                _ => continue,
            }
            cell.secret = true;
            if !"&~".contains(symbol) {
                *cell = cell.uncovered();
            }
        }
        level.survey(&corridors, &doors, Direction::STRAIGHT);
        Ok(level)
    }

    /// These are found only where levels last.
    fn add_obstacles(&self, level: &mut Level) {
        for (at, symbol) in self.cells() {
            if symbol == '0' {
                level.features.boulders.insert(at);
            }
            let is_inside = level.terrain(at) == Terrain::Floor;
            level.edit(at).terrain = match symbol {
                '+' => Terrain::ClosedDoor,
                '=' => Terrain::LockedDoor,
                '/' => Terrain::OpenDoor,
                '\'' => Terrain::Doorway,
                '}' => Terrain::DeepWater,
                '-' if is_inside => Terrain::Wall(Wall::Horizontal),
                '|' if is_inside => Terrain::Wall(Wall::Vertical),
                _ => continue,
            };
        }
    }

    /// A level must have all the stairs of its site, so those that are not drawn lie in the rock.
    fn fit_into_atlas(&self, world: &mut World) -> Result<(), StartError> {
        let playfield = world.playfield();
        let atlas = &mut world.dungeon.atlas;
        let level = &mut world.level;
        atlas.here = Site::new(Branch::Main, level.depth as u8);
        level.place = atlas.place_of(atlas.here);
        for (fixture, to) in atlas.exits(atlas.here) {
            let symbol = if fixture == Fixture::StairsUp { '<' } else { '>' };
            let drawn = self.find(symbol).find(|&at| level.cell(at).fixture.is_none());
            let at = match drawn {
                Some(at) => at,
                None => seal_cell(level, playfield)?,
            };
            level.edit(at).fixture = Some(fixture);
            level.features.stairs.push(Stairway { at, to, used: false });
        }
        world.dungeon.visit(world.level.depth);
        Ok(())
    }
}

/// Hollows out the last cell that has only rock round it.
fn seal_cell(level: &mut Level, playfield: Rect) -> Result<Pos, StartError> {
    let is_rock = |at: Pos| level.terrain(at) == Terrain::Rock && !level.cell(at).secret;
    let at = playfield.interior().cells().filter(|at| at.block().all(is_rock)).last();
    let fault = "it must leave a 3×3 block of rock for each staircase that is not drawn";
    let at = at.ok_or_else(|| StartPart::Field("map").fault(fault))?;
    level.edit(at).terrain = Terrain::Corridor;
    Ok(at)
}
