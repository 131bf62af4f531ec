use super::{freeze, gain_experience, paralyze};
use crate::prelude::*;

const BAD_RATION_PERCENT: i32 = 29;

/// The stage that so much food in the stomach stands for.
pub fn hunger_at(food: i32, rules: &HungerRules) -> Hunger {
    if food < rules.weak_below {
        Hunger::Weak
    } else if food < rules.hungry_below {
        Hunger::Hungry
    } else if rules.satiated_from.is_some_and(|mark| food >= mark) {
        Hunger::Satiated
    } else {
        Hunger::Fed
    }
}

/// One round's digestion. A hero in the middle of a meal has none.
pub fn digest(world: &mut World) {
    let rules = &world.rules.hunger;
    let before = world.hero.food;
    if world.hero.action.as_ref().is_some_and(|action| action.task == Task::Eat) {
        return;
    }
    if before <= 0 {
        return starve(world);
    }
    world.hero.food -= appetite(world);
    let food = world.hero.food;
    let passed = |mark| food < mark && before >= mark;
    if rules.satiated_from.is_some_and(passed) {
        world.hero.hunger = Hunger::Fed;
    }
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

/// The food that his gear uses this round.
#[inline(never)]
fn upkeep(world: &mut World) -> i32 {
    let mut upkeep = 0;
    for item in world.hero.body.pack.at_work(world.rules) {
        upkeep += match world.rules.kind(item.kind).worn.upkeep {
            Upkeep::Always(cost) => cost,
            Upkeep::Sometimes(cost, chance) => cost * i32::from(world.rng.chance(chance)),
            Upkeep::ByBonus => -item.plus - i32::from(item.plus >= 0),
        };
    }
    upkeep
}

/// The food used this round.
fn appetite(world: &mut World) -> i32 {
    let gear = if world.hero.body.pack.may_work() { upkeep(world) } else { 0 };
    let upkeep = gear + world.hero.progress.strain;
    if world.rules.hunger.amulet_feeds {
        i32::from(!world.has_amulet()) + upkeep
    } else {
        (1 + upkeep).max(1)
    }
}

fn reach(world: &mut World, stage: Hunger) {
    if std::mem::replace(&mut world.hero.hunger, stage) == stage {
        return;
    }
    match world.rules.hunger.interrupt {
        HungerInterrupt::EachStage => {
            world.hero.off_guard = true;
            world.interrupt();
        }
        HungerInterrupt::EachWarning if stage == Hunger::Hungry => world.hero.stop_running(),
        HungerInterrupt::EachWarning => world.disturb(),
        HungerInterrupt::EachFaint => {}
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
    if world.hero.is(Condition::Frozen) || !world.rng.chance(rules.faint) {
        return;
    }
    if world.hero.hunger == Hunger::Faint && world.rng.chance(rules.collapse_kills) {
        return world.kill_hero(Cause::Starvation);
    }
    let turns = world.rng.amount(rules.faint_turns) + world.hero.afflictions.faints;
    world.hero.afflictions.faints = (world.hero.afflictions.faints + 1).min(rules.faints_lengthen);
    world.tell(Event::Helpless(HelplessCause::Hunger));
    if rules.interrupt == HungerInterrupt::EachStage {
        freeze(world, HERO, turns);
    } else {
        paralyze(world, HERO, turns);
        world.disturb();
    }
    reach(world, Hunger::Faint);
}

pub fn eat(world: &mut World, food: &ItemKind) {
    let rules = &world.rules.hunger;
    let hero = &mut world.hero;
    let owed = if rules.starves_below.is_some() { hero.food.max(0) } else { hero.food };
    let meal = food.food.nourishment.unwrap_or_else(|| world.rng.amount(rules.meal));
    hero.food = (owed + meal).min(rules.capacity);
    hero.afflictions.faints = 0;
    if hero.hunger == Hunger::Satiated && hero.food == rules.capacity && world.rng.one_in(4) {
        return world.kill_hero(Cause::Choking);
    }
    let satiated = rules.satiated_from.is_some_and(|mark| hero.food >= mark);
    hero.hunger = if satiated { Hunger::Satiated } else { Hunger::Fed };
    if satiated {
        world.feel(Sensation::Satiated);
    } else if food.food.fruit {
        world.feel(Sensation::Fruit);
    } else if food.food.nourishment.is_none() && world.rng.percent(BAD_RATION_PERCENT) {
        world.feel(Sensation::BadMeal);
        gain_experience(world, 1);
    } else {
        world.feel(Sensation::GoodMeal);
    }
}
