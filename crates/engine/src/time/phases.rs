//! What happens once a round, and what happens each time that the hero is about to decide.

use crate::rules::{Condition, Phase};
use crate::world::{CreatureId, World};
use crate::{actions, magic, monsters, notice, sight, travel, vitals};

pub fn run(world: &mut World, wanted: impl Fn(Phase) -> bool) {
    for &phase in world.rules.time.phases.iter().filter(|&&phase| wanted(phase)) {
        if world.is_over() {
            return;
        }
        match phase {
            Phase::Monsters => monsters::move_monsters(world),
            Phase::Afflictions => vitals::suffer_afflictions(world),
            Phase::Healing => vitals::heal_naturally(world, CreatureId::HERO),
            Phase::Digestion => vitals::digest(world),
            Phase::Vigilance => {
                travel::spot_traps(world);
                actions::demand_drop_if_overloaded(world);
            }
            Phase::Rings => magic::work_rings(world),
            Phase::Gear => magic::work_gear(world),
            Phase::Energy => magic::recover_energy(world),
            Phase::Luck => vitals::fade_luck(world),
            Phase::Decay => vitals::rot_corpses(world),
            Phase::Pets => monsters::tend_pets(world),
            Phase::Timers => magic::tick_conditions(world),
        }
    }
}

/// Brings the hero's map up to date, and if `noticed` gives his neighbours a chance to wake.
pub fn look_around(world: &mut World, noticed: bool) {
    magic::illuminate(world);
    if world.hero.is(Condition::Hallucinating) {
        sight::see_room(world);
    }
    sight::look(world);
    if noticed && !world.is_over() {
        if world.level.place.has_line_of_sight() {
            notice::check_newcomers(world);
        }
        notice::check_neighbours(world);
    }
}
