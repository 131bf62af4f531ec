//! Boulders, the gaps that they fill, and the puzzles that are made of both.

use super::relocate::{move_monster, step_hero};
use crate::prelude::*;
use crate::{sight, vitals};

/// Rolls the boulder beside the hero one cell on, or says why not. He does not move.
pub fn roll_boulder(world: &mut World, direction: Direction) -> Result<(), Refusal> {
    let from = world.hero_at().step(direction);
    let to = from.step(direction);
    let level = &world.level;
    let beyond = world.level.cell(to);
    let barred = world.hero.is(Condition::Levitating)
        || level.is_opaque(to)
        || beyond.fixture.is_some_and(Fixture::is_stairs)
        || direction.is_diagonal() && (level.is_unsolved() || world.is_by_door(from, to));
    if barred {
        return Err(Refusal::Immovable);
    }
    if let Some(monster) = level.monster_at(to) {
        if !monster.is_friendly() || monster.has(Trait::Rooted) {
            return Err(Refusal::Immovable);
        }
        let mut aside = world.step_aside(monster);
        // In a puzzle's lane it has no side to step to, and scrambles back past the hero.
        if aside.is_none() && level.is_unsolved() {
            aside = world.footing_near(world.hero_at());
        }
        move_monster(world, monster.id, aside.ok_or(Refusal::Immovable)?);
    }
    remove_boulder(world, from);
    settle_boulder(world, to);
    Ok(())
}

pub fn remove_boulder(world: &mut World, at: Pos) {
    world.level.features.boulders.remove(at);
    sight::feel_out(world, at);
    sight::reshape(world, at);
}

/// A boulder comes to a cell, which it may fill.
pub fn settle_boulder(world: &mut World, at: Pos) {
    let cell = world.level.cell(at);
    if cell.terrain == Terrain::DeepWater {
        world.level.edit(at).terrain = Terrain::Floor;
        world.feel(Sensation::BoulderSinks);
    } else if cell.is_gap() || cell.fixture == Some(Fixture::Trap(TrapKind::Trapdoor)) {
        world.level.set(at, Cell { fixture: None, secret: false, ..cell });
        world.memory.tiles.edit(at).fixture = None;
        world.feel(Sensation::GapFilled);
        check_solved(world);
    } else {
        world.level.features.boulders.insert(at);
    }
    sight::feel_out(world, at);
    sight::reshape(world, at);
}

fn check_solved(world: &mut World) {
    let Level { features, cells, .. } = &mut world.level;
    let solved =
        features.puzzle.take_if(|it| it.gaps.iter().all(|&(at, _)| !cells.get(at).is_gap()));
    if let Some(puzzle) = solved {
        world.feel(Sensation::PuzzleSolved);
        if !puzzle.helped {
            vitals::change_luck(world, 1);
        }
    }
}

/// Charges for help with a puzzle that is not solved.
pub fn pay_allowance(world: &mut World, luck: i32) {
    if let Some(puzzle) = &mut world.level.features.puzzle {
        puzzle.helped = true;
        vitals::change_luck(world, -luck);
    }
}

/// Drops a boulder on each open cell beside the hero that has no creature.
pub fn drop_boulders(world: &mut World) {
    world.feel(Sensation::Earthfall);
    pay_allowance(world, 1);
    for at in world.hero_at().neighbours() {
        let level = &world.level;
        let cell = world.level.cell(at);
        let taken = level.is_occupied(at) || cell.fixture.is_some_and(Fixture::is_stairs);
        // An islet would maroon the hero who came down on it.
        let adrift =
            [at, world.hero_at()].iter().all(|&it| level.terrain(it) == Terrain::DeepWater);
        if !(level.is_opaque(at) || cell.terrain.is_doorway() || taken || adrift) {
            settle_boulder(world, at);
        }
    }
}

/// Puts the boulders, the gaps and the hero back where they began.
pub fn restart_puzzle(world: &mut World) {
    let features = &world.level.features;
    let Some((puzzle, entry)) =
        features.puzzle.clone().zip(features.stairs.first().map(|it| it.at))
    else {
        return;
    };
    world.level.features.boulders = puzzle.boulders.clone();
    for &(at, kind) in &puzzle.gaps {
        world.level.edit(at).fixture = Some(Fixture::Trap(kind));
    }
    let level = &world.level;
    let near_side: Vec<Pos> =
        flood([entry], |_, to| level.is_passable(to) && !level.cell(to).is_gap()).collect();
    let nearest_free = |world: &World, from: Pos| {
        let free = near_side.iter().copied().filter(|&at| at != entry && world.is_safe_footing(at));
        free.min_by_key(|at| at.squared_distance(from))
    };
    let mut covered: CellSet = puzzle.gaps.iter().map(|&(at, _)| at).collect();
    covered.extend(puzzle.boulders.iter().chain([entry]));
    world.hero.body.at = entry;
    for at in covered.iter() {
        let Some(to) = nearest_free(world, at) else { continue };
        if let Some(id) = world.level.occupant(at) {
            move_monster(world, id, to);
        }
        while let Some(item) = (at != entry).then(|| world.level.take_item(at)).flatten() {
            world.level.add_item(to, item);
            world.memory.tiles.edit(at).item = None;
        }
    }
    world.hero.struggles = 0;
    world.hero.break_grip();
    sight::map_ground(world);
    step_hero(world, entry);
    sight::see_room(world);
    world.feel(Sensation::PuzzleRestarts);
}
