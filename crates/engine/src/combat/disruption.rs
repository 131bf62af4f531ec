//! What a blow does to whatever the hero is in the middle of.

use super::landing::land;
use crate::generate::Spawner;
use crate::prelude::*;
use crate::vitals;

/// Spoils the hero's action, if it is of a sort that can be spoilt, and leaves him idle for a time.
pub fn disrupt(world: &mut World) {
    let delicate = |task| {
        use Task::{CountGold, Eat, Invoke, PickUp, Search, SetTrap};
        matches!(task, Invoke(..) | Eat | CountGold | PickUp | SetTrap | Search)
    };
    let Some(action) = world.hero.action.take_if(|action| delicate(action.task)) else { return };
    world.tell(Event::Disrupted(action.task));
    world.disturb();
    let mut idle = 1;
    match (action.task, action.delayed) {
        (Task::Invoke(school, cost), _) => world.hero.progress.spent[school as usize] += cost,
        (Task::CountGold, _) => spill_gold(world),
        (Task::Eat, DelayedAction::Command { serial, .. }) if world.rng.one_in(2) => {
            let pack = &mut world.hero.body.pack;
            if let Some(letter) = serial.and_then(|serial| pack.letter_of(serial)) {
                pack.take(world.rules, letter, 1);
            }
            world.feel(Sensation::Choked);
            idle = 3;
        }
        _ => {}
    }
    world.hero.body.countdown = idle * vitals::pace(world, HERO);
}

fn spill_gold(world: &mut World) {
    while world.hero.gold > 0 {
        let coins = world.rng.between(1, 10).min(world.hero.gold);
        world.hero.gold -= coins;
        let pile = Spawner::of(world).gold(coins);
        // With nowhere to land, the coins are lost.
        land(world, pile, world.hero_at());
        if !world.rng.percent(90) {
            break;
        }
    }
}
