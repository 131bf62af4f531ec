use crate::prelude::*;

/// From this level a creature heals every third round, and by more than a point.
const SWIFT_HEALING: i32 = 8;

/// The rounds of rest after which a creature gains hit points, and the most that it gains.
#[inline(always)]
pub fn healing_pace(world: &World, id: CreatureId) -> (i32, i32) {
    let rate = match world.class() {
        Some(class) if id == HERO => class.healing,
        _ => world.rules.healing.rate,
    };
    let level = world[id].level;
    if level < SWIFT_HEALING {
        ((rate.calm - rate.calm_per_level * level + 1).max(1), 1)
    } else {
        (3, (level - rate.die_below_level).max(1))
    }
}

/// One round's healing.
#[inline(always)]
pub fn heal_naturally(world: &mut World, id: CreatureId) {
    let rules = &world.rules.healing;
    let (rounds, most) = healing_pace(world, id);
    let creature = &world[id];
    let level = creature.level;
    let rested = creature.rested + 1;
    let rings = creature.pack.count_granting(world.rules, ItemProperty::Regeneration);
    let ails = creature.is(Condition::Diseased) || creature.is(Condition::Rotting);
    let natural = if ails || rested < rounds { 0 } else { world.rng.between(1, most) };
    let creature = &mut world[id];
    let innate = if creature.has(Trait::Regenerates) { level / 10 + 1 } else { 0 };
    // A monster that magic has swollen keeps its surplus.
    let most = creature.max_hp.max(creature.hp);
    creature.hp = (creature.hp + natural + rings + innate).min(most);
    let restarts = if rules.rings_restart_wait { rings > 0 } else { creature.hp == most };
    creature.rested = if natural > 0 || restarts { 0 } else { rested };
}
