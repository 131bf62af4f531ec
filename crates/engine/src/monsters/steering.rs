//! Where a monster steps. It knows only straight-line distance, so it can be lost or led astray.

use arrayvec::ArrayVec;
use enumset::EnumSet;

use crate::base::{Direction, Pos};
use crate::rules::{Ability, Chase, Condition, Stumble, Terrain};
use crate::world::{Creature, CreatureId, World};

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
    let mut nearest = (i32::MAX, at);
    let mut consider = |exit: Pos| {
        if exit.squared_distance(goal) < nearest.0 {
            nearest = (exit.squared_distance(goal), exit);
        }
    };
    level.exits.of(area).for_each(&mut consider);
    beyond.into_iter().for_each(|network| level.exits.of(network).for_each(&mut consider));
    Some(nearest.1)
}

/// The cell that a monster would move to: perhaps its own, perhaps the hero's.
pub fn next_cell(world: &mut World, id: CreatureId, waypoint: Pos) -> Pos {
    use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
    let mut monster = &world[id];
    if is_unsteady(monster) {
        if let Some(cell) = erratic_move(world, id) {
            return cell;
        }
        monster = &world[id];
    }
    let at = monster.at;
    if at == waypoint {
        return at;
    }
    let (mut nearest, mut best) = (at.squared_distance(waypoint), ArrayVec::<Pos, 9>::new());
    best.push(at);
    let (dx, dy) = (waypoint.x() - at.x(), waypoint.y() - at.y());
    let gains = |(x, y): (i32, i32)| x * x + y * y <= 2 * (x * dx + y * dy);
    let no_further =
        Direction::ALL.iter().rfold(0, |bits, way| bits << 1 | u8::from(gains(way.offset())));
    let ways = world.unwalled(monster, at) & EnumSet::from_u8(no_further);
    // Most monsters that are far from the hero are up against a wall.
    if ways.is_empty() {
        return at;
    }
    for way in [NorthWest, West, SouthWest, North, South, NorthEast, East, SouthEast] {
        let cell = at.step(way);
        if ways.contains(way)
            && cell.squared_distance(waypoint) <= nearest
            && is_allowed(world, monster, cell)
        {
            if cell.squared_distance(waypoint) < nearest {
                nearest = cell.squared_distance(waypoint);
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
    moves_erratically(world, id).then(|| erratic_cell(world, id))
}

fn is_unsteady(monster: &Creature) -> bool {
    monster.is(Condition::Confused)
        || !monster.abilities.is_disjoint(Ability::Flits | Ability::Drifts)
}

fn moves_erratically(world: &mut World, id: CreatureId) -> bool {
    let (abilities, confused) = (world[id].abilities, world[id].is(Condition::Confused));
    confused && !world.rng.one_in(5)
        || abilities.contains(Ability::Flits) && world.rng.one_in(2)
        || abilities.contains(Ability::Drifts) && world.rng.one_in(5)
}

fn erratic_cell(world: &mut World, id: CreatureId) -> Pos {
    if world.rng.one_in(20) {
        world[id].conditions.end(Condition::Confused);
    }
    let at = world[id].at;
    let chosen = match world.rules.combat.stumble {
        Stumble::AnyOffset => {
            at.block().nth(world.rng.index(9)).filter(|&cell| is_allowed(world, &world[id], cell))
        }
        Stumble::OpenCell => {
            let open: ArrayVec<Pos, 9> =
                at.block().filter(|&c| is_allowed(world, &world[id], c)).collect();
            world.rng.pick(&open)
        }
    };
    chosen.unwrap_or(at)
}

/// The hero's cell is judged like any other, so on a ward he is safe from melee.
#[inline]
fn is_allowed(world: &World, monster: &Creature, to: Pos) -> bool {
    world.admits(monster, to)
        && !world.level.is_occupied(to)
        && !world.cuts_corner(monster, to)
        && !world.is_warded(to)
}
