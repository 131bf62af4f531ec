use crate::prelude::*;

/// From this level a creature heals every third round, and by more than a point.
const SWIFT_HEALING: i32 = 8;

/// One round's healing.
#[inline(always)]
pub fn heal_naturally(world: &mut World, id: CreatureId) {
    let rules = &world.rules.healing;
    let rate = match world.class() {
        Some(class) if id == HERO => class.healing,
        _ => rules.rate,
    };
    let creature = &world[id];
    let level = creature.level;
    let rested = creature.rested + 1;
    let rings = creature.pack.count_granting(world.rules, ItemProperty::Regeneration);
    let natural = if creature.is(Condition::Diseased) || creature.is(Condition::Rotting) {
        0
    } else if level < SWIFT_HEALING {
        i32::from(rested > rate.calm - rate.calm_per_level * level)
    } else if rested >= 3 {
        world.rng.between(1, level - rate.die_below_level)
    } else {
        0
    };
    let creature = &mut world[id];
    let innate = if creature.has(Trait::Regenerates) { level / 10 + 1 } else { 0 };
    // A monster that magic has swollen keeps its surplus.
    let most = creature.max_hp.max(creature.hp);
    creature.hp = (creature.hp + natural + rings + innate).min(most);
    let restarts = if rules.rings_restart_wait { rings > 0 } else { creature.hp == most };
    creature.rested = if natural > 0 || restarts { 0 } else { rested };
}
