//! When to eat, and what.

use yendor_engine::rules::{Condition, HungerInterrupt, ItemClass, Trait};
use yendor_engine::{Command, Details, Hunger, ItemView, Rect};
use yendor_navigator::STEP;

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::{duel, gear};
use crate::memory::{PackItem, RoutePurpose, actions_take_time};

/// The food in the stomach below which a faint may come at any moment.
const ALL_BUT_EMPTY: f32 = 8.0;
/// How far his count may be out after one meal, and after any number.
const MEAL_DOUBT: f32 = 220.0;
const MOST_DOUBT: f32 = 450.0;
/// Food that holds more than this is a meal.
const LARGEST_SNACK: f32 = 400.0;
/// The toll up to which a level is quiet enough to faint on.
const SAFE_TO_FAINT: f32 = 0.8;

pub fn eat(turn: &mut Turn<'_>) -> Option<Decision> {
    if !is_mealtime(turn) || turn.is_attacked() && can_wait(turn) {
        return None;
    }
    let is_plain =
        |food: &PackItem| f32::from(food.kind.is_some_and(|kind| kind.magic.effects.is_empty()));
    let food = gear::best(turn.memory.pack.of_class(ItemClass::Food), is_plain)?;
    decide(Command::Eat(food.letter), Intention::Eating)
}

/// Nobody can run or fight in a faint.
pub fn eat_in_haste(turn: &mut Turn<'_>) -> Option<Decision> {
    let may_faint = turn.status.hunger >= Hunger::Weak && turn.memory.stomach.food < ALL_BUT_EMPTY;
    if may_faint { eat(turn) } else { None }
}

/// Whether a meal can be put off until a fight is over.
fn can_wait(turn: &Turn<'_>) -> bool {
    let hunger = turn.status.hunger;
    if actions_take_time(turn.view) {
        // A blow would spoil it.
        hunger < Hunger::Faint
    } else {
        hunger < Hunger::Weak || turn.memory.stomach.food > ALL_BUT_EMPTY
    }
}

/// Waking from a faint puts the hero on guard, and in some rules growing hungry puts him off it.
/// So he lets himself faint once, where that is safe, and from then on eats early.
fn is_mealtime(turn: &mut Turn<'_>) -> bool {
    let rules = &turn.view.rules().hunger;
    let stomach = turn.memory.stomach.clone();
    match turn.status.hunger {
        Hunger::Faint => true,
        Hunger::Weak if stomach.off_guard => {
            stomach.food < ALL_BUT_EMPTY && !is_safe_to_faint(turn)
        }
        _ if stomach.off_guard => false,
        hunger if rules.interrupt == HungerInterrupt::EachStage => {
            // Each meal's size is a guess, and the errors add up.
            let doubt =
                (MEAL_DOUBT * (stomach.meals as f32).sqrt()).clamp(ALL_BUT_EMPTY, MOST_DOUBT);
            hunger >= Hunger::Hungry || stomach.food < rules.hungry_below as f32 + doubt
        }
        // Where a load makes him hungrier the count is not to be trusted, and a meal weighs nothing
        // once it is eaten.
        hunger if turn.view.easy_load().is_some() => {
            hunger >= Hunger::Weak || hunger == Hunger::Hungry && turn.threats.is_empty()
        }
        hunger => hunger == Hunger::Weak && stomach.food < 60.0,
    }
}

fn is_safe_to_faint(turn: &mut Turn<'_>) -> bool {
    let rounds = turn.view.rules().hunger.faint_turns.max() as f32;
    let blows: f32 = turn.threats.iter().map(|foe| duel::blow(turn.view, foe).mean).sum();
    rounds * blows < turn.status.hp as f32 && turn.health() > 0.45 && turn.toll() < SAFE_TO_FAINT
}

/// A snack takes a slot of its own, and some do lasting good, so he eats them as soon as they fit.
pub fn snack(turn: &mut Turn<'_>) -> Option<Decision> {
    let rules = &turn.view.rules().hunger;
    let room = (rules.satiated_from? as f32 - turn.memory.stomach.food).min(LARGEST_SNACK);
    let fits = |food: &&PackItem| {
        food.kind.and_then(|kind| kind.food.nourishment).is_some_and(|it| (it as f32) < room)
    };
    let food = turn.memory.pack.of_class(ItemClass::Food).find(fits)?;
    let is_due = turn.view.easy_load().is_some()
        && turn.threats.is_empty()
        && turn.status.hunger > Hunger::Satiated
        && !turn.is(Condition::Confused);
    if is_due { decide(Command::Eat(food.letter), Intention::Snacking) } else { None }
}

/// A fresh corpse saves a ration.
pub fn eat_corpse(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let has_room = turn.memory.stomach.food < 0.9 * view.rules().hunger.capacity as f32;
    if view.rules().items.corpse().is_none() || !turn.threats.is_empty() || !has_room {
        return None;
    }
    let is_wholesome = |item: ItemView| {
        let Some(Details::Corpse(Some(species), false)) = item.details else { return false };
        let species = view.rules().species(species);
        !species.corpse.poisonous && !species.traits.contains(Trait::Tameable)
    };
    if let Some(place) = view.pile().position(is_wholesome) {
        return decide(Command::EatHere(place as u16), Intention::EatingCorpse);
    }
    let routes = &mut turn.memory.routes;
    let corpse =
        Rect::around(here, 3).cells().find(|&at| at != here && routes.is_carrion(view, at))?;
    let step = routes.go(view, RoutePurpose::Forage, |routes| {
        routes.navigator.within(here, 5 * STEP + 1).find(|&at| at == corpse)
    })?;
    decide(step, Intention::FetchingCorpse)
}
