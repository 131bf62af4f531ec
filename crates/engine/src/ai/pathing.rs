//! Steps along shortest paths, through whatever doors a monster can manage.

use crate::prelude::*;

/// How many of its failed searches a level keeps.
const PENS: usize = 3;

pub fn would_open(world: &World, monster: &Creature, at: Pos) -> bool {
    monster.has(Trait::OpensDoors) && world.level.terrain(at) == Terrain::ClosedDoor
}

/// Whether a monster would go from one cell to the next, if no creature were in the way.
#[inline(never)]
fn would_go(world: &World, monster: &Creature, from: Pos, to: Pos) -> bool {
    (world.can_occupy(monster, to) || would_open(world, monster, to))
        && !world.bars_diagonal(monster, from, to)
        && !world.is_warded(to)
        && !(monster.is_tame()
            && matches!(world.level.cell(to).known_fixture(), Some(Fixture::Trap(_))))
}

/// The cells that rock or wall does not bar to a monster.
fn range<'a>(world: &'a World, monster: &Creature) -> &'a CellSet {
    if monster.passes_rock() { &CellSet::ALL } else { world.level.cells.unwalled() }
}

/// Whether it would take any step from bare ground to bare ground.
fn walks_freely(world: &World, monster: &Creature) -> bool {
    world.rules.combat.diagonals == Diagonals::NotByDoors
        && !world.level.is_unsolved()
        && !monster.has(Trait::Swims)
}

/// The steps that it would take, for a search that keeps `within` some cells.
#[inline]
fn steps<'a>(
    world: &World,
    monster: &Creature,
    within: &'a CellSet,
) -> Steps<'a, impl Fn(Pos, Pos) -> bool> {
    let level = &world.level;
    let free = if walks_freely(world, monster) { level.bare_cells() } else { CellSet::default() };
    Steps { within, free, judge: move |from, to| would_go(world, monster, from, to) }
}

/// The first cell of its shortest path to a goal, of those that keep to a block.
pub fn next_within(world: &World, monster: &Creature, goal: Pos, block: Rect) -> Option<Pos> {
    let mut outside = CellSet::ALL;
    outside.fill(block, false);
    let within = range(world, monster).without(&outside);
    first_step(monster.at, goal, 0, &steps(world, monster, &within)).ok()
}

/// The first cell of its shortest path to a goal, or with a `reach` of 1 to a cell beside it.
pub fn next_toward(world: &mut World, id: CreatureId, goal: Pos, reach: i32) -> Option<Pos> {
    let monster = &world[id];
    let at = monster.at;
    let search = || first_step(at, goal, reach, &steps(world, monster, range(world, monster)));
    if world.level.pens.iter().any(|pen| is_shut_in(world, monster, pen, goal)) {
        debug_assert!(search().is_err());
        return None;
    }
    let pen = match search() {
        Ok(next) => return Some(next),
        Err(pen) => *pen,
    };
    let pens = &mut world.level.pens;
    pens.retain(|old| !old.contains(at));
    pens.truncate(PENS - 1);
    pens.reserve_exact(1);
    pens.insert(0, pen);
    None
}

/// Whether a monster is in some cells that it would not leave, and that are nowhere near a goal.
/// Looking along their border is far quicker than the search that would fail.
fn is_shut_in(world: &World, monster: &Creature, pen: &CellSet, goal: Pos) -> bool {
    if !pen.contains(monster.at) || pen.any_near(goal) {
        return false;
    }
    pen.border_in(range(world, monster))
        .by_columns()
        .all(|to| pen.ways_from(to).iter().all(|way| !would_go(world, monster, to.step(way), to)))
}

/// The free cells to which it would step.
pub fn free_steps(world: &World, id: CreatureId) -> impl Iterator<Item = Pos> {
    let monster = &world[id];
    let at = monster.at;
    let ways = world.unwalled(monster, at) - world.level.crowded_ways(at);
    let cells = ways.iter().map(move |way| at.step(way));
    let is_free = walks_freely(world, monster) && world.level.is_bare(at);
    cells.filter(move |&to| {
        to != world.hero_at()
            && (is_free && world.level.is_bare(to) || would_go(world, monster, at, to))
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
