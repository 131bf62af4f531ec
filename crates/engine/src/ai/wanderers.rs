//! The one clock, running through the whole game, that sends monsters after the hero.

use crate::generate::{self, Birth, Spawner};
use crate::prelude::*;
use crate::{awareness, sight};

/// The rounds between tries, once the wait is over.
pub const WANDERER_INTERVAL: i32 = 4;
const TRIES_AT_A_CELL: i32 = 500;

pub fn start_wanderer_clock(world: &mut World) {
    let wait = world.rng.amount(world.rules.time.wanderer_wait);
    let hastened = world.rules.time.danger_hastens_wanderers;
    let sooner = if hastened { world.rng.below(world.danger()) } else { 0 };
    world.dungeon.wanderer_countdown = (wait - sooner).max(5) + WANDERER_INTERVAL;
}

pub fn tick_wanderer_clock(world: &mut World) {
    world.dungeon.wanderer_countdown -= 1;
    if world.dungeon.wanderer_countdown > 0 {
        return;
    }
    world.dungeon.wanderer_countdown = WANDERER_INTERVAL;
    let quiet = world.has_talent(HERO, Talent::Quiet);
    if world.rng.one_in(6)
        && !(quiet && world.rng.below(30) < world.score(HERO, Attribute::Dexterity))
    {
        send_wanderer(world);
        start_wanderer_clock(world);
        // The new wait counts this round too.
        world.dungeon.wanderer_countdown -= 1;
    }
}

/// A charming hero draws merchants.
fn draw_wanderer(world: &mut World) -> Option<SpeciesId> {
    let danger = world.danger();
    let percent = world.score(HERO, Attribute::Charisma) / 4;
    match world.rules.monsters.with(Trait::Merchant) {
        Some(merchant) if world.rng.percent(percent) => Some(merchant),
        _ => Spawner::of(world).draw_species(danger, Birth::Wanderer),
    }
}

/// A free cell that is away from the hero, unless the monster may come near him.
fn entrance(world: &mut World, may_come_near: bool) -> Option<Pos> {
    if world.rules.time.wanderers_come_unseen {
        return generate::out_of_sight(world);
    }
    let level = &world.level;
    let here = world.hero_at();
    let may_come_near = may_come_near || level.place != Place::Dungeon;
    let elsewhere =
        |at| if may_come_near { at != here } else { level.area(at) != level.area(here) };
    let suits = |at| level.suits(at, Avoid::Monsters.into()) && elsewhere(at);
    generate::anywhere(level, &mut world.rng, TRIES_AT_A_CELL, suits)
}

pub fn send_wanderer(world: &mut World) {
    let Some(species) = draw_wanderer(world) else { return };
    if world.level.place == Place::Post || world.level.is_unsolved() {
        return;
    }
    let teleports = world.rules.species(species).traits.contains(Trait::TeleportsIn);
    let Some(at) = entrance(world, teleports) else { return };
    let id = awareness::admit_wanderer(world, species, world.danger(), at);
    if teleports {
        sight::show(world, id, MonsterAction::TeleportsIn);
    }
    if world.wizard.active {
        world.tell(Event::Wizard(WizardReport::Wanderer(species)));
    }
}
