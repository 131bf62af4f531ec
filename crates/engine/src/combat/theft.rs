//! Monsters that rob whomever they hit.

use super::dismiss;
use crate::generate::{Maker, gold_roll};
use crate::protocol::{Antic, Event, Touch};
use crate::rules::{Ability, AmuletRule, Condition, ItemClass, Save};
use crate::world::{CreatureId, HERO, Item, World};
use crate::{sight, vitals};

pub fn steal_gold(world: &mut World, thief: CreatureId) {
    let flees = world.rules.monsters.powers.gold_thief_flees;
    let modifier = if flees { world[thief].level / 10 } else { 0 };
    let rolls = match (vitals::saves(world, HERO, Save::Magic, modifier), flees) {
        (true, _) => 1,
        (false, true) if world[thief].has(Ability::Unique) => 9,
        (false, _) => 5,
    } + i32::from(flees);
    let coins: i32 = (0..rolls).map(|_| gold_roll(&mut world.rng, world.level.depth)).sum();
    let coins = coins.min(world.hero.gold);
    world.hero.gold -= coins;
    if coins > 0 {
        world.tell(Event::Touched { by: sight::name_of(world, thief), touch: Touch::StoleGold });
    }
    if !flees {
        dismiss(world, thief);
        return;
    }
    if coins > 0 {
        let (rules, purse) = (world.rules, Maker::of(world).gold(coins));
        world[thief].pack.push(rules, purse);
    }
    world[thief].take_flight(Condition::Fleeing);
    world[thief].abilities.insert(Ability::Invisible);
}

pub fn steal_magic(world: &mut World, thief: CreatureId, victim: CreatureId) {
    let rules = world.rules;
    let spared = |item: &Item| match item.class() {
        ItemClass::Amulet => rules.items.amulet == AmuletRule::WhileCarried,
        class => class == ItemClass::Artifact,
    };
    let wanted = |item: &&Item| item.is_magical() && item.slot.is_none() && !spared(item);
    let lot = |item: &Item| {
        let whole = rules.monsters.powers.steals_bundles && !item.stacks(rules);
        (item.serial, if whole { item.count } else { 1 })
    };
    let lots: Vec<_> = world[victim].pack.items().iter().filter(wanted).map(lot).collect();
    let Some((serial, count)) = world.rng.choose(lots) else { return };
    let Some(stolen) = world[victim].pack.take_serial(rules, serial, count) else { return };
    if victim == HERO {
        let touch = Touch::Stole(Box::new(world.lore.describe(rules, &stolen)));
        world.tell(Event::Touched { by: sight::name_of(world, thief), touch });
    } else {
        sight::show(world, thief, Antic::Vanishes);
    }
    dismiss(world, thief);
}
