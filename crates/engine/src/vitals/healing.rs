use crate::rules::Boon;
use crate::world::World;

/// From this level the hero heals every third round, and by more than a point.
const SWIFT_HEALING: i32 = 8;

/// One round's healing. Any gain restarts the wait, so a ring replaces natural healing.
pub fn heal_naturally(world: &mut World) {
    let hero = &mut world.hero;
    let level = hero.body.level;
    hero.rested += 1;
    let natural = if level < SWIFT_HEALING {
        i32::from(hero.rested >= 21 - 2 * level)
    } else if hero.rested >= 3 {
        world.rng.between(1, level - 7)
    } else {
        0
    };
    let gain = natural + hero.body.pack.granting(world.rules, Boon::Regeneration).count() as i32;
    if gain > 0 {
        hero.body.hp = (hero.body.hp + gain).min(hero.body.max_hp);
        hero.rested = 0;
    }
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
