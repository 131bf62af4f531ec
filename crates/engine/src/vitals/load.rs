//! What a creature carries, and what that does to the hero.

use crate::prelude::*;

/// The chance that each degree of strain takes hold.
const STRAIN_PERCENT: [i32; 3] = [100, 60, 80];

pub fn weight(world: &World, item: &Item) -> i32 {
    let plain = match item.class() {
        ItemClass::Stick => world.form_of(item).map_or(0, |form| form.weight),
        _ => world.kind_of(item).weight,
    };
    let piece = match item.class() {
        ItemClass::Armor => (plain * (10 - item.plus) / 10).max(0),
        ItemClass::Weapon if item.hit_plus + item.damage_plus > 0 => plain / 2,
        _ => plain,
    };
    (piece + if item.cursed { piece / 5 } else { 0 }).saturating_mul(item.count)
}

/// What it would weigh with only such pluses and curses as the hero knows of.
pub fn apparent_weight(world: &World, item: &Item) -> i32 {
    if item.known.details {
        return weight(world, item);
    }
    let cursed = item.cursed && item.known.curse;
    weight(world, &Item { plus: 0, hit_plus: 0, damage_plus: 0, cursed, ..item.clone() })
}

fn load_with(world: &World, id: CreatureId, extra: i32) -> i32 {
    let pack = &world[id].pack;
    let weights = pack.iter().map(|item| i64::from(weight(world, item)));
    let total = (weights.sum::<i64>() + i64::from(extra)).min(1_000_000) as i32;
    let rings = pack.granting(world.rules, ItemProperty::Carrying);
    let quarters: i32 = rings.map(|ring| if ring.cursed { 1 } else { -1 }).sum();
    (total + total * quarters / 4).max(0)
}

pub fn load(world: &World, id: CreatureId) -> i32 {
    load_with(world, id, 0)
}

pub fn capacity(world: &World, id: CreatureId) -> i32 {
    let full = 1500 + 50 * (world.score(id, Attribute::Strength) - 8);
    match world.hero.hunger {
        Hunger::Weak if id == HERO => full - full / 10,
        Hunger::Faint if id == HERO => full / 2,
        _ => full,
    }
}

/// Whether the hero is strong enough to take this on as well.
pub fn can_lift(world: &World, item: &Item) -> bool {
    !world.rules.hero.encumbrance
        || load_with(world, HERO, weight(world, item)) <= capacity(world, HERO)
}

/// The most that the hero can carry without strain.
pub fn easy_load(world: &World) -> i32 {
    3 * (capacity(world, HERO) / 5)
}

/// Judges the hero's burden again if his load or capacity has changed. It worsens only by chance.
#[inline]
pub fn reconsider_burden(world: &mut World) {
    if world.rules.hero.encumbrance {
        weigh(world);
    }
}

#[inline(never)]
fn weigh(world: &mut World) {
    let load = load(world, HERO);
    let capacity = capacity(world, HERO);
    if std::mem::replace(&mut world.hero.progress.weighed, (load, capacity)) == (load, capacity) {
        return;
    }
    let strain = usize::from(load > easy_load(world)) + usize::from(load > 4 * (capacity / 5));
    if world.rng.percent(STRAIN_PERCENT[strain]) {
        world.hero.progress.strain = strain as i32;
    }
}
