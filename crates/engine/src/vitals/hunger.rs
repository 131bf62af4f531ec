use super::gain_experience;
use crate::protocol::{Cause, Event, Hunger};
use crate::rules::{ItemKind, Sensation, Slumber, Upkeep, Upset};
use crate::world::World;

const BAD_RATION_PERCENT: i32 = 29;

/// One round's digestion.
pub fn digest(world: &mut World) {
    let (rules, before) = (&world.rules.hunger, world.hero.food);
    if before <= 0 {
        return starve(world);
    }
    world.hero.food -= appetite(world);
    let passed = |mark| world.hero.food < mark && before >= mark;
    let stage = if passed(rules.weak_below) {
        Hunger::Weak
    } else if passed(rules.hungry_below) {
        Hunger::Hungry
    } else {
        return;
    };
    world.tell(Event::Hungrier(stage));
    reach(world, stage);
}

/// The food used this round. Rings and the Amulet can make it negative.
fn appetite(world: &mut World) -> i32 {
    let mut food = i32::from(!world.has_amulet());
    for ring in world.hero.body.pack.rings(world.rules) {
        food += match world.rules.kind(ring.kind).upkeep {
            Upkeep::Always(cost) => cost,
            Upkeep::Sometimes(cost, chance) => cost * i32::from(world.rng.chance(chance)),
        };
    }
    food
}

fn reach(world: &mut World, stage: Hunger) {
    let changed = std::mem::replace(&mut world.hero.hunger, stage) != stage;
    if changed && world.rules.hunger.upset == Upset::EachStage {
        world.hero.off_guard = true;
        world.interrupt();
    }
}

fn starve(world: &mut World) {
    let rules = &world.rules.hunger;
    if let Some(limit) = rules.starves_below {
        if world.hero.food < limit {
            return world.kill_hero(Cause::Starvation);
        }
        world.hero.food -= 1;
    }
    if world.hero.helpless == 0 && world.rng.chance(rules.faint) {
        world.hero.helpless += world.rng.amount(rules.faint_turns);
        world.tell(Event::Helpless(Slumber::Hunger));
        reach(world, Hunger::Faint);
        if rules.upset == Upset::EachFaint {
            world.hero.off_guard = true;
            world.disturb();
        }
    }
}

pub fn eat(world: &mut World, food: &ItemKind) {
    let (rules, hero) = (&world.rules.hunger, &mut world.hero);
    let owed = if rules.starves_below.is_some() { hero.food.max(0) } else { hero.food };
    hero.food = (owed + world.rng.amount(rules.meal)).min(rules.capacity);
    hero.hunger = Hunger::Fed;
    if food.fruit {
        world.feel(Sensation::Fruit);
    } else if world.rng.percent(BAD_RATION_PERCENT) {
        world.feel(Sensation::BadMeal);
        gain_experience(world, 1);
    } else {
        world.feel(Sensation::GoodMeal);
    }
}
