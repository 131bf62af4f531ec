//! Effects on attributes, levels and the stomach.

use super::hit_points::deal;
use crate::prelude::*;
use crate::{combat, vitals};

/// Tells whether there was an attribute to change.
pub fn change_attribute(
    world: &mut World,
    cast: &Cast,
    attribute: Option<Attribute>,
    points: Amount,
    lasting: bool,
) -> bool {
    let attribute = match (attribute, cast.item.and_then(|item| item.payload)) {
        (Some(attribute), _) | (None, Some(ItemPayload::Attribute(attribute))) => attribute,
        (None, _) => return false,
    };
    let points = world.rng.amount(points);
    if cast.target != HERO {
        let monster = &mut world[cast.target];
        monster.attributes.set(attribute, (monster.attributes.get(attribute) + points).max(1));
        return true;
    }
    if lasting {
        world.hero.best.set(attribute, world.hero.best.get(attribute) + points.min(0));
    }
    vitals::change_attribute(world, attribute, points);
    true
}

/// The strength all comes back at once.
pub fn sap(world: &mut World, points: Amount, rounds: Amount, cumulative: bool) {
    let points =
        if cumulative || world.hero.afflictions.sapped == 0 { world.rng.amount(points) } else { 0 };
    let rounds = world.rng.amount(rounds);
    world.hero.body.conditions.extend(Condition::Sapped, rounds);
    world.hero.afflictions.sapped += points;
    vitals::change_attribute(world, Attribute::Strength, -points);
}

/// A monster loses a die of hit points with each, and all with its last.
pub fn lose_levels(world: &mut World, cast: &mut Cast, levels: i32, cause: Option<Cause>) {
    let id = cast.target;
    let mut damage = 0;
    for _ in 0..levels {
        if id == HERO {
            vitals::lose_level(world, cause.unwrap_or(combat::cause_of(world, cast.source)));
        } else if world[id].level == 1 {
            damage += world[id].hp;
        } else {
            world[id].level -= 1;
            damage += world.rng.between(1, 8);
        }
    }
    deal(world, cast, damage, cause);
}

pub fn restore_attributes(world: &mut World, points: i32) {
    for attribute in Attribute::ALL {
        let lacking = world.hero.best.get(attribute) - world.hero.body.attributes.get(attribute);
        vitals::change_attribute(world, attribute, lacking.clamp(0, points));
    }
    world.hero.afflictions.sapped = (world.hero.afflictions.sapped - points).max(0);
}

pub fn famish(world: &mut World, left: i32) {
    if world.hero.food > left {
        world.hero.food = left;
        world.hero.hunger = Hunger::Hungry;
        world.tell(Event::Hungrier(Hunger::Hungry));
    }
}
