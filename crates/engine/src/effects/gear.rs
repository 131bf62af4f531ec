//! What worn and carried magic does by itself, each round.

use arrayvec::ArrayVec;

use super::ground::light_room;
use super::item_use::{invoke, report};
use crate::generate::Spawner;
use crate::prelude::*;
use crate::{movement, sight, vitals};

pub fn work_gear(world: &mut World) {
    work_rings(world);
    let at_work = world.hero.body.pack.at_work(world.rules);
    let restless = at_work.filter(|item| !world.kind_of(item).magic.each_round.is_empty());
    for item in restless.cloned().collect::<Vec<_>>() {
        invoke(world, world.kind_of(&item).magic.each_round, Some(&item), None);
    }
    end_delays(world);
}

pub fn work_rings(world: &mut World) {
    if !(world.hero.has(ItemProperty::Searching) || world.hero.has(ItemProperty::Teleportitis)) {
        return;
    }
    let rings = world.hero.body.pack.rings(world.rules);
    let properties: ArrayVec<_, 16> =
        rings.map(|ring| world.kind_of(ring).worn.properties).take(16).collect();
    for properties in properties {
        if properties.contains(ItemProperty::Searching) {
            movement::search(world);
        }
        if properties.contains(ItemProperty::Teleportitis) && world.rng.one_in(50) {
            movement::teleport_hero(world);
        }
    }
}

/// Keeps the room lit round a hero who gives light.
pub fn illuminate(world: &mut World) {
    if world.hero.has(ItemProperty::Illumination) && !world.level.is_lit(world.hero_at()) {
        light_room(world);
    }
}

fn carried<'a>(world: &'a mut World, item: &Item) -> Option<&'a mut Item> {
    world.hero.body.pack.items_mut().iter_mut().find(|held| held.serial == item.serial)
}

pub fn start_delay(world: &mut World, item: &Item) {
    let Some((rounds, _)) = world.kind_of(item).magic.delay else { return };
    let due = world.round + world.rng.roll(rounds).max(1) as u64;
    if let Some(item) = carried(world, item) {
        item.due = Some(due);
    }
}

/// An item that is neither carried nor on this level's floor misses its moment for ever.
fn end_delays(world: &mut World) {
    let now = Some(world.round);
    let lying = world.level.items().iter().map(|(_, item)| item);
    let items = world.hero.body.pack.iter().chain(lying);
    for item in items.filter(|item| item.due == now).cloned().collect::<Vec<_>>() {
        if world.is_over() {
            return;
        }
        match world.kind_of(&item).magic.delay {
            Some((_, Due::Renewal)) if item.charges == 0 => renew(world, &item),
            Some((_, Due::Conversion(name))) => {
                let class = world.rules.classes.and_then(|classes| classes.named(name));
                if let Some(class) = class {
                    vitals::change_class(world, class);
                }
            }
            _ => {}
        }
    }
}

fn renew(world: &mut World, spent: &Item) {
    let payload = Spawner::of(world).payload(spent.kind);
    let items = world.hero.body.pack.items_mut().iter_mut().chain(world.level.items_mut());
    for item in items.filter(|item| item.serial == spent.serial) {
        item.charges = 1;
        item.payload = payload;
    }
    let what = if payload.is_some() { Alteration::Refilled } else { Alteration::Charged };
    if let Some(letter) = spent.letter {
        report(world, letter, what);
    }
}

/// Drinking shows the jug for what it is, but not the potion.
pub fn pour(world: &mut World, jug: &Item) {
    let Some(ItemPayload::Potion(potion)) = jug.payload else { return };
    if let Some(jug) = carried(world, jug) {
        jug.known.details = true;
    }
    invoke(world, world.rules.kind(potion).magic.effects, None, None);
}

pub fn recharge(world: &mut World, item: &Item, rounds: u64, most: i32) {
    let adept = world.class().is_some_and(|class| class.schools.contains(MagicSchool::Spell));
    if item.charges < most
        && world.round.is_multiple_of(rounds >> u8::from(adept))
        && let Some(item) = carried(world, item)
    {
        item.charges += 1;
    }
}

pub fn eat_gold(world: &mut World) {
    match world.hero.gold {
        0 => return world.hurt_hero(1, Cause::Artifact),
        1 => {
            world.feel(Sensation::LastCoin);
            world.interrupt();
        }
        _ => {}
    }
    world.hero.gold -= 1;
}

pub fn fumble(world: &mut World, chance: Chance) {
    let here = world.hero_at();
    let held = world.hero.body.pack.in_slot(Slot::Hand).filter(|item| !item.is_stuck());
    let Some(letter) = held.and_then(|item| item.letter) else { return };
    if world.rng.chance(chance)
        && world.has_room_for_item(here)
        && let Some(mut weapon) = world.hero.body.pack.take(world.rules, letter, i32::MAX)
    {
        world.tell(Event::ItemAltered(world.describe(&weapon), Alteration::Fumbled));
        weapon.known.examined = true;
        world.level.add_item(here, weapon);
        sight::refresh(world, here);
        world.interrupt();
    }
}
