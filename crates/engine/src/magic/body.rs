//! Magic that works on the hit points, attributes and stomach of a hero with a class.

use crate::protocol::{Cause, Event, Hunger};
use crate::rules::{Attribute, Boon, Save, Sensation};
use crate::vitals;
use crate::world::{Essence, HERO, Item, World};

fn hit_die(world: &World) -> i32 {
    world.class().map_or(world.rules.hero.hit_die, |class| class.hit_die)
}

pub fn heal_by_class(world: &mut World, divisor: i32) {
    let (die, hero) = (hit_die(world) / divisor, &mut world.hero.body);
    hero.hp += world.rng.roll_many(hero.level + 1, die);
    if hero.hp > hero.max_hp {
        hero.max_hp += 1;
        hero.hp = hero.max_hp;
    }
}

pub fn mend(world: &mut World, die: i32) {
    let hero = &mut world.hero.body;
    hero.hp = (hero.hp + world.rng.roll_many(hero.level, die)).min(hero.max_hp);
    world.feel(Sensation::Healed);
}

pub fn hurt_by_class(world: &mut World) {
    let damage = world.rng.roll_many(world.hero.body.level, hit_die(world));
    world.feel(Sensation::Pain);
    world.hurt_hero(damage, Cause::CursedPotion);
}

pub fn envenom(world: &mut World) {
    world.feel(Sensation::Queasy);
    let hp = world.hero.body.hp;
    if vitals::saves(world, HERO, Save::Poison, -2) {
        return world.hurt_hero(hp / 4, Cause::Poison);
    }
    world.hurt_hero(hp - hp / 2, Cause::Poison);
    if !world.is_over() {
        shift_attribute(world, Some(Attribute::Constitution), None, -1);
    }
}

pub fn halve_life(world: &mut World) {
    world.hero.body.hp = (world.hero.body.hp / 2).max(1);
    world.feel(Sensation::Queasy);
}

/// A living hero always has a hit point, so damage of just what he has leaves him one.
pub fn maim(world: &mut World, damage: i32) {
    world.hurt_hero(damage - i32::from(damage == world.hero.body.hp), Cause::Artifact);
}

pub fn toughen(world: &mut World) {
    world.hero.body.max_hp += 1;
    world.hero.body.hp += 1;
}

/// Tells whether it was not prevented.
pub fn shift_attribute(
    world: &mut World,
    attribute: Option<Attribute>,
    item: Option<&Item>,
    points: i32,
) -> bool {
    let own = match item.and_then(|item| item.essence) {
        Some(Essence::Attribute(own)) => Some(own),
        _ => None,
    };
    let sustained = points < 0 && world.hero.has(Boon::SustainAttributes);
    let attribute = attribute.or(own).filter(|_| !sustained);
    match attribute {
        Some(attribute) => vitals::change_attribute(world, attribute, points),
        None => world.feel(Sensation::PoisonResisted),
    }
    attribute.is_some()
}

pub fn sacrifice(world: &mut World, attribute: Attribute) {
    world.hero.set_best_score(attribute, world.hero.best_score(attribute) - 1);
    vitals::change_attribute(world, attribute, -1);
}

pub fn restore_attributes(world: &mut World, points: i32) {
    world.feel(Sensation::Warmth);
    for attribute in Attribute::ALL {
        let lacking = world.hero.best_score(attribute) - world.hero.body.score(attribute);
        vitals::change_attribute(world, attribute, lacking.clamp(0, points));
    }
    world.hero.plight.sapped = (world.hero.plight.sapped - points).max(0);
}

pub fn famish(world: &mut World, left: i32) {
    if world.hero.food > left {
        (world.hero.food, world.hero.hunger) = (left, Hunger::Hungry);
        world.tell(Event::Hungrier(Hunger::Hungry));
    }
}
