//! Whether the hero sees a cell or a monster. He sees his neighbouring cells, and beyond them his
//! lit room, the passages of a lit maze, the country, or whatever is lit and in line of sight.

use crate::prelude::*;

/// Whether looking around takes in a neighbouring cell, eyes open or not.
pub fn look_covers(world: &World, at: Pos) -> bool {
    if world.level.place.has_line_of_sight() {
        return true;
    }
    let from = world.hero_at();
    let (here, there) = (world.level.terrain(from), world.level.terrain(at));
    let in_corridor = |terrain| terrain == Terrain::Corridor;
    let is_passage = |terrain| matches!(terrain, Terrain::Corridor | Terrain::Door);
    let by_door = !matches!(here, Terrain::Floor | Terrain::Corridor) || there == Terrain::Door;
    if there == Terrain::Rock || !by_door && in_corridor(here) != in_corridor(there) {
        return false;
    }
    if !(is_passage(here) && is_passage(there)) {
        return true;
    }
    let other_corridor = !by_door && world.level.area(from) != world.level.area(at);
    !(corner_hides(world, at) || other_corridor && world.rules.sight.hides_other_corridors)
}

fn corner_hides(world: &World, at: Pos) -> bool {
    let solid = |corner| !world.level.is_passable(corner);
    world.rules.sight.corners_hide
        && world.hero_at().corners_to(at).is_some_and(|[a, b]| solid(a) && solid(b))
}

/// The block beyond his neighbouring cells that the hero can see into, if any.
pub fn field(world: &World) -> Option<Rect> {
    let here = world.hero_at();
    if world.level.place == Place::Outdoors {
        return Some(Rect::around(here, outdoor_reach(world)));
    }
    let lit = world.level.is_lit(here) || world.memory.aglow;
    if lit { world.level.room_at(here).map(|room| room.bounds) } else { None }
}

/// How many cells he sees outdoors.
pub fn outdoor_reach(world: &World) -> i32 {
    match (world.is_day(), world.level.is_lit(world.hero_at())) {
        (true, _) => 6,
        (false, true) => 3,
        (false, false) => 1,
    }
}

/// Whether a cell is seen from afar, by the light of a room or of the sky.
#[inline]
fn in_field(world: &World, at: Pos) -> bool {
    // Most monsters are far off. The bounds rule them out without a trip to their cells' memory.
    let same_room = || {
        let near = world.level.room_at(world.hero_at()).is_some_and(|it| it.bounds.contains(at));
        near && world.level.area(at) == world.hero_area()
    };
    let lit = || world.level.is_lit(at) || world.memory.aglow;
    match world.level.place {
        Place::Dungeon | Place::Post => same_room() && lit(),
        Place::Maze => same_room() && lit() && down_a_passage(world, at),
        Place::Outdoors => same_room() && at.steps_to(world.hero_at()) <= outdoor_reach(world),
        _ => world.memory.view.contains(at),
    }
}

/// Whether a cell is in or beside the hero's row or column, and no further than the next wall.
fn down_a_passage(world: &World, at: Pos) -> bool {
    let here = world.hero_at();
    let between = |a: i32, b: i32| a.min(b) + 1..a.max(b);
    let open = |x, y| world.level.is_passable(Pos::new(x, y));
    (at.y() - here.y()).abs() <= 1 && between(here.x(), at.x()).all(|x| open(x, here.y()))
        || (at.x() - here.x()).abs() <= 1 && between(here.y(), at.y()).all(|y| open(here.x(), y))
}

/// Whether a monster that glows lights the hero's room.
pub fn is_aglow(world: &World) -> bool {
    let area = world.hero_area();
    let in_maze = world.level.place == Place::Maze;
    let lights = |at| world.level.area(at) == area && (!in_maze || down_a_passage(world, at));
    let mut monsters = world.level.monsters().iter();
    area.is_room() && monsters.any(|monster| monster.has(Trait::Glows) && lights(monster.at))
}

pub fn in_sight(world: &World, at: Pos) -> bool {
    !world.hero.is(Condition::Blind)
        && (in_field(world, at) || at.touches(world.hero_at()) && look_covers(world, at))
}

pub fn sees_invisible(world: &World) -> bool {
    world.hero.is(Condition::SeeingInvisible) || world.hero.has(ItemProperty::SeeInvisible)
}

pub fn is_detecting(world: &World) -> bool {
    world.hero.is(Condition::DetectingMonsters) || world.wizard.detecting
}

/// Whether his detection shows a monster. Nothing hides from a wizard's.
pub fn detects(world: &World, monster: &Creature) -> bool {
    is_detecting(world) && (world.wizard.detecting || !monster.has(Trait::Undetectable))
}

/// Whether the hero's eyes reach a monster, whatever they take it for.
pub fn is_visible(world: &World, monster: &Creature) -> bool {
    let at = monster.at;
    (in_field(world, at) || at.touches(world.hero_at()) && !corner_hides(world, at))
        && !world.hero.is(Condition::Blind)
        && !is_concealed(world, monster)
}

/// Whether this is a round in which he would catch sight of a monster that is shadowy.
pub fn glimpses(world: &World, id: CreatureId) -> bool {
    let stream = Stream::Cosmetic { round: world.round, subject: id.0 };
    match world.memory.impression(id, world.round) {
        Some(impression) => impression.glimpsed,
        None => Rng::new(world.seed, stream).one_in(10),
    }
}

fn is_concealed(world: &World, monster: &Creature) -> bool {
    let faded = monster.has(Trait::Invisible)
        || monster.has(Trait::Shadowy) && !glimpses(world, monster.id);
    faded && !sees_invisible(world)
        || monster.has(Trait::Lurks) && !world.hero.has(ItemProperty::Alertness)
        || world.is_in_rock(monster)
}

/// The cells in which he might see or detect a monster. Most are elsewhere, and this tells so at a
/// glance.
pub struct Horizon<'a> {
    block: Rect,
    view: Option<&'a CellSet>,
}

impl<'a> Horizon<'a> {
    #[inline]
    pub fn of(world: &'a World) -> Self {
        let here = world.hero_at();
        let beside =
            Rect { min: here.step(Direction::NorthWest), max: here.step(Direction::SouthEast) };
        if is_detecting(world) {
            Self { block: Rect::MAP, view: None }
        } else if world.level.place.has_line_of_sight() {
            Self { block: beside, view: Some(&world.memory.view) }
        } else if let Some(room) = world.level.room_at(here) {
            Self { block: beside.including(room.bounds.min).including(room.bounds.max), view: None }
        } else {
            Self { block: beside, view: None }
        }
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        self.block.contains(at) || self.view.is_some_and(|view| view.contains(at))
    }
}

/// Whether he sees it as a monster.
pub fn is_shown(world: &World, monster: &Creature) -> bool {
    monster.thing_posed_as().is_none() && is_visible(world, monster)
}
