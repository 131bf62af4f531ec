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
    let detour = steering::exit_toward(world, at, goal);
    if detour.is_none() && monster.powers != 0 {
        if let Some(plan) = ranged::choose_power(world, id, at.line_to(world.hero_at())) {
            return Some(plan);
        }
        monster = &world[id];
    }
    let waypoint = detour.unwrap_or(goal);
    let mut stumble = None;
    if steering::is_unsteady(monster) {
        stumble = steering::erratic_move(world, id);
        monster = &world[id];
    }
    let next = match stumble {
        Some(cell) => cell,
        None => {
            // Most monsters that are far from the hero are up against a wall, or each other.
            let ways = steering::ways_toward(world, monster, waypoint);
            if ways.is_empty() { at } else { steering::best_cell(world, id, waypoint, ways) }
        }
    };
    if next == world.hero_at() {
        (next == waypoint).then_some(Plan::Attack(next))
    } else {
        (next != at || at == goal).then_some(Plan::Step(next))
    }
}
