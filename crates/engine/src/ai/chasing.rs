//! The mind of a monster that makes straight for its target, or for the exit that leads there.

use super::{ranged, steering};
use crate::prelude::*;

#[inline]
pub fn decide(world: &mut World, id: CreatureId) -> Option<Plan> {
    // Finding a monster by its id is dear here, so it is done again only after a change.
    let mut monster = &world[id];
    let at = monster.at;
    if monster.has(Trait::Greedy) && world.level.room_at(at).is_none_or(|it| it.hoard.is_none()) {
        world[id].target = Target::HERO;
        monster = &world[id];
    }
    let goal = world.goal_of(monster);
    if monster.powers != 0 && steering::exit_toward(world, at, goal).is_none() {
        if let Some(plan) = ranged::choose_power(world, id, at.line_to(world.hero_at())) {
            return Some(plan);
        }
        monster = &world[id];
    }
    let stumble =
        if steering::is_unsteady(monster) { steering::erratic_move(world, id) } else { None };
    let waypoint = |world: &World| steering::exit_toward(world, at, goal).unwrap_or(goal);
    let next = match stumble {
        Some(cell) => cell,
        None => steering::best_cell(world, id, waypoint(world)),
    };
    if next == world.hero_at() {
        (next == waypoint(world)).then_some(Plan::Attack(next))
    } else {
        (next != at || at == goal).then_some(Plan::Step(next))
    }
}
