use crate::rules::{Ability, Boon, Condition, Healing};
use crate::world::{CreatureId, World};

/// From this level a creature heals every third round, and by more than a point.
const SWIFT_HEALING: i32 = 8;
const CLASSLESS: Healing = Healing { calm: 20, calm_per_level: 2, die_below_level: 7 };

/// One round's healing.
pub fn heal_naturally(world: &mut World, id: CreatureId) {
    let classes = world.rules.classes.as_ref();
    let class = world.class().filter(|_| id == CreatureId::HERO).map(|class| class.healing);
    let rule = class.or(classes.map(|classes| classes.monster_healing)).unwrap_or(CLASSLESS);
    let (level, rested) = (world[id].level, world[id].rested + 1);
    let natural = if world[id].is(Condition::Diseased) || world[id].is(Condition::Rotting) {
        0
    } else if level < SWIFT_HEALING {
        i32::from(rested > rule.calm - rule.calm_per_level * level)
    } else if rested >= 3 {
        world.rng.between(1, level - rule.die_below_level)
    } else {
        0
    };
    let rings = world[id].pack.granting(world.rules, Boon::Regeneration).count() as i32;
    let creature = &mut world[id];
    let innate = if creature.has(Ability::Regenerates) { level / 10 + 1 } else { 0 };
    // A monster that magic has swollen keeps its surplus.
    let most = creature.max_hp.max(creature.hp);
    creature.hp = (creature.hp + natural + rings + innate).min(most);
    // Without classes any gain restarts the wait, so that a ring replaces natural healing.
    let restarts = if classes.is_some() { creature.hp == most } else { rings > 0 };
    creature.rested = if natural > 0 || restarts { 0 } else { rested };
}

/// Heals a die for each level. Overflow adds 1 to the maximum, or `max_gain` if it is large.
pub fn heal(world: &mut World, die: i32, max_gain: i32) {
    let hero = &mut world.hero.body;
    hero.hp += world.rng.roll_many(hero.level, die);
    let overflow = hero.hp - hero.max_hp;
    if overflow > 0 {
        hero.max_hp += if overflow > hero.level + 1 { max_gain } else { 1 };
        hero.hp = hero.max_hp;
    }
}
