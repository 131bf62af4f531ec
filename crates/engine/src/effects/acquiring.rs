//! Things coming into the pack, and what some of them do on arrival.

use super::item_use::{invoke, report};
use crate::generate::Spawner;
use crate::prelude::*;
use crate::{combat, vitals};

/// Puts an item in the pack, which must have room. Returns its letter.
pub fn stow(world: &mut World, mut item: Item) -> Option<char> {
    item.handled = true;
    item.known.dropped = false;
    world.hero.took_amulet |= item.kind == KindId::AMULET;
    let arrival = world.kind_of(&item).magic.if_taken;
    let arriving = (!arrival.is_empty()).then(|| item.clone());
    let entry = world.lore.describe(world.rules, world.hero.body.pack.add(world.rules, item));
    let letter = entry.letter;
    world.tell(Event::PickedUp(entry));
    if matches!(world.rules.monsters.chase, Chase::ByExits { jealous: true, .. }) {
        for monster in world.level.monsters_mut().iter_mut() {
            monster.target = Target::HERO;
        }
    }
    invoke(world, arrival, arriving.as_ref(), None);
    letter
}

/// Takes something that is handed to the hero. What he cannot carry falls nearby.
pub fn receive(world: &mut World, item: Item) {
    if item.class() == ItemClass::Gold {
        world.hero.add_gold(item.count);
        world.tell(Event::FoundGold(item.count));
    } else if world.hero.body.pack.has_room_for(world.rules, &item)
        && vitals::can_lift(world, &item)
    {
        stow(world, item);
    } else {
        let seen = world.recognize(&item);
        let landed = combat::land(world, item, world.hero_at());
        world.tell(if landed { Event::Dropped(seen) } else { Event::Lost(seen) });
    }
}

/// An artifact takes its place. Armor has to make way for a cloak.
pub fn seize(world: &mut World, artifact: &Item, slot: Slot) {
    let rules = world.rules;
    let pack = &mut world.hero.body.pack;
    let Some(letter) = pack.letter_of(artifact.serial) else { return };
    for taken in [slot].into_iter().chain((slot == Slot::Shoulders).then_some(Slot::Body)) {
        let pack = &mut world.hero.body.pack;
        let Some(rival) = pack.in_slot(taken) else { continue };
        if rival.is_stuck() {
            report(world, letter, Alteration::Thwarted);
            return world.kill_hero(Cause::Artifact);
        }
        let Some(rival) = rival.letter else { continue };
        pack.set_slot(rules, rival, None);
        let seen = world.hero.body.pack.get(rival).map(|item| world.describe(item));
        world.events.extend(seen.map(Event::Unequipped));
    }
    world.hero.body.pack.set_slot(rules, letter, Some(slot));
    report(world, letter, Alteration::Seized);
}

pub fn write(world: &mut World, name: &str) {
    if let Some(kind) = world.rules.items.named(ItemClass::Scroll, name) {
        let scroll = Spawner::of(world).plain_item(kind);
        receive(world, scroll);
    }
}

/// Creates an item of any class that can be found.
pub fn grant_wish(world: &mut World, class: ItemClass, name: &str) -> Result<(), Refusal> {
    let items = &world.rules.items;
    let is_found = |kind: &KindId| items.class_odds.iter().any(|&(found, _)| found == kind.class());
    let kind = items.named(class, name).filter(is_found).ok_or(Refusal::BadAnswer)?;
    let mut item = Spawner::of(world).wished_item(kind);
    if let Some(ItemPayload::Class(_)) = item.payload {
        item.payload = world.hero.progress.class.map(ItemPayload::Class);
    }
    item.known.details = true;
    world.lore.learn(kind);
    receive(world, item);
    Ok(())
}
