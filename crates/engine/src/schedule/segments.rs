//! Time by segments: everyone counts down to the end of what he is doing.
//!
//! The game only ever waits for the player at the hero's place in a segment.

use super::phases;
use crate::actions::{self, Cost};
use crate::prelude::*;

use crate::{ai, vitals};

const SEGMENTS_A_ROUND: u8 = 10;
/// The most segments that count as one turn against the limit on a command.
const LONGEST_TURN: u32 = 100;

/// Sets the hero's countdown for what he has just done or begun.
pub fn pay(world: &mut World, mut cost: Cost, time_passed: bool) {
    while let Cost::Later(action, 0) = cost {
        cost = actions::finish(world, *action);
    }
    match cost {
        Cost::Nothing if !time_passed => return,
        Cost::Nothing | Cost::Free => {}
        Cost::Turn => world.hero.body.countdown += 1,
        Cost::Turns(paces) | Cost::Paces(paces) => {
            world.hero.body.countdown += paces * vitals::pace(world, HERO);
        }
        // He may have been struck helpless by the very step that led to this.
        Cost::Later(..) if world.hero.is_busy() || world.is_over() => {}
        Cost::Later(action, segments) => {
            if !matches!(action.task, Task::Step | Task::Attack | Task::Rest) {
                world.tell(Event::Started(action.task, segments));
            }
            world.hero.action = Some(*action);
            world.hero.body.countdown = segments;
        }
    }
    vitals::reconsider_burden(world);
    phases::look_around(world, time_passed && !world.hero.is_busy());
}

/// Lets segments pass until the hero's countdown ends or he is asked something.
pub fn wait(world: &mut World) {
    for _ in 0..LONGEST_TURN {
        if !tick(world) {
            return;
        }
    }
}

/// Lets one segment pass, and tells whether the hero's countdown is still running.
pub fn tick(world: &mut World) -> bool {
    pass_segment(world);
    if world.is_over() || world.hero.pending.is_some() {
        // His countdown ends only once he has answered.
        world.hero.body.countdown = (world.hero.body.countdown - 1).max(1);
        phases::look_around(world, false);
        return false;
    }
    world.hero.body.countdown = (world.hero.body.countdown - 1).max(0);
    let running = world.hero.body.countdown > 0;
    if !running {
        end_countdown(world);
    }
    running
}

fn end_countdown(world: &mut World) {
    if phases::thaw(world) {
        // Nobody notices him thaw, so he has one command before the next gaze.
        return pay(world, Cost::Free, false);
    }
    let cost = world.hero.action.take().map_or(Cost::Free, |action| actions::finish(world, action));
    pay(world, cost, true);
}

/// From just after the hero's place in one segment to just before it in the next.
fn pass_segment(world: &mut World) {
    if world.segment == 0 {
        phases::run(world, |_| true);
    }
    ai::advance_monsters(world);
    if world.is_over() {
        return;
    }
    world.segment = (world.segment + 1) % SEGMENTS_A_ROUND;
    if world.segment > 0 {
        return;
    }
    ai::tick_wanderer_clock(world);
    phases::end_round(world);
}
