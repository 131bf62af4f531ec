//! How many segments things take.

use super::{capacity, load};
use crate::prelude::*;

const HERO_PACE: i32 = 6;
/// The segments of a swing with no weapon.
const BARE_SWING: i32 = 1;
/// The rate of anything that is not meant to be swung.
const UNWIELDY: i32 = 10;
/// The segments of an attack beyond the swing itself.
const WIND_UP: i32 = 10;

/// Doubles a time for the slowed, and for dancers if `footwork` matters; halves it for the hasted.
fn at_speed(world: &World, id: CreatureId, segments: i32, footwork: bool) -> i32 {
    let creature = &world[id];
    let dances = creature.is(Condition::Dancing) || creature.pack.grants(ItemProperty::Dancing);
    let slowed = creature.is(Condition::Slowed) || footwork && dances;
    (segments << u8::from(slowed)) >> u8::from(creature.is(Condition::Hasted))
}

/// The segments of one ordinary action.
pub fn pace(world: &World, id: CreatureId) -> i32 {
    let suit = world[id].pack.in_slot(Slot::Body);
    let drag = suit.map_or(0, |suit| (world.kind_of(suit).armor.drag - suit.plus).max(0));
    let laden = 100 * load(world, id) / capacity(world, id).max(1) > 75;
    let penalty = (drag + i32::from(laden) - world.dexterity_to_hit(id)).max(0);
    let base = world.species_of(id).map_or(HERO_PACE, |species| species.pace);
    let base = if world[id].tactics.enraged {
        0
    } else if world[id].has(Trait::Slow) {
        2 * base
    } else if world[id].has(Trait::Quick) {
        2 * base / 3
    } else {
        base
    };
    at_speed(world, id, base + penalty, true).max(1)
}

pub fn step_time(world: &World, id: CreatureId) -> i32 {
    let stride = if world.has_talent(id, Talent::MartialArts) { world[id].level / 6 } else { 0 };
    ((pace(world, id) - stride) >> u8::from(world[id].is_airborne())).max(1)
}

/// The segments that swinging a weapon adds to an attack.
fn swing_time(world: &World, id: CreatureId, weapon: Option<&Item>) -> i32 {
    let Some(weapon) = weapon else { return BARE_SWING };
    if world.relic_of(weapon).is_some() {
        return at_speed(world, id, 1, true).max(1);
    }
    let rates =
        [world.kind_of(weapon).weapon.swing, world.form_of(weapon).map_or(0, |it| it.swing)];
    let rate = rates.into_iter().find(|&rate| rate > 0).unwrap_or(UNWIELDY);
    let plus = if weapon.class() == ItemClass::Weapon { weapon.hit_plus } else { 0 };
    let enchantment = match plus {
        0.. => -((2 * plus + rate - 1) / rate),
        ..0 => (2 - plus) / 3,
    };
    let deftness = world.dexterity_to_hit(id) / 2 + world.strength_to_hit(id) / 2;
    at_speed(world, id, (rate + enchantment - deftness).max(1), true)
}

/// The segments from the end of the step toward a foe until the blow lands.
pub fn attack_time(world: &World, id: CreatureId, weapon: Option<&Item>) -> i32 {
    let swing = swing_time(world, id, weapon);
    if id != HERO {
        return swing + at_speed(world, id, WIND_UP, false);
    }
    let hampered = weapon.is_some() && world.has_talent(id, Talent::MartialArts);
    let rate = match world.class().and_then(|class| class.rapid_attacks) {
        Some(levels) if !hampered => 1 + world[id].level / levels,
        _ => 1,
    };
    let pace = pace(world, id);
    ((at_speed(world, id, WIND_UP + swing, false) + pace) / rate - pace).max(0)
}

/// The segments from one attack to the next of an ordinary member of a species, with no weapon.
pub fn natural_attack_time(species: &Species) -> i32 {
    let step = species.pace >> u8::from(species.traits.contains(Trait::Flies));
    step.max(1) + BARE_SWING + WIND_UP
}
