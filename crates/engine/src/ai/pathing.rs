//! Steps along shortest paths, through whatever doors a monster can manage.

use crate::prelude::*;

pub fn would_open(world: &World, monster: &Creature, at: Pos) -> bool {
    monster.has(Trait::OpensDoors) && world.level[at].terrain == Terrain::ClosedDoor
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

/// The next step of a path, or if a creature is in the way, one round it.
pub fn follow(world: &World, id: CreatureId, next: Pos, goal: Pos) -> Option<Pos> {
    if world.creature_at(next).is_some() { sidle_toward(world, id, goal) } else { Some(next) }
}

/// A step at random to any allowed cell.
pub fn roam(world: &mut World, id: CreatureId, allowed: impl Fn(Pos) -> bool) -> Option<Plan> {
    let cells: arrayvec::ArrayVec<Pos, 8> =
        free_steps(world, id).filter(|&to| allowed(to)).collect();
    world.rng.pick(&cells).map(Plan::Step)
}
