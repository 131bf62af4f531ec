//! Monsters that rob whomever they hit.

use crate::generate::{Spawner, gold_roll};
use crate::prelude::*;
use crate::{combat, sight};

pub fn steal_gold(world: &mut World, thief: CreatureId, piles: i32, flees: bool) {
    let coins: i32 = (0..piles).map(|_| gold_roll(&mut world.rng, world.level.depth)).sum();
    let coins = coins.min(world.hero.gold);
    world.hero.gold -= coins;
    if coins > 0 {
        let touch = Touch::StoleGold { vanished: !flees };
        world.tell(Event::Touched { by: sight::name_of(world, thief), touch });
    }
    if thief == HERO || !flees {
        combat::dismiss(world, thief);
        return;
    }
    if coins > 0 {
        let rules = world.rules;
        let purse = Spawner::of(world).gold(coins);
        world[thief].pack.push(rules, purse);
    }
    world[thief].take_flight(Condition::Fleeing);
    world[thief].traits.insert(Trait::Invisible);
}

pub fn steal_item(world: &mut World, thief: CreatureId, victim: CreatureId, bundles: bool) {
    let rules = world.rules;
    let spared = |item: &Item| match item.class() {
        ItemClass::Amulet => rules.items.amulet == AmuletRule::WhileCarried,
        class => class == ItemClass::Artifact,
    };
    let wanted = |item: &&Item| item.is_magical() && item.slot.is_none() && !spared(item);
    let lot = |item: &Item| (item.serial, if bundles { item.lot_size(rules) } else { 1 });
    let lots: Vec<_> = world[victim].pack.iter().filter(wanted).map(lot).collect();
    let Some((serial, count)) = world.rng.choose(lots) else { return };
    let Some(stolen) = world[victim].pack.take_serial(rules, serial, count) else { return };
    if victim == HERO {
        let touch = Touch::Stole(Box::new(world.recognize(&stolen)));
        world.tell(Event::Touched { by: sight::name_of(world, thief), touch });
    } else {
        sight::show(world, thief, MonsterAction::Vanishes);
    }
    combat::dismiss(world, thief);
}
