//! Making a creature lose time, and the harm that some conditions do each round.

use super::pace;
use crate::prelude::*;

const ROT_DAMAGE: i32 = 5;

/// Freezes a creature, which puts the hero off guard. It is the caller's to report.
pub fn paralyze(world: &mut World, id: CreatureId, turns: i32) {
    world.hero.off_guard |= id == HERO;
    freeze(world, id, turns);
}

/// Costs a creature so many turns; or where time goes by segments, so many paces and whatever it
/// was doing.
pub fn freeze(world: &mut World, id: CreatureId, turns: i32) {
    if turns <= 0 {
        return;
    }
    world[id].conditions.begin(Condition::Frozen);
    if world.rules.time.clock == Clock::Rounds {
        world[id].countdown += turns;
        return;
    }
    // The segment in which the hero only waits to be asked is not added to.
    let is_ready = id == HERO && world.hero.action.is_none() && world[id].countdown == 1;
    world[id].countdown = turns * pace(world, id) + if is_ready { 0 } else { world[id].countdown };
    world[id].tactics.plan = None;
    if id == HERO {
        world.hero.action = None;
        world.hero.in_stride = false;
        world.interrupt();
    }
}

/// Where time goes by segments, has a monster do nothing for so many paces. A sleeper's pause
/// begins when it wakes.
pub fn pause(world: &mut World, id: CreatureId, paces: i32) {
    if world.rules.time.clock == Clock::Segments {
        world[id].countdown = paces * pace(world, id);
    }
}

/// Ends a monster's grip on the hero, its suffocation of him and his fear of it.
pub fn free_hero(world: &mut World, id: CreatureId) {
    world.hero.escape_from(id);
    if world.hero.afflictions.feared == Some(id) {
        end_fear(world);
    }
}

pub fn end_fear(world: &mut World) {
    world.hero.afflictions.feared = None;
    if world.hero.body.conditions.end(Condition::Afraid) {
        world.tell(Event::WoreOff(Condition::Afraid));
    }
}

/// One round of parasites and rot.
pub fn suffer_afflictions(world: &mut World) {
    if world.hero.is(Condition::Infested) {
        world.hurt_hero(world.hero.afflictions.parasites, Cause::Parasite);
    }
    if world.hero.is(Condition::Rotting) {
        world.hurt_hero(ROT_DAMAGE, Cause::Rot);
    }
}
