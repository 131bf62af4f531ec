//! Taking things from the floor.

use super::outcome::{Cost, Outcome, wastes_turn};
use crate::protocol::{Event, ItemView, Refusal};
use crate::rules::{Chase, Condition, ItemClass, Sensation};
use crate::sight;
use crate::world::{Item, Target, World};

pub fn pick_up_here(world: &mut World) -> Outcome {
    if world.level.item_at(world.hero_at()).is_none() {
        return Err(wastes_turn(Refusal::NothingHere));
    }
    if world.hero.is(Condition::Levitating) {
        return Err(wastes_turn(Refusal::Levitating));
    }
    take(world);
    Ok(Cost::Turn)
}

fn examine_underfoot(world: &mut World) -> Option<ItemView> {
    let item = world.level.item_at_mut(world.hero.body.at)?;
    item.known.examined = true;
    Some(world.lore.describe(world.rules, item))
}

pub fn name_underfoot(world: &mut World) {
    if let Some(item) = examine_underfoot(world) {
        world.tell(Event::SteppedOn(item));
    }
}

/// Takes what is underfoot, if there is room for it.
pub fn take(world: &mut World) {
    let (rules, here) = (world.rules, world.hero_at());
    let Some(item) = world.level.item_at(here) else { return };
    let fits = item.class() == ItemClass::Gold || world.hero.body.pack.has_room_for(rules, item);
    let crumbles = rules.kind(item.kind).wards && item.handled;
    if !fits && rules.items.full_pack_first {
        return world.tell(Event::PackFull(None));
    }
    if !fits && !crumbles {
        let item = examine_underfoot(world);
        return world.tell(Event::PackFull(item));
    }

    let Some(item) = world.level.take_item(here) else { return };
    sight::refresh(world, here);
    let rivals = world.level.monsters_mut().iter_mut();
    rivals.filter(|m| m.target == Target::Item(here)).for_each(|m| m.target = Target::HERO);
    if crumbles {
        world.feel(Sensation::ScrollCrumbles);
    } else if item.class() == ItemClass::Gold {
        world.hero.add_gold(item.count);
        world.level.room_at_mut(here).into_iter().for_each(|room| room.hoard = None);
        world.tell(Event::FoundGold(item.count));
    } else {
        stow(world, item);
    }
}

/// Puts an item in the pack, which must have room. Returns its letter.
pub fn stow(world: &mut World, mut item: Item) -> Option<char> {
    item.handled = true;
    item.known.dropped = false;
    world.hero.took_amulet |= item.class() == ItemClass::Amulet;
    let entry = world.lore.describe(world.rules, world.hero.body.pack.add(world.rules, item));
    let letter = entry.letter;
    world.tell(Event::PickedUp(entry));
    if matches!(world.rules.monsters.chase, Chase::ByExits { jealous: true, .. }) {
        world.level.monsters_mut().iter_mut().for_each(|monster| monster.target = Target::HERO);
    }
    letter
}
