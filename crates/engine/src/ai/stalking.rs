//! The mind of a hostile monster that finds paths.

use super::{pathing, ranged, steering};
use crate::prelude::*;

/// The moves for which it waits, with no way to its target, before it falls asleep.
const PATIENCE: u8 = 20;

#[inline(never)]
pub fn decide(world: &mut World, id: CreatureId) -> Option<Plan> {
    let at = world[id].at;
    let hero = world.hero_at();
    let prize = prize(world, id);
    if prize.is_none()
        && world[id].powers != 0
        && let Some(plan) = ranged::choose_power(world, id, clear_line(world, at))
    {
        return Some(plan);
    }
    let stumbled = steering::erratic_move(world, id);
    let beside = prize.is_none() && at.touches(hero) && !world.is_warded(hero);
    if stumbled.map_or(beside, |to| to == hero) {
        world[id].tactics.waited = 0;
        return Some(Plan::Attack(hero));
    }
    let (goal, reach) = prize.map_or((hero, 1), |prize| (prize, 0));
    if stumbled.is_some() || at.steps_to(goal) <= reach || world[id].has(Trait::Rooted) {
        return Some(Plan::Step(stumbled.unwrap_or(at)));
    }
    let Some(next) = pathing::next_toward(world, id, goal, reach) else {
        return wait_near(world, id, goal);
    };
    world[id].tactics.waited = 0;
    if next == hero || world.level.monster_at(next).is_some_and(|blocker| blocker.is_tame()) {
        return Some(Plan::Attack(next));
    }
    pathing::follow(world, id, next, goal).map(Plan::Step)
}

/// The cell of the item or the gold that it is after, as long as that is there.
fn prize(world: &mut World, id: CreatureId) -> Option<Pos> {
    let is_loot =
        |at| world.level.item_at(at).is_some_and(|top| !top.is_irreplaceable(world.rules));
    let has_gold = |at| world.level.pile(at).any(|it| it.class() == ItemClass::Gold);
    match world[id].target {
        Target::Item(at) if is_loot(at) => return Some(at),
        Target::Hoard(at) if has_gold(at) => return Some(at),
        _ => world[id].target = Target::HERO,
    }
    None
}

fn clear_line(world: &World, from: Pos) -> Option<Direction> {
    let hero = world.hero_at();
    let is_open = |at| !world.level.is_opaque(at);
    from.line_to(hero).filter(|&way| from.ray(way).take_while(|&at| at != hero).all(is_open))
}

fn wait_near(world: &mut World, id: CreatureId, goal: Pos) -> Option<Plan> {
    if let Some(to) = pathing::sidle_toward(world, id, goal) {
        return Some(Plan::Step(to));
    }
    let monster = &mut world[id];
    monster.tactics.waited += 1;
    if monster.tactics.waited >= PATIENCE {
        monster.awake = false;
        monster.tactics.waited = 0;
    }
    None
}
