//! Taking things from the floor.

use super::outcome::{Cost, Outcome, by_segments, later, paces, turn_or_paces, wastes_turn};
pub use crate::magic::{receive, stow};
use crate::protocol::{Event, ItemView, Refusal, Task};
use crate::rules::{Condition, ItemClass, Place, Sensation};
use crate::world::{Deed, Item, Target, World};
use crate::{sight, vitals};

const PACES: i32 = 2;

fn reach_pile(world: &World) -> Result<(), Refusal> {
    match world.level.item_at(world.hero_at()) {
        None => Err(Refusal::NothingHere),
        Some(_) if world.hero.is(Condition::Levitating) => Err(Refusal::Levitating),
        Some(_) if world.level.place == Place::Post => Err(Refusal::MustBuy),
        Some(_) => Ok(()),
    }
}

pub fn pick_up_all(world: &mut World) -> Outcome {
    reach_pile(world).map_err(wastes_turn)?;
    Ok(if by_segments(world) { step_on(world, true) } else { sweep(world, |_| true) })
}

pub fn pick_up_one(world: &mut World, from_top: usize) -> Outcome {
    reach_pile(world).map_err(wastes_turn)?;
    if !world.level.raise_item(world.hero.body.at, from_top) {
        return Err(Refusal::NothingHere.into());
    }
    Ok(if take(world) { turn_or_paces(world, PACES) } else { Cost::Turn })
}

/// Starts to pick up what is underfoot, or else just names it. Wares are only ever named.
pub fn step_on(world: &mut World, picks_up: bool) -> Cost {
    if !picks_up || world.level.place == Place::Post {
        let seen = examine_underfoot(world);
        world.events.extend(seen.map(Event::SteppedOn));
    } else if by_segments(world) {
        return later(Task::PickUp, Deed::Gather, paces(world, PACES));
    } else {
        return sweep(world, |item| !item.is_corpse());
    }
    Cost::Turn
}

/// Takes at once all that is wanted of the pile, until something cannot be taken, and names the
/// top of whatever was not wanted.
fn sweep(world: &mut World, wanted: impl Fn(&Item) -> bool) -> Cost {
    let here = world.hero_at();
    loop {
        let Some(place) = world.level.pile(here).position(&wanted) else {
            return step_on(world, false);
        };
        world.level.raise_item(here, place);
        if !take(world) {
            return Cost::Turn;
        }
    }
}

/// Takes the top of the pile, and goes on until the cell is bare or something cannot be taken.
pub fn gather(world: &mut World) -> Cost {
    let more = take(world) && !world.is_over() && reach_pile(world).is_ok();
    if more { step_on(world, true) } else { Cost::Turn }
}

fn examine_underfoot(world: &mut World) -> Option<ItemView> {
    world.level.item_at_mut(world.hero.body.at)?.known.examined = true;
    world.level.item_at(world.hero_at()).map(|item| world.describe(item))
}

/// Takes what is uppermost underfoot if the hero can, and tells whether it has left the floor.
pub fn take(world: &mut World) -> bool {
    let (rules, here) = (world.rules, world.hero_at());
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
        world.level.room_at_mut(here).into_iter().for_each(|room| room.hoard = None);
        world.tell(Event::FoundGold(item.count));
    } else {
        stow(world, item);
    }
    true
}
