//! Where a monster steps. It knows only straight-line distance, so it can be lost or led astray.

use arrayvec::ArrayVec;

use crate::base::Pos;
use crate::rules::{Ability, Chase, Condition, Stumble, Terrain};
use crate::world::{CreatureId, World};

/// The exit that a monster at `at` heads for; none if it goes straight for the goal.
pub fn exit_toward(world: &World, at: Pos, goal: Pos) -> Option<Pos> {
    let level = &world.level;
    let (area, goal_area) = (level[at].area, level[goal].area);
    if area == goal_area {
        return None;
    }
    let beyond = level.network_beyond(at);
    let direct = match world.rules.monsters.chase {
        Chase::ByExits { .. } => beyond == Some(goal_area),
        _ => level[at].terrain != Terrain::Floor,
    };
    if direct {
        return None;
    }
    let exits = level.exits_of(area).chain(beyond.into_iter().flat_map(|net| level.exits_of(net)));
    Some(exits.min_by_key(|exit| exit.squared_distance(goal)).unwrap_or(at))
}

/// The cell that a monster would move to: perhaps its own, perhaps the hero's.
pub fn next_cell(world: &mut World, id: CreatureId, waypoint: Pos) -> Pos {
    let at = world[id].at;
    if let Some(cell) = erratic_move(world, id) {
        return cell;
    }
    if at == waypoint {
        return at;
    }
    let mut nearest = at.squared_distance(waypoint);
    let mut best: ArrayVec<Pos, 9> = ArrayVec::new();
    best.push(at);
    for cell in at.block() {
        let distance = cell.squared_distance(waypoint);
        if distance <= nearest && is_allowed(world, id, cell) {
            if distance < nearest {
                nearest = distance;
                best.clear();
            }
            best.push(cell);
        }
    }
    match world.rules.monsters.chase {
        Chase::ByExits { .. } => best[world.rng.index(best.len())],
        _ => best[0],
    }
}

/// The cell that a monster stumbles toward, if it does so this time.
pub fn erratic_move(world: &mut World, id: CreatureId) -> Option<Pos> {
    if !moves_erratically(world, id) {
        return None;
    }
    if world.rng.one_in(20) {
        world[id].conditions.end(Condition::Confused);
    }
    Some(erratic_cell(world, id))
}

fn moves_erratically(world: &mut World, id: CreatureId) -> bool {
    let (abilities, confused) = (world[id].abilities, world[id].is(Condition::Confused));
    confused && !world.rng.one_in(5)
        || abilities.contains(Ability::Flits) && world.rng.one_in(2)
        || abilities.contains(Ability::Drifts) && world.rng.one_in(5)
}

fn erratic_cell(world: &mut World, id: CreatureId) -> Pos {
    let at = world[id].at;
    let chosen = match world.rules.combat.stumble {
        Stumble::AnyOffset => {
            at.block().nth(world.rng.index(9)).filter(|&cell| is_allowed(world, id, cell))
        }
        Stumble::OpenCell => {
            let open: ArrayVec<Pos, 9> = at.block().filter(|&c| is_allowed(world, id, c)).collect();
            world.rng.pick(&open)
        }
    };
    chosen.unwrap_or(at)
}

/// The hero's cell is judged like any other, so on a ward he is safe from melee.
fn is_allowed(world: &World, id: CreatureId, to: Pos) -> bool {
    !world.level.is_occupied(to) && world.can_step(&world[id], to) && !world.is_warded(to)
}
