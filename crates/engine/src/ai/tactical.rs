//! The mind of a monster that goes by its wits.

use super::footwork::{self, Footwork};
use super::{moving, ranged};
use crate::prelude::*;

#[inline(never)]
pub fn decide(world: &mut World, id: CreatureId) -> Option<Plan> {
    moving::drop_wards(world, id);
    weigh_flight(world, id);
    guard_master(world, id);
    let monster = &world[id];
    let wits = world[id].intelligence();
    let foe = match monster.target {
        Target::Creature(HERO) if monster.is(Condition::Charmed) => None,
        Target::Creature(foe) => Some(foe),
        Target::Item(_) | Target::Hoard(_) => None,
    };
    let out_of_reach =
        foe == Some(HERO) && world.is_in_rock(&world.hero.body) && !monster.passes_rock();
    let fleeing = monster.is_fleeing() || out_of_reach;
    let Footwork { next, cornered } = footwork::choose(world, id, fleeing);
    if let Some(foe) = foe
        && (!fleeing || cornered && world.rng.below(25) < wits)
        && let Some(plan) = ranged::choose(world, id, foe)
    {
        return Some(plan);
    }
    if let Some(Plan::Step(to)) = next
        && to.squared_distance(world.goal_of(&world[id])) > 2
    {
        world.hero.escape_from(id);
    }
    next
}

/// The badly hurt run if they have the wit.
fn weigh_flight(world: &mut World, id: CreatureId) {
    let monster = &world[id];
    let follows_hero = monster.is(Condition::Charmed) && monster.target == Target::HERO;
    let desperate = monster.hp < monster.max_hp && monster.hp < (monster.max_hp / 6).max(10);
    if desperate && !follows_hero && !monster.is_fleeing() {
        let wits = monster.intelligence();
        if world.rng.below(25) < wits {
            world[id].take_flight(Condition::Fleeing);
        }
    }
}

/// A pet beside the hero goes for the nearest monster that is beside him too.
fn guard_master(world: &mut World, id: CreatureId) {
    let pet = &world[id];
    let master = world.hero_at();
    if !pet.is(Condition::Charmed) || !pet.at.touches(master) {
        return;
    }
    let is_threat = |other: &&Creature| other.at.touches(master) && footwork::is_prey(pet, other);
    let threats = world.level.monsters().iter().filter(is_threat);
    if let Some(threat) = threats.min_by_key(|other| other.at.squared_distance(pet.at)) {
        world[id].target = Target::Creature(threat.id);
    }
}
