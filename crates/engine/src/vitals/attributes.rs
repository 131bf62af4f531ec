//! Gaining and losing the hero's attributes.

use super::strength;
use crate::prelude::*;

const HIGHEST: i32 = 25;

/// Changes one of the hero's own scores, which may set a new best, or kill him.
pub fn change_attribute(world: &mut World, attribute: Attribute, points: i32) {
    if attribute == Attribute::Strength
        && world.rules.hero.strength_scale != StrengthScale::Attribute
    {
        return strength::change_strength(world, points);
    }
    let vital = matches!(attribute, Attribute::Strength | Attribute::Constitution);
    let before = world.hero.body.attributes.get(attribute);
    let score = (before + points).clamp(if vital { 0 } else { 3 }, HIGHEST);
    world.hero.body.attributes.set(attribute, score);
    world.hero.best.set(attribute, score.max(world.hero.best.get(attribute)));
    if score != before {
        world.tell(Event::AttributeChanged(attribute, score - before));
    }
    check_attributes(world);
}

/// Kills a hero who has no strength or no constitution left.
pub fn check_attributes(world: &mut World) {
    let can_fail = world.rules.hero.strength_scale == StrengthScale::Attribute;
    if can_fail && world.score(HERO, Attribute::Strength) <= 0 {
        world.kill_hero(Cause::FailedStrength);
    } else if world.score(HERO, Attribute::Constitution) <= 0 {
        world.kill_hero(Cause::FailedConstitution);
    }
}

/// Whether a creature slips past a sleeper or a bear trap.
pub fn passes_stealth_test(world: &mut World, id: CreatureId) -> bool {
    world[id].pack.grants(ItemProperty::Stealth)
        || world.rng.below(HIGHEST) < world.ringed_score(id, Attribute::Dexterity)
}

/// Follows a ring of strength going on or coming off.
pub fn shift_strength_by_ring(world: &mut World, steps: i32) {
    match world.rules.hero.strength_scale {
        StrengthScale::Plain => strength::change_strength(world, steps),
        StrengthScale::Exceptional { .. } => strength::shift(world, steps),
        StrengthScale::Attribute => check_attributes(world),
    }
}
