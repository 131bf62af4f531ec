//! Single steps and the stairs.

use arrayvec::ArrayVec;

use super::outcome::{Cost, Outcome};
use super::pickup;
use crate::base::{Direction, Pos};
use crate::protocol::{Event, Fate, Refusal, Slot};
use crate::rules::{Ability, Condition, Fixture, Sensation, Stumble, Terrain};
use crate::world::World;
use crate::{combat, travel};

/// What to do with an item that is stepped on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pickup {
    Take,
    Leave,
}

/// The direction of a throw, a zap or a challenge, which confusion may change.
pub fn aim(world: &mut World, direction: Direction) -> Direction {
    let astray =
        world.hero.is(Condition::Confused) && world.rng.chance(world.rules.combat.aim_astray);
    if astray { world.rng.direction() } else { direction }
}

pub fn step(world: &mut World, direction: Direction, pickup: Pickup) -> Outcome {
    if world.hero.struggles > 0 {
        world.hero.struggles -= 1;
        world.feel(Sensation::StuckInTrap);
        return Ok(Cost::Turn);
    }
    let from = world.hero_at();
    let stumbles = world.hero.is(Condition::Confused) && !world.rng.one_in(5);
    let to = if stumbles { stumble(world) } else { Some(from.step(direction)) };
    let Some(to) = to.filter(|&to| !world.level.cuts_corner(from, to)) else {
        return blocked(world);
    };
    let monster = world.level.monster_at(to);
    if world.hero.gripped && !monster.is_some_and(|monster| monster.has(Ability::Crushes)) {
        world.hero.activity = None;
        world.feel(Sensation::Gripped);
        return Ok(Cost::Turn);
    }
    if let Some(monster) = monster {
        let weapon = world.hero.body.pack.in_slot(Slot::Hand).and_then(|weapon| weapon.letter);
        combat::hero_melee(world, monster.id, weapon);
    } else if world.level.is_passable(to) {
        enter(world, to, pickup);
    } else {
        return blocked(world);
    }
    Ok(Cost::Turn)
}

fn blocked(world: &mut World) -> Outcome {
    // Coming to the end of a run is no mistake.
    let was_running = world.hero.is_running();
    world.hero.activity = None;
    if was_running { Ok(Cost::Free) } else { Err(Refusal::Blocked.into()) }
}

/// Where a confused step goes, if anywhere. It may be the hero's own cell.
fn stumble(world: &mut World) -> Option<Pos> {
    let from = world.hero_at();
    let open = |world: &World, to| world.level.can_step(from, to) && !world.is_warded(to);
    match world.rules.combat.stumble {
        Stumble::AnyOffset => from.block().nth(world.rng.index(9)).filter(|&to| {
            let plainly_taken = world.level.monster_at(to).is_some_and(|m| m.disguise.is_none());
            to != from && open(world, to) && !plainly_taken
        }),
        Stumble::OpenCell => {
            let free = |&to: &Pos| to == from || open(world, to) && !world.level.is_occupied(to);
            let cells: ArrayVec<Pos, 9> = from.block().filter(free).collect();
            world.rng.pick(&cells).filter(|&to| to != from || !world.hero.is_running())
        }
    }
}

fn enter(world: &mut World, to: Pos, pickup: Pickup) {
    let from = world.hero_at();
    travel::step_hero(world, to);
    let (cell, littered) = (world.level[to], world.level.item_at(to).is_some());
    if world.hero.is_running() {
        world.tell(Event::Ran(to));
    }
    if littered || cell.terrain == Terrain::Door || cell.fixture == Some(Fixture::Stairs) {
        world.hero.stop_running();
    }
    if world.hero.is(Condition::Levitating) {
        return;
    }
    match cell.fixture {
        _ if littered && pickup == Pickup::Take => pickup::take(world),
        _ if littered => pickup::name_underfoot(world),
        Some(Fixture::Trap(kind)) => travel::spring_trap(world, kind, from),
        _ => {}
    }
}

fn reach_stairs(world: &World) -> Result<(), Refusal> {
    if world.hero.is(Condition::Levitating) {
        return Err(Refusal::Levitating);
    }
    let on_stairs = world.level[world.hero_at()].fixture == Some(Fixture::Stairs);
    on_stairs.then_some(()).ok_or(Refusal::NoStairs)
}

pub fn descend(world: &mut World) -> Outcome {
    reach_stairs(world)?;
    travel::change_level(world, world.level.depth + 1);
    Ok(Cost::Free)
}

pub fn ascend(world: &mut World) -> Outcome {
    reach_stairs(world)?;
    if !world.has_amulet() {
        let explained = world.rules.levels.explains_barred_stairs;
        return Err(if explained { Refusal::WayBarred } else { Refusal::NoStairs }.into());
    }
    if world.level.depth == 1 {
        world.end(Fate::Won);
    } else {
        world.feel(Sensation::Wrench);
        travel::change_level(world, world.level.depth - 1);
    }
    Ok(Cost::Free)
}
