//! Takes a command through its steps: `prepare`, `duration` and `resolve`.

use super::outcome::{Cost, Outcome, Prepared, PreparedEffect, Refused, by_segments, later, paces};
use super::prepare::prepare;
use super::{activity, choosing, pickup, talents, walking};
use crate::prelude::*;

/// Resolves a command, or only begins it if its effect must wait.
pub fn perform(world: &mut World, mut command: Command) -> Cost {
    choosing::fumble_item_choice(world, &mut command);
    let outcome = begin(world, &mut command);
    report(world, outcome)
}

fn begin(world: &mut World, command: &mut Command) -> Outcome {
    let prepared = prepare(world, command, false)?;
    let Some((task, segments)) = duration(world, &prepared) else {
        return resolve(world, prepared);
    };
    let item = command.item_mut().and_then(|letter| world.hero.body.pack.get(*letter));
    let serial = item.map(|item| item.serial);
    Ok(later(task, DelayedAction::Command { command: command.clone(), serial }, segments))
}

/// The task and the segments that come before the effect. By rounds, only a change of armor waits.
fn duration(world: &World, prepared: &Prepared) -> Option<(Task, i32)> {
    let (task, count) = prepared.wait?;
    if by_segments(world) {
        return Some((task, paces(world, count)));
    }
    (task == Task::ChangeArmor).then_some((task, 0))
}

fn resolve(world: &mut World, prepared: Prepared) -> Outcome {
    match prepared.effect {
        PreparedEffect::Step { direction, picks_up, confirmed } => {
            walking::step(world, direction, picks_up, confirmed)
        }
        PreparedEffect::Other(effect) => effect(world),
    }
}

/// Takes the next turn of a run, a fight or work with a tool, if one is going on.
pub fn resume(world: &mut World) -> Option<Cost> {
    let outcome = activity::resume(world)?;
    Some(report(world, outcome))
}

/// Resolves an action whose time is up.
pub fn finish(world: &mut World, action: CurrentAction) -> Cost {
    world.hero.in_stride = matches!(action.task, Task::Step | Task::Attack);
    let outcome = match action.delayed {
        DelayedAction::Command { command, serial } => finish_command(world, command, serial),
        DelayedAction::Step { direction, picks_up, confirmed } => {
            walking::arrive(world, direction, picks_up, confirmed)
        }
        DelayedAction::Swing { at } => Ok(walking::swing(world, at)),
        DelayedAction::PickUp { corpses } => Ok(pickup::finish_pick_up(world, corpses)),
        DelayedAction::Build { fixture } => Ok(talents::build_trap(world, fixture)),
    };
    match report(world, outcome) {
        Cost::Turn if action.task == Task::Rest => Cost::Paces(0),
        // A step that a wall blocks takes as long as any other.
        Cost::Free if action.task == Task::Step => Cost::Turn,
        cost => cost,
    }
}

/// The world has moved on, so the command is prepared again. If its item is gone, nothing happens.
fn finish_command(world: &mut World, mut command: Command, serial: Option<u32>) -> Outcome {
    if let (Some(letter), Some(serial)) = (command.item_mut(), serial) {
        let Some(now) = world.hero.body.pack.letter_of(serial) else { return Ok(Cost::Turn) };
        *letter = now;
    }
    let prepared = prepare(world, &command, false)?;
    resolve(world, prepared)
}

fn report(world: &mut World, outcome: Outcome) -> Cost {
    outcome.unwrap_or_else(|Refused { why, cost }| {
        // A refusal that kills him is still told before the end.
        let place = world.events.len().saturating_sub(usize::from(world.is_over()));
        world.events.insert(place, Event::Refused(why));
        cost
    })
}
