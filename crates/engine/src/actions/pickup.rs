//! Taking things from the floor.

use super::outcome::{Cost, Preparation, at_once, by_segments, later, paces, require, wastes_turn};
use crate::prelude::*;
use crate::{effects, sight, vitals};

const PACES: i32 = 2;

fn reach_pile(world: &World) -> Result<(), Refusal> {
    world.level.item_at(world.hero_at()).ok_or(Refusal::NothingHere)?;
    require(!world.hero.is(Condition::Levitating), Refusal::Levitating)?;
    require(world.level.place != Place::Post, Refusal::MustBuy)
}

pub fn can_carry(world: &World, item: &Item) -> Result<(), Refusal> {
    require(world.hero.body.pack.has_room_for(world.rules, item), Refusal::NoSlot)?;
    require(vitals::can_lift(world, item), Refusal::TooHeavy)
}

pub fn pick_up_all(world: &World) -> Preparation {
    reach_pile(world).map_err(wastes_turn)?;
    at_once(|world| Ok(pick_up(world, true)))
}

pub fn pick_up_one(world: &World, from_top: usize) -> Preparation {
    reach_pile(world).map_err(wastes_turn)?;
    world.level.pile(world.hero_at()).nth(from_top).ok_or(Refusal::NothingHere)?;
    at_once(move |world| {
        world.level.raise_item(world.hero.body.at, from_top);
        Ok(if take(world) { Cost::Paces(PACES) } else { Cost::Turn })
    })
}

/// Picks up what is underfoot, or else just names it. Wares are only ever named.
pub fn step_on(world: &mut World, picks_up: bool) -> Cost {
    if picks_up && world.level.place != Place::Post {
        return pick_up(world, false);
    }
    let seen = examine_underfoot(world);
    world.events.extend(seen.map(Event::SteppedOn));
    Cost::Turn
}

fn next_wanted(world: &World, corpses: bool) -> Option<usize> {
    world.level.pile(world.hero_at()).position(|item| corpses || !item.is_corpse())
}

/// Takes all that is wanted of the pile, until something cannot be taken, and names the top of
/// whatever was not wanted. By segments, each item takes its own time.
fn pick_up(world: &mut World, corpses: bool) -> Cost {
    while let Some(from_top) = next_wanted(world, corpses) {
        if by_segments(world) {
            return later(Task::PickUp, DelayedAction::PickUp { corpses }, paces(world, PACES));
        }
        world.level.raise_item(world.hero.body.at, from_top);
        if !take(world) {
            return Cost::Turn;
        }
    }
    step_on(world, false)
}

pub fn finish_pick_up(world: &mut World, corpses: bool) -> Cost {
    if let Some(from_top @ 1..) = next_wanted(world, corpses) {
        world.level.raise_item(world.hero.body.at, from_top);
    }
    let more = take(world) && !world.is_over() && reach_pile(world).is_ok();
    if more { pick_up(world, corpses) } else { Cost::Turn }
}

fn examine_underfoot(world: &mut World) -> Option<ItemView> {
    world.level.item_at_mut(world.hero.body.at)?.known.examined = true;
    world.level.item_at(world.hero_at()).map(|item| world.describe(item))
}

/// Takes what is uppermost underfoot if the hero can, and tells whether it has left the floor.
pub fn take(world: &mut World) -> bool {
    let rules = world.rules;
    let here = world.hero_at();
    let Some(item) = world.level.item_at(here) else { return false };
    let fits = item.class() == ItemClass::Gold || world.hero.body.pack.has_room_for(rules, item);
    let spoilt = if rules.items.dropping_curses_wards { item.cursed } else { item.handled };
    let crumbles = rules.kind(item.kind).wards && spoilt;
    if !fits && (rules.items.full_pack_first || !crumbles) {
        let named = if rules.items.full_pack_first { None } else { examine_underfoot(world) };
        world.tell(Event::PackFull(named));
        return false;
    }
    if item.class() != ItemClass::Gold && !vitals::can_lift(world, item) {
        examine_underfoot(world);
        world.tell(Event::Refused(Refusal::TooHeavy));
        return false;
    }

    let Some(item) = world.level.take_item(here) else { return false };
    sight::refresh(world, here);
    let robs_hoard = item.class() == ItemClass::Gold && rules.monsters.waking.avenges_hoard;
    for rival in world.level.monsters_mut() {
        if rival.target == Target::Item(here) || robs_hoard && rival.target == Target::Hoard(here) {
            rival.target = Target::HERO;
        }
    }
    if crumbles {
        world.feel(Sensation::ScrollCrumbles);
    } else if item.class() == ItemClass::Gold {
        world.hero.add_gold(item.count);
        if let Some(room) = world.level.room_at_mut(here) {
            room.hoard = None;
        }
        world.tell(Event::FoundGold(item.count));
    } else {
        effects::stow(world, item);
    }
    true
}
