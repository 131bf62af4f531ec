//! Where a monster means to go next. It finds no paths, but it remembers its door and its last cell.

use arrayvec::ArrayVec;

use crate::prelude::*;

/// Below this intelligence a scroll of scare monster bars the way.
pub const UNSCARED: i32 = 16;

/// What a monster would do with its feet.
pub struct Footwork {
    /// Unlike a step that goes nowhere, none lets it heal.
    pub next: Option<Plan>,
    /// Whether no step takes it where it wants to be.
    pub cornered: bool,
}

impl From<Option<Plan>> for Footwork {
    fn from(next: Option<Plan>) -> Self {
        Self { next, cornered: !matches!(next, Some(Plan::Step(_))) }
    }
}

type Cells = ArrayVec<Pos, 8>;

/// Whether a pet would attack another monster that is in its way.
pub fn is_prey(pet: &Creature, other: &Creature) -> bool {
    pet.is(Condition::Charmed) && !other.is(Condition::Charmed) && other.species != pet.species
}

pub fn would_attack_hero(monster: &Creature) -> bool {
    !monster.is(Condition::Charmed) && !monster.is(Condition::Turned)
}

pub fn choose(world: &mut World, id: CreatureId, fleeing: bool) -> Footwork {
    let monster = &world[id];
    let goal = world.goal_of(&world[id]);
    if goal == monster.at {
        return Some(Plan::Step(goal)).into();
    }
    let unseen = matches!(monster.target, Target::Creature(foe) if !monster.perceives(&world[foe]));
    let mut open = open_cells(world, monster);
    if unseen || monster.is(Condition::Confused) && !world.rng.one_in(5) {
        open.retain(|&mut to| !world.level.is_occupied(to));
        return world.rng.pick(&open).and_then(|to| move_onto(world, id, to)).into();
    }

    shun_traps(world, id, &mut open);
    let door = choose_door(world, id, goal, fleeing);
    world[id].tactics.door = door;
    if fleeing && door.is_none() {
        back_away(world, &world[id], &open)
    } else {
        close_in(world, &world[id], &open, door.unwrap_or(goal), fleeing).into()
    }
}

/// A fleer with no door to make for. It keeps moving even when that brings it nearer, so it paces
/// round a corner and never heals.
fn back_away(world: &World, monster: &Creature, open: &Cells) -> Footwork {
    let enemy = world.goal_of(monster);
    let hero = world.hero_at();
    let gains = |to: Pos| to.squared_distance(enemy) > monster.at.squared_distance(enemy);
    let free = open.iter().copied().filter(|&to| to != hero && !world.level.is_occupied(to));
    let (back, onward): (Cells, Cells) = free.partition(|&to| monster.tactics.previous == Some(to));
    let rating = |&to: &Pos| exposure(world, monster, to) * 2 - to.squared_distance(enemy);

    let next = if let Some(to) = onward.iter().copied().min_by_key(rating) {
        Some(Plan::Step(to))
    } else if open.contains(&hero) && would_attack_hero(monster) {
        Some(Plan::Attack(hero))
    } else {
        Some(Plan::Step(back.iter().copied().find(|&to| gains(to)).unwrap_or(monster.at)))
    };
    Footwork { next, cornered: !matches!(next, Some(Plan::Step(to)) if gains(to)) }
}

/// A monster on its way to a cell. Unless it is after the hero, it goes round him if it can.
fn close_in(
    world: &World,
    monster: &Creature,
    open: &Cells,
    aim: Pos,
    fleeing: bool,
) -> Option<Plan> {
    let hero = world.hero_at();
    let hunts_hero = monster.target == Target::HERO && !fleeing;
    let may_enter = |&to: &Pos| match world.level.monster_at(to) {
        Some(other) => {
            !fleeing && (monster.target == Target::Creature(other.id) || is_prey(monster, other))
        }
        None => to != hero || hunts_hero,
    };
    let turns_back = |to: Pos| monster.tactics.previous == Some(to) && to != hero;
    let rating = |to: Pos| to.squared_distance(aim) + exposure(world, monster, to) * 2;
    let best =
        open.iter().copied().filter(may_enter).min_by_key(|&to| (turns_back(to), rating(to)));

    let now = monster.at.squared_distance(aim);
    let loses_ground = best.is_none_or(|to| to.squared_distance(aim) > now);
    if !hunts_hero && loses_ground && open.contains(&hero) && would_attack_hero(monster) {
        return Some(Plan::Attack(hero));
    }
    let gains = |to: Pos| to.squared_distance(aim) < now;
    let crowded = || open.iter().any(|&to| world.level.is_occupied(to) && gains(to));
    match best {
        Some(to) if gains(to) || !crowded() => move_onto(world, monster.id, to),
        _ => None,
    }
}

/// 1 if the monster has been shot at, has the wit to mind, and could be shot at again in this cell.
fn exposure(world: &World, monster: &Creature, at: Pos) -> i32 {
    let enemy = world.goal_of(monster);
    if !monster.tactics.under_fire || monster.intelligence() <= 5 {
        return 0;
    }
    let Some(way) = at.line_to(enemy) else { return 0 };
    let mut between = at.ray(way).take_while(|&it| it != enemy).map(|it| world.level.terrain(it));
    between.all(|terrain| terrain.is_clear() && terrain != Terrain::Door).into()
}

fn move_onto(world: &World, id: CreatureId, to: Pos) -> Option<Plan> {
    if to == world.hero_at() && !would_attack_hero(&world[id]) {
        None
    } else if to == world.hero_at() || world.level.is_occupied(to) {
        Some(Plan::Attack(to))
    } else {
        Some(Plan::Step(to))
    }
}

/// The neighbouring cells that the ground allows and no scroll bars, whoever is in them.
fn open_cells(world: &World, monster: &Creature) -> Cells {
    let unscared = monster.intelligence() >= UNSCARED;
    let allowed = |&to: &Pos| world.can_step(monster, to) && (unscared || !world.is_warded(to));
    monster.at.neighbours().filter(allowed).collect()
}

fn shun_traps(world: &mut World, id: CreatureId, cells: &mut Cells) {
    if world[id].is_airborne() {
        return;
    }
    let hero = world.hero_at();
    let wits = world[id].intelligence();
    cells.retain(|&mut to| {
        let trapped = matches!(world.level.cell(to).known_fixture(), Some(Fixture::Trap(_)));
        !(trapped && to != hero && world.rng.below(10) < wits)
    });
}

/// The door by which to reach a goal in another area, or to flee an enemy in this one.
fn choose_door(world: &World, id: CreatureId, goal: Pos, fleeing: bool) -> Option<Pos> {
    let monster = &world[id];
    let level = &world.level;
    let area = level.area(monster.at);
    if level.terrain(monster.at) != Terrain::Floor
        || monster.passes_rock()
        || (level.area(goal) == area) != fleeing
    {
        return None;
    }
    let usable = |door: &Pos| {
        level.terrain(*door) == Terrain::Door
            && level.area(*door) == area
            && !(fleeing && door.touches(goal))
    };
    let rating = |door: Pos| {
        let to_goal = door.squared_distance(goal);
        if fleeing {
            door.squared_distance(monster.at) - to_goal + exposure(world, monster, door)
        } else {
            to_goal
        }
    };
    let rank = |&door: &Pos| (monster.tactics.entry == Some(door), rating(door));
    let fresh = || level.exits.of(area).filter(usable).min_by_key(rank);
    monster.tactics.door.filter(usable).or_else(fresh)
}
