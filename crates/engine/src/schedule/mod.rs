//! Who acts when, and when the game waits for the player.

mod phases;

mod rounds;
mod segments;

use crate::actions::{self, Cost};
use crate::prelude::*;
use crate::{ai, sight};

/// A run round a loop, a harmless fight or a monster's stare could last for ever, so one command
/// is given at most this many turns.
const MOST_TURNS: u32 = 1000;

/// Begins the first round.
pub fn start(world: &mut World) {
    ai::start_wanderer_clock(world);
    rounds::begin(world);
    phases::look_around(world, true);
    sight::note_pets(world);
}

/// Carries out a command, and every turn after it that needs no decision.
pub fn step(world: &mut World, command: Command) {
    if world.is_over() {
        return;
    }
    if !world.hero.is_busy() || world.hero.pending.is_some() || matches!(command, Command::Quit) {
        obey(world, command);
    }
    for _ in 0..MOST_TURNS {
        if !carry_on(world) {
            break;
        }
    }
    world.hero.activity = None;
    sight::note_pets(world);
}

/// Carries out one command and nothing more.
pub fn obey(world: &mut World, command: Command) {
    let cost = actions::perform(world, command);
    pay(world, cost);
}

/// Takes one turn that needs no decision, and tells whether there was one.
pub fn carry_on(world: &mut World) -> bool {
    if world.is_over() || world.hero.pending.is_some() {
        return false;
    }
    if !world.hero.is_busy() {
        let Some(cost) = actions::resume(world) else { return false };
        pay(world, cost);
        return true;
    }
    match world.rules.time.clock {
        Clock::Rounds => rounds::pass_helpless_turn(world),
        Clock::Segments => segments::wait(world),
    }
    true
}

/// Lets the least time pass that can, for a hero who is busy.
pub fn tick(world: &mut World) {
    match world.rules.time.clock {
        Clock::Rounds => rounds::pass_helpless_turn(world),
        Clock::Segments => {
            segments::tick(world);
        }
    }
}

fn pay(world: &mut World, cost: Cost) {
    match world.rules.time.clock {
        Clock::Rounds => rounds::pay(world, cost),
        Clock::Segments => segments::pay(world, cost, false),
    }
}
