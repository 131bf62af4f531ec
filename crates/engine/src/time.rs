//! The round: who moves when, and when the game waits for the player.

use crate::actions::{self, Cost};
use crate::protocol::{Command, Slot};
use crate::rules::{Boon, Condition, Phase, Sensation};
use crate::world::World;
use crate::{magic, monsters, notice, sight, travel, vitals};

/// A run round a loop, a harmless fight or a monster's stare could last for ever, so one command
/// is given at most this many turns.
const MOST_TURNS: u32 = 1000;

/// Begins the first round.
pub fn start(world: &mut World) {
    monsters::start_wanderer_clock(world);
    begin_round(world);
    look_around(world);
}

/// Carries out a command, and every turn after it that needs no decision.
pub fn step(world: &mut World, command: Command) {
    if world.is_over() {
        return;
    }
    if world.hero.helpless == 0 || world.hero.pending.is_some() || command == Command::Quit {
        obey(world, command);
    }
    for _ in 0..MOST_TURNS {
        if !carry_on(world) {
            break;
        }
    }
    world.hero.activity = None;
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
    let cost = if world.hero.helpless > 0 { Some(sit_out(world)) } else { actions::resume(world) };
    cost.inspect(|&cost| pay(world, cost)).is_some()
}

fn sit_out(world: &mut World) -> Cost {
    world.hero.helpless -= 1;
    if world.hero.helpless == 0 {
        world.hero.off_guard = false;
        world.feel(Sensation::CanMoveAgain);
    }
    Cost::Turn
}

fn pay(world: &mut World, cost: Cost) {
    match cost {
        Cost::Nothing => return,
        Cost::Free => {}
        Cost::Turn => end_turn(world),
        Cost::Later(deferred) => {
            // An extra round, in which the hero does nothing and his rings lie idle.
            monsters::tick_wanderer_clock(world);
            run_phases(world);
            world.round += 1;
            if !world.is_over() {
                actions::finish(world, deferred);
            }
            end_turn(world);
        }
    }
    look_around(world);
}

fn look_around(world: &mut World) {
    if world.hero.is(Condition::Hallucinating) {
        sight::see_room(world);
    }
    sight::look(world);
    if !world.is_over() {
        notice::check_neighbours(world);
    }
}

fn begin_round(world: &mut World) {
    monsters::tick_wanderer_clock(world);
    world.hero.turns_left = 1 + u8::from(world.hero.is(Condition::Hasted));
}

fn end_turn(world: &mut World) {
    if world.is_over() {
        return;
    }
    if world.hero.turns_left > 1 {
        world.hero.turns_left -= 1;
        return;
    }
    run_phases(world);
    work_rings(world);
    world.round += 1;
    if !world.is_over() {
        begin_round(world);
    }
}

fn run_phases(world: &mut World) {
    for phase in world.rules.time.phases {
        match phase {
            _ if world.is_over() => return,
            Phase::Monsters => monsters::move_monsters(world),
            Phase::Healing => vitals::heal_naturally(world),
            Phase::Digestion => vitals::digest(world),
            Phase::Timers => magic::tick_conditions(world),
        }
    }
}

fn work_rings(world: &mut World) {
    if world.is_over() || !(world.hero.has(Boon::Searching) || world.hero.has(Boon::Teleportitis)) {
        return;
    }
    for finger in 0..world.rules.hero.fingers {
        let ring = world.hero.body.pack.in_slot(Slot::Finger(finger));
        match ring.and_then(|ring| world.kind_of(ring).boon) {
            Some(Boon::Searching) => travel::search(world),
            Some(Boon::Teleportitis) if world.rng.one_in(50) => _ = travel::teleport_hero(world),
            _ => {}
        }
    }
}
