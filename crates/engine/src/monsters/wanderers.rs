//! The one clock, running through the whole game, that sends monsters after the hero.

use crate::generate::{self, Birth, Maker};
use crate::protocol::{Antic, Event, WizardReport};
use crate::rules::{Ability, Attribute, Avoid, Place, SpeciesId, Talent};
use crate::world::{CreatureId, World};
use crate::{notice, sight};

const HERO: CreatureId = CreatureId::HERO;
/// The rounds between tries, once the wait is over.
const INTERVAL: i32 = 4;
const TRIES_AT_A_CELL: i32 = 500;

pub fn start_wanderer_clock(world: &mut World) {
    let wait = world.rng.amount(world.rules.time.wanderer_wait);
    let sooner = if world.has_tactics() { world.rng.below(world.danger()) } else { 0 };
    world.dungeon.wanderer_countdown = (wait - sooner).max(5) + INTERVAL;
}

pub fn tick_wanderer_clock(world: &mut World) {
    world.dungeon.wanderer_countdown -= 1;
    if world.dungeon.wanderer_countdown > 0 {
        return;
    }
    world.dungeon.wanderer_countdown = INTERVAL;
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
    let mut merchants = world
        .rules
        .monsters
        .all()
        .filter(|(_, species)| species.abilities.contains(Ability::Merchant));
    let (danger, percent) = (world.danger(), world.score(HERO, Attribute::Charisma) / 4);
    let merchant = merchants.next().filter(|_| world.rng.percent(percent)).map(|(id, _)| id);
    merchant.or_else(|| Maker::of(world).draw_species(danger, Birth::Wanderer))
}

pub fn send_wanderer(world: &mut World) {
    let Some(species) = draw_wanderer(world).filter(|_| world.level.place != Place::Post) else {
        return;
    };
    let (level, here, danger) = (&world.level, world.hero_at(), world.danger());
    let teleports = world.rules.species(species).abilities.contains(Ability::TeleportsIn);
    let may_come_near = teleports || level.place != Place::Dungeon;
    let elsewhere =
        |at| if may_come_near { at != here } else { level[at].area != level[here].area };
    let suits = |at| level.suits(at, Avoid::Monsters.into()) && elsewhere(at);
    let Some(at) = generate::anywhere(level, &mut world.rng, TRIES_AT_A_CELL, suits) else {
        return;
    };
    let monster = Maker::of(world).monster(species, danger, at, Birth::Wanderer);
    let id = notice::admit(world, monster);
    if !world[id].awake {
        notice::rouse(world, id);
    }
    if teleports {
        sight::show(world, id, Antic::Uses(Ability::TeleportsIn));
    }
    if world.wizardry.active {
        world.tell(Event::Wizard(WizardReport::Wanderer(species)));
    }
}
