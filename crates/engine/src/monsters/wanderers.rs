//! The one clock, running through the whole game, that sends monsters after the hero.

use crate::generate::{self, Birth, Maker};
use crate::notice;
use crate::protocol::{Event, WizardReport};
use crate::rules::Avoid;
use crate::world::World;

/// The rounds between tries, once the wait is over.
const INTERVAL: i32 = 4;
const TRIES_AT_A_CELL: i32 = 500;

pub fn start_wanderer_clock(world: &mut World) {
    world.dungeon.wanderer_countdown = world.rng.amount(world.rules.time.wanderer_wait) + INTERVAL;
}

pub fn tick_wanderer_clock(world: &mut World) {
    world.dungeon.wanderer_countdown -= 1;
    if world.dungeon.wanderer_countdown > 0 {
        return;
    }
    world.dungeon.wanderer_countdown = INTERVAL;
    if world.rng.one_in(6) {
        send_wanderer(world);
        start_wanderer_clock(world);
        // The new wait counts this round too.
        world.dungeon.wanderer_countdown -= 1;
    }
}

pub fn send_wanderer(world: &mut World) {
    let (level, hero_area) = (&world.level, world.hero_area());
    let suits = |at| level.suits(at, Avoid::Monsters.into()) && level[at].area != hero_area;
    let depth = world.danger();
    let Some(at) = generate::anywhere(level, &mut world.rng, TRIES_AT_A_CELL, suits) else {
        return;
    };
    let mut maker = Maker::of(world);
    let Some(species) = maker.draw_species(depth, Birth::Wanderer) else { return };
    let monster = maker.monster(species, depth, at, Birth::Wanderer);
    let id = notice::admit(world, monster);
    if !world[id].awake {
        notice::rouse(world, id);
    }
    if world.wizardry.active {
        world.tell(Event::Wizard(WizardReport::Wanderer(species)));
    }
}
