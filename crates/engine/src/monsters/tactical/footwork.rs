//! Where a monster means to go next. It finds no paths, but it remembers its door and its last cell.

use arrayvec::ArrayVec;

use crate::base::Pos;
use crate::rules::{Ability, Condition, Fixture, Terrain};
use crate::world::{Creature, CreatureId, Target, World};

/// Below this intelligence a scroll of scare monster bars the way.
pub const UNSCARED: i32 = 16;

#[derive(Clone, Copy)]
pub enum Move {
    Step(Pos),
    Attack(Pos),
    Wait,
}

/// Whether a pet would attack another monster that is in its way.
pub fn is_prey(pet: &Creature, other: &Creature) -> bool {
    pet.is(Condition::Charmed) && !other.is(Condition::Charmed) && other.species != pet.species
}

pub fn would_attack_hero(monster: &Creature) -> bool {
    !monster.is(Condition::Charmed) && !monster.is(Condition::Turned)
}

pub fn next_move(world: &mut World, id: CreatureId, fleeing: bool) -> Move {
    let (at, target) = (world[id].at, world[id].target);
    let (goal, unseen) = match target {
        Target::Creature(foe) => (world[foe].at, !world[id].perceives(&world[foe])),
        Target::Item(goal) | Target::Hoard(goal) => (goal, false),
    };
    if goal == at {
        return Move::Step(at);
    }
    let open = open_cells(world, id);
    if unseen || world[id].is(Condition::Confused) && !world.rng.one_in(5) {
        let free: ArrayVec<Pos, 8> =
            open.into_iter().filter(|&to| !world.level.is_occupied(to)).collect();
        return world.rng.pick(&free).map_or(Move::Wait, |to| move_onto(world, id, to));
    }

    let door = choose_door(world, id, goal, fleeing);
    world[id].tactics.door = door;
    let (monster, away) = (&world[id], fleeing && door.is_none());
    let aim = door.unwrap_or(goal);
    let wary = monster.tactics.under_fire && monster.intelligence() > 5;
    let rating = |to: Pos| {
        let exposed = wary && to != goal && to.line_to(goal).is_some();
        to.squared_distance(aim) * if away { -1 } else { 1 } + 2 * i32::from(exposed)
    };
    let may_enter = |&to: &Pos| match world.level.monster_at(to) {
        Some(other) => {
            !fleeing && (target == Target::Creature(other.id) || is_prey(monster, other))
        }
        None => !(away && to == world.hero_at()),
    };
    let turns_back = |to: Pos| monster.tactics.previous == Some(to) && to != world.hero_at();
    let best =
        open.iter().copied().filter(may_enter).min_by_key(|&to| (turns_back(to), rating(to)));
    let gains = |to: Pos| to.squared_distance(aim) < at.squared_distance(aim);
    let crowded = || open.iter().any(|&to| world.level.is_occupied(to) && gains(to));
    match best {
        Some(to) if away && to.squared_distance(aim) > at.squared_distance(aim) => {
            move_onto(world, id, to)
        }
        _ if away && open.contains(&world.hero_at()) && would_attack_hero(monster) => {
            Move::Attack(world.hero_at())
        }
        Some(to) if !away && (gains(to) || !crowded()) => move_onto(world, id, to),
        _ => Move::Wait,
    }
}

fn move_onto(world: &World, id: CreatureId, to: Pos) -> Move {
    match to == world.hero_at() {
        true if would_attack_hero(&world[id]) => Move::Attack(to),
        false if world.level.is_occupied(to) => Move::Attack(to),
        false if !world[id].has(Ability::Rooted) => Move::Step(to),
        _ => Move::Wait,
    }
}

/// The neighbouring cells that the ground allows and that it does not shun, whoever is in them.
fn open_cells(world: &mut World, id: CreatureId) -> ArrayVec<Pos, 8> {
    let (monster, wits) = (&world[id], world[id].intelligence());
    let allowed =
        |&to: &Pos| world.can_step(monster, to) && (wits >= UNSCARED || !world.is_warded(to));
    let mut cells: ArrayVec<Pos, 8> = monster.at.neighbours().filter(allowed).collect();
    if !monster.is_airborne() {
        let hero = world.hero_at();
        cells.retain(|&mut to| {
            let trapped =
                matches!(world.level[to].known_fixture(), Some(Fixture::Trap(_))) && to != hero;
            !(trapped && world.rng.below(10) < wits)
        });
    }
    cells
}

/// The door by which to reach a goal in another area, or to flee an enemy in this one.
fn choose_door(world: &World, id: CreatureId, goal: Pos, fleeing: bool) -> Option<Pos> {
    let (monster, level) = (&world[id], &world.level);
    let area = level[monster.at].area;
    if level[monster.at].terrain != Terrain::Floor
        || monster.passes_rock()
        || (level[goal].area == area) != fleeing
    {
        return None;
    }
    let usable = |door: &Pos| {
        level[*door].terrain == Terrain::Door
            && level[*door].area == area
            && !(fleeing && door.touches(goal))
    };
    let wary = monster.tactics.under_fire && monster.intelligence() > 5;
    let rating = |door: Pos| match fleeing {
        true => {
            door.squared_distance(monster.at) - door.squared_distance(goal)
                + i32::from(wary && door.line_to(goal).is_some())
        }
        false => door.squared_distance(goal),
    };
    let fresh = || {
        level
            .exits
            .of(area)
            .filter(usable)
            .min_by_key(|&door| (monster.tactics.entry == Some(door), rating(door)))
    };
    monster.tactics.door.filter(usable).or_else(fresh)
}
