//! What a step meets where there are doors, boulders, gaps and deep water.

use super::doors;
use super::outcome::{Cost, Preparation, Refused, at_once, confirm, confirm_allowance, require};
use crate::prelude::*;
use crate::{movement, sight};

const RESTART_LUCK: i32 = 2;

/// What comes of a step, if it is not an ordinary one.
pub enum Meeting {
    /// The way is clear, or is simply blocked.
    Nothing,
    /// The hero goes in behind a boulder that he has rolled.
    Pushes,
    /// He gets in beside a boulder.
    Squeezes,
    /// He stays where he is.
    Stays(Cost),
}

/// Deals with whatever is in the way of a deliberate step into a cell with no foe in it.
pub fn meet(world: &mut World, direction: Direction, confirmed: bool) -> Result<Meeting, Refused> {
    let from = world.hero_at();
    let level = &world.level;
    let to = from.step(direction);
    let cell = level.cell(to);
    let airborne = world.hero.is(Condition::Levitating);
    let gap = cell.known_fixture().filter(|it| it.is_gap() && (!airborne || level.is_unsolved()));
    let approach = level.features.puzzle.as_ref().and_then(|puzzle| puzzle.approach);
    let barred = level.cell(from).is_gap() && approach.is_some_and(|approach| approach != to);
    require(!barred, Refusal::OneWayOut)?;
    let notable = level.is_opaque(to) || !cell.terrain.is_passable() || gap.is_some();
    if world.hero.is_running() && (notable || world.cuts_corner(&world.hero.body, to)) {
        world.hero.activity = None;
        return Ok(Meeting::Stays(Cost::Free));
    }
    if cell.terrain.is_shut() && !world.hero.is(Condition::Confused) {
        return doors::open(world, direction).map(Meeting::Stays);
    }
    let too_deep = cell.terrain == Terrain::DeepWater && !airborne;
    if too_deep || !cell.terrain.is_clear() && !world.hero.body.passes_rock() {
        sight::bump_into(world, to);
        return Err(if too_deep { Refusal::DeepWater } else { Refusal::Blocked }.into());
    }
    if world.cuts_corner(&world.hero.body, to) {
        let by_door = world.is_by_door(from, to);
        return Err(if by_door { Refusal::Narrow } else { Refusal::TightSqueeze }.into());
    }
    if level.has_boulder(to) {
        return push(world, direction, confirmed);
    }
    if let Some(Fixture::Trap(kind)) = gap {
        confirm(confirmed, Risk::Gap(kind))?;
    }
    Ok(Meeting::Nothing)
}

fn push(world: &mut World, direction: Direction, confirmed: bool) -> Result<Meeting, Refused> {
    let at = world.hero_at().step(direction);
    sight::feel_out(world, at);
    if movement::roll_boulder(world, direction).is_ok() {
        return Ok(Meeting::Pushes);
    }
    require(!(direction.is_diagonal() && world.level.is_unsolved()), Refusal::TightSqueeze)?;
    confirm(confirmed, Risk::Squeeze(world.level.is_unsolved().into()))?;
    world.feel(Sensation::Squeezed);
    movement::pay_allowance(world, 1);
    Ok(Meeting::Squeezes)
}

pub fn restart_puzzle(world: &World, confirmed: bool) -> Preparation {
    require(world.level.is_unsolved(), Refusal::NoPuzzle)?;
    confirm_allowance(world, confirmed, RESTART_LUCK)?;
    at_once(|world| {
        movement::restart_puzzle(world);
        movement::pay_allowance(world, RESTART_LUCK);
        Ok(Cost::Turn)
    })
}
