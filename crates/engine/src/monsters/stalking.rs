//! The move of a hostile monster that finds paths.

use super::{acting, pathing, pets};
use crate::base::Pos;
use crate::combat;
use crate::rules::{Ability, ItemClass};
use crate::world::{CreatureId, Target, World};

/// The moves for which it waits, with no way to its target, before it falls asleep.
const PATIENCE: u8 = 20;
const GAZE_RENEWAL: u64 = 20;

pub fn act(world: &mut World, id: CreatureId) {
    if world[id].has(Ability::RenewsGaze) && world.round.is_multiple_of(GAZE_RENEWAL) {
        world[id].abilities.insert(Ability::ConfusingGaze);
    }
    let (at, hero) = (world[id].at, world.hero_at());
    let prize = prize(world, id);
    if prize.is_none() && is_clear_line(world, id) && acting::breathes(world, id) {
        return;
    }
    let stumbled = pathing::stumble(world, id);
    let beside = prize.is_none() && at.touches(hero) && !world.is_warded(hero);
    if stumbled.map_or(beside, |to| to == hero) {
        world[id].temper.waited = 0;
        return combat::monster_melee(world, id, CreatureId::HERO);
    }
    let (goal, reach) = prize.map_or((hero, 1), |prize| (prize, 0));
    if stumbled.is_none() && at.steps_to(goal) > reach && !world[id].has(Ability::Rooted) {
        close_in(world, id, goal, reach);
    }
    if world.level.monster(id).is_some() {
        acting::settle(world, id, at);
    }
}

/// The cell of the item or the gold that it is after, as long as that is there.
fn prize(world: &mut World, id: CreatureId) -> Option<Pos> {
    let is_loot = |at| world.level.item_at(at).is_some_and(|top| !world.is_irreplaceable(top));
    let has_gold = |at| world.level.pile(at).any(|it| it.class() == ItemClass::Gold);
    match world[id].target {
        Target::Item(at) if is_loot(at) => return Some(at),
        Target::Hoard(at) if has_gold(at) => return Some(at),
        _ => world[id].target = Target::HERO,
    }
    None
}

fn is_clear_line(world: &World, id: CreatureId) -> bool {
    let (from, hero) = (world[id].at, world.hero_at());
    let heading = from.line_to(hero).filter(|_| world[id].has(Ability::BreathesFire));
    heading.is_some_and(|heading| {
        let line = std::iter::successors(Some(from), |at| Some(at.step(heading)));
        line.skip(1).take_while(|&at| at != hero).all(|at| !world.level.is_opaque(at))
    })
}

fn close_in(world: &mut World, id: CreatureId, goal: Pos, reach: i32) {
    let Some(next) = pathing::next_toward(world, id, goal, reach) else {
        return wait_near(world, id, goal);
    };
    world[id].temper.waited = 0;
    match world.level.monster_at(next).filter(|blocker| blocker.is_tame()) {
        Some(pet) => pets::trade_blows(world, id, pet.id),
        None if next == world.hero_at() => combat::monster_melee(world, id, CreatureId::HERO),
        None => pathing::follow(world, id, next, goal),
    }
}

fn wait_near(world: &mut World, id: CreatureId, goal: Pos) {
    if let Some(to) = pathing::sidle_toward(world, id, goal) {
        return pathing::advance(world, id, to);
    }
    let monster = &mut world[id];
    monster.temper.waited += 1;
    if monster.temper.waited >= PATIENCE {
        (monster.awake, monster.temper.waited) = (false, 0);
    }
}
