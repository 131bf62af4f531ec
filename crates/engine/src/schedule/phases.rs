//! What happens once a round, and what happens each time that the hero is about to decide.

use crate::prelude::*;
use crate::{actions, ai, awareness, effects, movement, sight, vitals};

pub fn run(world: &mut World, wanted: impl Fn(Phase) -> bool) {
    for &phase in world.rules.time.phases.iter().filter(|&&phase| wanted(phase)) {
        if world.is_over() {
            return;
        }
        match phase {
            Phase::Monsters => ai::move_monsters(world),
            Phase::Afflictions => vitals::suffer_afflictions(world),
            Phase::Healing => vitals::heal_naturally(world, HERO),
            Phase::Digestion => vitals::digest(world),
            Phase::Vigilance => {
                movement::spot_traps(world);
                actions::demand_drop_if_overloaded(world);
            }
            Phase::Rings => effects::work_rings(world),
            Phase::Gear => effects::work_gear(world),
            Phase::Energy => effects::recover_energy(world),
            Phase::Luck => vitals::fade_luck(world),
            Phase::Decay => vitals::rot_corpses(world),
            Phase::Pets => ai::tend_pets(world),
            Phase::Timers => effects::tick_conditions(world),
        }
    }
}

pub fn end_round(world: &mut World) {
    world.round += 1;
    world.dungeon.elapsed += 1;
    if world.level.place == Place::Outdoors && world.round.is_multiple_of(DAY) {
        world.feel(if world.is_day() { Sensation::Sunrise } else { Sensation::Sunset });
    }
}

/// Ends the hero's helplessness, and tells whether he was helpless.
pub fn thaw(world: &mut World) -> bool {
    let was_frozen = world.hero.body.conditions.end(Condition::Frozen);
    if was_frozen {
        world.hero.off_guard = false;
        world.feel(Sensation::CanMoveAgain);
    }
    was_frozen
}

/// Brings the hero's map up to date, and if `noticed` gives his neighbours a chance to wake.
pub fn look_around(world: &mut World, noticed: bool) {
    effects::illuminate(world);
    if world.hero.is(Condition::Hallucinating) {
        sight::see_room(world);
    }
    sight::look(world);
    if noticed && !world.is_over() {
        if world.level.place.has_line_of_sight() {
            awareness::check_newcomers(world);
        }
        awareness::check_neighbours(world);
    }
}
