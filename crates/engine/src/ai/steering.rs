//! Where a monster steps. It knows only straight-line distance, so it can be lost or led astray.

use arrayvec::ArrayVec;
use enumset::EnumSet;

use crate::prelude::*;

/// The exit that a monster at `at` heads for; none if it goes straight for the goal.
#[inline]
pub fn exit_toward(world: &World, at: Pos, goal: Pos) -> Option<Pos> {
    let level = &world.level;
    let area = level.area(at);
    let goal_area = level.area(goal);
    if area == goal_area {
        return None;
    }
    let beyond = level.network_beyond(at);
    let direct = match world.rules.monsters.chase {
        Chase::ByExits { .. } => beyond == Some(goal_area),
        _ => level.terrain(at) != Terrain::Floor,
    };
    if direct {
        return None;
    }
    let own = level.exits.nearest(area, goal);
    let other = beyond.and_then(|area| level.exits.nearest(area, goal));
    let is_nearer = |other: &Pos| {
        own.is_none_or(|own| other.squared_distance(goal) < own.squared_distance(goal))
    };
    Some(other.filter(is_nearer).or(own).unwrap_or(at))
}

/// The ways that lead no further from a waypoint, and that no wall bars.
#[inline]
pub fn open_ways_toward(world: &World, monster: &Creature, waypoint: Pos) -> EnumSet<Direction> {
    Bearing::between(monster.at, waypoint).approaching() & world.unwalled(monster, monster.at)
}

/// The nearest to a waypoint of a monster's own cell and those that it may step to.
#[inline]
pub fn best_cell(world: &mut World, id: CreatureId, waypoint: Pos) -> Pos {
    let monster = &world[id];
    let at = monster.at;
    let ways = open_ways_toward(world, monster, waypoint) - world.level.crowded_ways(at);
    if ways.is_empty() {
        return at;
    }
    let (mut nearest, mut best) = (at.squared_distance(waypoint), ArrayVec::<Pos, 9>::new());
    best.push(at);
    for cell in ways.iter().map(|way| at.step(way)) {
        let distance = cell.squared_distance(waypoint);
        if distance <= nearest && is_allowed(world, monster, cell) {
            if distance < std::mem::replace(&mut nearest, distance) {
                best.clear();
            }
            best.push(cell);
        }
    }
    if best.len() == 1 {
        return best[0];
    }
    // Equals go by columns from the left, after its own cell.
    best.sort_unstable_by_key(|&cell| (cell != at, cell));
    match world.rules.monsters.chase {
        Chase::ByExits { .. } => best[world.rng.index(best.len())],
        _ => best[0],
    }
}

/// The cell that a monster stumbles toward, if it does so this time.
pub fn erratic_move(world: &mut World, id: CreatureId) -> Option<Pos> {
    let monster = &world[id];
    let Creature { traits, at, .. } = *monster;
    let stumbles = monster.is(Condition::Confused) && !world.rng.one_in(5)
        || traits.contains(Trait::Flits) && world.rng.one_in(2)
        || traits.contains(Trait::Drifts) && world.rng.one_in(5);
    if !stumbles {
        return None;
    }
    if world.rng.one_in(20) {
        world[id].conditions.end(Condition::Confused);
    }
    let chosen = match world.rules.combat.stumble {
        Stumble::AnyOffset => {
            at.block().nth(world.rng.index(9)).filter(|&cell| is_allowed(world, &world[id], cell))
        }
        Stumble::OpenCell => {
            let monster = &world[id];
            let open: ArrayVec<Pos, 9> =
                at.block().filter(|&c| is_allowed(world, monster, c)).collect();
            world.rng.pick(&open)
        }
    };
    Some(chosen.unwrap_or(at))
}

pub fn is_unsteady(monster: &Creature) -> bool {
    monster.is(Condition::Confused) || !monster.traits.is_disjoint(Trait::Flits | Trait::Drifts)
}

/// The hero's cell is judged like any other, so on a ward he is safe from melee.
#[inline(always)]
fn is_allowed(world: &World, monster: &Creature, to: Pos) -> bool {
    let is_barred = world.level.is_occupied(to) | world.cuts_corner(monster, to);
    !is_barred && world.can_occupy(monster, to) && !world.is_warded(to)
}
