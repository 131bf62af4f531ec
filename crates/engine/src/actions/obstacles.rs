//! What a step meets where there are doors, boulders, gaps and deep water.

use super::doors;
use super::outcome::{Cost, Halt, Outcome, confirm, confirm_allowance};
use crate::base::{Direction, Pos};
use crate::protocol::{Refusal, Risk};
use crate::rules::{Condition, Fixture, Sensation, Terrain};
use crate::world::World;
use crate::{sight, travel};

const SQUEEZE_TURNS: i32 = 5;
const RESTART_LUCK: i32 = 2;

/// What comes of a step, if it is not an ordinary one.
pub enum Meeting {
    /// The way is clear, or is simply blocked.
    Nothing,
    /// The hero goes in, whatever is there, and it takes so many turns.
    Enters(i32),
    /// He stays where he is.
    Stays(Cost),
}

/// Deals with whatever is in the way of a deliberate step into a cell with no foe in it.
pub fn meet(world: &mut World, direction: Direction) -> Result<Meeting, Halt> {
    let (from, level) = (world.hero_at(), &world.level);
    let to = from.step(direction);
    let cell = level[to];
    let airborne = world.hero.is(Condition::Levitating);
    let gap = cell.known_fixture().filter(|it| it.is_gap() && (!airborne || level.is_unsolved()));
    let approach = level.works.puzzle.as_ref().and_then(|puzzle| puzzle.approach);
    if level[from].is_gap() && approach.is_some_and(|approach| approach != to) {
        return Err(Refusal::OneWayOut.into());
    }
    let notable = level.is_opaque(to) || !cell.terrain.is_passable() || gap.is_some();
    if world.hero.is_running() && (notable || world.cuts_corner(&world.hero.body, to)) {
        world.hero.activity = None;
        return Ok(Meeting::Stays(Cost::Free));
    }
    match (cell.terrain, gap) {
        (terrain, _) if terrain.is_shut() && !world.hero.is(Condition::Confused) => {
            doors::open(world, direction).map(Meeting::Stays)
        }
        (Terrain::DeepWater, _) if !airborne => bump(world, to, Refusal::DeepWater),
        (terrain, _) if !terrain.is_clear() => bump(world, to, Refusal::Blocked),
        _ if world.cuts_corner(&world.hero.body, to) => {
            Err(if world.is_by_door(from, to) { Refusal::Narrow } else { Refusal::TightSqueeze }
                .into())
        }
        _ if level.has_boulder(to) => push(world, direction),
        (_, Some(Fixture::Trap(kind))) => {
            confirm(world, Risk::Gap(kind)).map(|()| Meeting::Nothing)
        }
        _ => Ok(Meeting::Nothing),
    }
}

fn bump(world: &mut World, at: Pos, why: Refusal) -> Result<Meeting, Halt> {
    sight::bump_into(world, at);
    Err(why.into())
}

fn push(world: &mut World, direction: Direction) -> Result<Meeting, Halt> {
    let at = world.hero_at().step(direction);
    sight::feel_out(world, at);
    if travel::roll_boulder(world, direction).is_ok() {
        return Ok(Meeting::Enters(1));
    }
    if direction.is_diagonal() && world.level.is_unsolved() {
        return Err(Refusal::TightSqueeze.into());
    }
    confirm(world, Risk::Squeeze(world.level.is_unsolved().into()))?;
    world.feel(Sensation::Squeezed);
    travel::pay_allowance(world, 1);
    Ok(Meeting::Enters(SQUEEZE_TURNS))
}

pub fn restart_puzzle(world: &mut World) -> Outcome {
    if !world.level.is_unsolved() {
        return Err(Refusal::NoPuzzle.into());
    }
    confirm_allowance(world, RESTART_LUCK)?;
    travel::restart_puzzle(world);
    travel::pay_allowance(world, RESTART_LUCK);
    Ok(Cost::Turn)
}
