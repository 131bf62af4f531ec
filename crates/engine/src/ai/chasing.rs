//! The mind of a monster that makes straight for its target, or for the exit that leads there.

use super::{ranged, steering};
use crate::prelude::*;

#[inline]
pub fn decide(world: &mut World, id: CreatureId) -> Option<Plan> {
    let monster = &world[id];
    let Creature { at, powers, .. } = *monster;
    let mut goal = world.goal_of(monster);
    if monster.has(Trait::Greedy) && world.level.room_at(at).is_none_or(|it| it.hoard.is_none()) {
        world[id].target = Target::HERO;
        goal = world.hero_at();
    }
    let detour = steering::exit_toward(world, at, goal);
    if detour.is_none()
        && powers != 0
        && let Some(plan) = ranged::choose_power(world, id, at.line_to(world.hero_at()))
    {
        return Some(plan);
    }
    let waypoint = detour.unwrap_or(goal);
    let next = steering::next_cell(world, id, waypoint);
    if next == world.hero_at() {
        (next == waypoint).then_some(Plan::Attack(next))
    } else {
        (next != at || at == goal).then_some(Plan::Step(next))
    }
}
