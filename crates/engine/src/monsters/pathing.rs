//! Steps along shortest paths, through whatever doors a monster can manage.

use super::steering;
use crate::base::{Pos, first_step};
use crate::protocol::Antic;
use crate::rules::{Ability, Fixture, Terrain};
use crate::world::{Creature, CreatureId, World};
use crate::{sight, travel};

/// A pet enters a cell with something cursed in it only once in so many tries.
const CURSE_RELUCTANCE: i32 = 13;

fn would_open(world: &World, monster: &Creature, at: Pos) -> bool {
    monster.has(Ability::OpensDoors) && world.level[at].terrain == Terrain::ClosedDoor
}

/// Whether a monster would go from one cell to the next, if no creature were in the way.
#[inline]
pub fn would_go(world: &World, monster: &Creature, from: Pos, to: Pos) -> bool {
    (world.admits(monster, to) || would_open(world, monster, to))
        && !world.bars_diagonal(monster, from, to)
        && !world.is_warded(to)
        && !(monster.is_tame() && matches!(world.level[to].known_fixture(), Some(Fixture::Trap(_))))
}

/// The first cell of its shortest path to within `reach` of a goal.
pub fn next_toward(world: &World, id: CreatureId, goal: Pos, reach: i32) -> Option<Pos> {
    let monster = &world[id];
    let ways = |from| world.unwalled(monster, from);
    first_step(monster.at, goal, reach, ways, |from, to| would_go(world, monster, from, to))
}

/// The free cells to which it would step.
pub fn free_steps(world: &World, id: CreatureId) -> impl Iterator<Item = Pos> {
    let monster = &world[id];
    monster.at.neighbours().filter(move |&to| {
        !world.level.is_occupied(to)
            && to != world.hero_at()
            && would_go(world, monster, monster.at, to)
    })
}

/// The free step that brings it nearest to a goal as the crow flies, if any brings it nearer.
pub fn sidle_toward(world: &World, id: CreatureId, goal: Pos) -> Option<Pos> {
    let now = world[id].at.squared_distance(goal);
    let best = free_steps(world, id).min_by_key(|to| to.squared_distance(goal));
    best.filter(|to| to.squared_distance(goal) < now)
}

/// Takes the next step of a path, or if a creature is in the way, one round it.
pub fn follow(world: &mut World, id: CreatureId, next: Pos, goal: Pos) {
    let taken = world.level.is_occupied(next) || next == world.hero_at();
    let way = if taken { sidle_toward(world, id, goal) } else { Some(next) };
    way.into_iter().for_each(|to| advance(world, id, to));
}

/// Steps to a free cell, or spends the move on opening its door.
pub fn advance(world: &mut World, id: CreatureId, to: Pos) {
    if world[id].has(Ability::Rooted) {
        return;
    }
    if would_open(world, &world[id], to) {
        world.level[to].terrain = Terrain::OpenDoor;
        sight::reshape(world, to);
        return sight::show(world, id, Antic::OpensDoor);
    }
    let cursed = world[id].is_tame() && world.level.pile(to).any(|item| item.cursed);
    if !cursed || world.rng.one_in(CURSE_RELUCTANCE) {
        travel::move_monster(world, id, to);
        if cursed {
            sight::show(world, id, Antic::Unwilling);
        }
    }
}

/// Steps at random to any allowed cell.
pub fn roam(world: &mut World, id: CreatureId, allowed: impl Fn(Pos) -> bool) {
    let cells: arrayvec::ArrayVec<Pos, 8> =
        free_steps(world, id).filter(|&to| allowed(to)).collect();
    world.rng.pick(&cells).into_iter().for_each(|to| advance(world, id, to));
}

/// Spends the move on a stumble, if it is in a state to. Returns the cell that it made for.
pub fn stumble(world: &mut World, id: CreatureId) -> Option<Pos> {
    let to = steering::erratic_move(world, id)?;
    if to != world[id].at && to != world.hero_at() {
        advance(world, id, to);
    }
    Some(to)
}
