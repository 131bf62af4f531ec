//! The hero that a [`Start`] asks for.

use super::phrases::{Wanted, in_range, quoted};
use crate::prelude::*;
use crate::{actions, vitals};

const MOST_LEVELS: i32 = 20;
const MOST_HIT_POINTS: i32 = 9999;

/// It comes before the level, which may depend on his class and on what he carries.
pub fn outfit_hero(
    world: &mut World,
    start: &Start,
    class: Option<&str>,
    scores: Option<[u8; 6]>,
) -> Result<(), StartError> {
    if let Some(classes) = world.rules.classes {
        let class = class.unwrap_or(classes.classes[0].name);
        if classes.named(class).is_none() {
            return Err(StartPart::Field("class").fault(format!("there is no {}", quoted(class))));
        }
        if !actions::begin(world, class, scores) {
            return Err(StartPart::Field("scores").fault("the class may not have them"));
        }
    }
    if let Some(level) = start.hero_level {
        let top = MOST_LEVELS.min(world.rules.hero.experience.len() as i32 + 1);
        in_range("hero_level", level, 1..=if world.class().is_some() { MOST_LEVELS } else { top })?;
        for _ in 1..level {
            vitals::raise_level(world);
        }
        world.events.retain(|event| !matches!(event, Event::LevelGained(_)));
    }
    if let Some((hp, max_hp)) = start.hit_points {
        in_range("hit_points", max_hp, 1..=MOST_HIT_POINTS)?;
        in_range("hit_points", hp, 1..=max_hp)?;
        world.hero.body.hp = hp;
        world.hero.body.max_hp = max_hp;
    }
    if let Some(food) = start.food {
        in_range("food", food, 1..=world.rules.hunger.capacity)?;
        world.hero.food = food;
        world.hero.hunger = vitals::hunger_at(food, &world.rules.hunger);
    }
    if let Some(kit) = &start.kit {
        fill_pack(world, kit)?;
    }
    Ok(())
}

fn fill_pack(world: &mut World, kit: &[String]) -> Result<(), StartError> {
    const MOST_ENTRIES: usize = 50;
    if kit.len() > MOST_ENTRIES {
        return Err(
            StartPart::Field("kit").fault(format!("it has more than {MOST_ENTRIES} entries"))
        );
    }
    world.hero.body.pack = Pack::default();
    for (phrase, entry) in kit.iter().zip(1..) {
        let given = Wanted::read(world.rules, phrase).and_then(|wanted| give(world, wanted));
        given.map_err(|fault| StartPart::Kit(entry).fault(fault))?;
    }
    Ok(())
}

fn give(world: &mut World, wanted: Wanted) -> Result<(), String> {
    let rules = world.rules;
    let item = Item { handled: true, ..wanted.make(world, true) };
    let hero = &mut world.hero;
    if item.class() == ItemClass::Gold {
        hero.gold = item.count;
        return Ok(());
    }
    hero.took_amulet |= item.kind == KindId::AMULET;
    let pack = &mut hero.body.pack;
    if !pack.has_room_for(rules, &item) {
        return Err(format!("the pack has only {} slots", rules.items.pack_slots));
    }
    let letter = pack.add(rules, item).letter;
    if let Some((letter, slot)) = letter.zip(wanted.slot) {
        if pack.in_slot(slot).is_some() {
            return Err("only one weapon and one armor can be in use".into());
        }
        pack.set_slot(rules, letter, Some(slot));
    }
    Ok(())
}
