//! Time by rounds: the hero takes a turn, or two if hasted, and then the world takes its own.

use super::phases;
use crate::actions::{self, Cost};
use crate::prelude::*;
use crate::{ai, vitals};

pub fn begin(world: &mut World) {
    ai::tick_wanderer_clock(world);
    world.hero.turns_left = 1 + u8::from(world.hero.is(Condition::Hasted));
}

pub fn pay(world: &mut World, cost: Cost) {
    match cost {
        Cost::Nothing => return,
        Cost::Free => {}
        Cost::Turn | Cost::Paces(_) => end_turn(world),
        Cost::Turns(turns) => {
            for _ in 0..turns {
                end_turn(world);
            }
        }
        Cost::Later(action, _) => {
            // An extra round, in which the hero does nothing and his rings lie idle.
            ai::tick_wanderer_clock(world);
            phases::run(world, |phase| !matches!(phase, Phase::Rings | Phase::Gear));
            phases::end_round(world);
            if !world.is_over() {
                actions::finish(world, *action);
            }
            end_turn(world);
        }
    }
    vitals::reconsider_burden(world);
    phases::look_around(world, true);
}

pub fn pass_helpless_turn(world: &mut World) {
    world.hero.body.countdown -= 1;
    if world.hero.body.countdown == 0 {
        phases::thaw(world);
    }
    pay(world, Cost::Turn);
}

fn end_turn(world: &mut World) {
    if world.is_over() {
        return;
    }
    if world.hero.turns_left > 1 {
        world.hero.turns_left -= 1;
        return;
    }
    phases::run(world, |_| true);
    phases::end_round(world);
    if !world.is_over() {
        begin(world);
    }
}
