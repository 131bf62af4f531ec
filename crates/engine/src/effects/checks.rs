//! Whether each [`Check`] holds.

use crate::prelude::*;
use crate::vitals;

pub fn holds(world: &mut World, cast: &mut Cast, check: Check) -> bool {
    let Cast { source, target, .. } = *cast;
    let creature = &world[target];
    match check {
        Check::Any(checks) => checks.iter().any(|&check| holds(world, cast, check)),
        Check::All(checks) => checks.iter().all(|&check| holds(world, cast, check)),
        Check::Chance(chance) => world.rng.chance(chance),
        Check::Rolls(least) => world.rng.between(1, 20) >= least,
        Check::Saves(throw) => saves(world, cast, throw),
        Check::Fails(throw) => !saves(world, cast, throw),
        Check::Succumbs => {
            let constitution = world.score(target, Attribute::Constitution);
            world.rng.below(constitution) < world[source].level
        }
        Check::IsHero => target == HERO,
        Check::IsA(name) => world.species_of(target).is_some_and(|species| species.name == name),
        Check::Is(condition) => creature.is(condition),
        Check::IsForGood(condition) => creature.conditions.is_lasting(condition),
        Check::Has(wanted) => creature.has(wanted),
        Check::HasTalent(talent) => world.has_talent(target, talent),
        Check::Wears(property) => creature.pack.grants(property),
        Check::Resists(element) => vitals::resists(world, target, element),
        Check::PassesRock => creature.passes_rock(),
        Check::FrozenFor(time) => creature.is(Condition::Frozen) && creature.countdown > time,
        Check::Within(range) => creature.at.squared_distance(world[source].at) < range,
        Check::Starving => world.hero.food <= 0,
        Check::Gripped => world.hero.grip.holds.contains(&(source, Hold::Body)),
        Check::Fears => world.hero.afflictions.feared == Some(source),
        Check::FightingOn => world.hero.is_fighting(source),
        Check::MonsterAhead => monster_ahead(world, cast).is_some(),
    }
}

fn saves(world: &mut World, cast: &Cast, throw: SavingThrow) -> bool {
    let by_level = world[cast.source].level.checked_div(throw.level_divisor).unwrap_or(0);
    vitals::saves(world, cast.target, throw.against, throw.modifier + by_level)
}

/// The line of aim, which is drawn at random if there is none yet.
pub fn aim(world: &mut World, cast: &mut Cast) -> Direction {
    *cast.aim.get_or_insert_with(|| world.rng.direction())
}

pub fn monster_ahead(world: &mut World, cast: &mut Cast) -> Option<CreatureId> {
    let ahead = world[cast.source].at.step(aim(world, cast));
    world.level.occupant(ahead)
}
