//! The hero as he knows himself, with a guess at his stomach and at how long things will last.

use super::{items, monsters, tables};
use crate::prelude::*;
use crate::view::{KnownHero, KnownItem, Sense, View};
use crate::vitals;

/// The most turns that he is taken to stay helpless for, or in a trap.
const MOST_TURNS: i32 = 4;

/// All of him that needs no level.
pub fn recall(world: &mut World, view: View<'_>, known: &KnownHero, pack: &[KnownItem]) {
    let status = view.status();
    let rng = &mut world.rng;
    world.segment = known.segment;
    world.wizard = known.wizard;
    world.hero = Hero {
        body: Creature {
            max_hp: status.max_hp,
            level: status.level,
            experience: status.experience,
            armor_class: known.armor_class,
            attributes: known.attributes,
            traits: known.traits,
            resists: known.resists,
            awake: true,
            rested: rng.below(world.rules.healing.rate.calm),
            ..Creature::new(HERO, status.hp)
        },
        best: known.best,
        gold: status.gold,
        food: draw_food(rng, &world.rules.hunger, status.hunger, view.turn()),
        hunger: status.hunger,
        off_guard: known.off_guard,
        struggles: if status.trapped { rng.between(1, MOST_TURNS) } else { 0 },
        grip: Grip { holds: Vec::new(), squeezes: known.squeezes },
        took_amulet: view.has_amulet(),
        turns_left: known.turns_left,
        activity: None,
        pending: None,
        reading: known.reading,
        action: None,
        in_stride: known.in_stride,
        picks_up: known.picks_up,
        progress: known.progress.clone(),
        afflictions: known.afflictions.clone(),
        luck: known.luck,
    };
    items::fill_pack(world, view, HERO, pack);
    for condition in status.conditions {
        tables::begin(world, condition);
    }
    if !known.wizard.detecting && view.monsters().any(|it| it.sense == Sense::Detected) {
        tables::begin(world, Condition::DetectingMonsters);
    }
    world.hero.body.countdown = known.countdown.unwrap_or_else(|| {
        let turn =
            if world.rules.time.clock == Clock::Rounds { 1 } else { vitals::pace(world, HERO) };
        world.rng.between(1, MOST_TURNS * turn)
    });
    world.hero.action = known.action.clone().map(|(mut action, letter)| {
        if let DelayedAction::Command { serial, .. } = &mut action.delayed {
            *serial = serial_of(world, letter);
        }
        action
    });
    if world.rules.hero.encumbrance {
        world.hero.progress.weighed = (vitals::load(world, HERO), vitals::capacity(world, HERO));
    }
}

/// Ties him to the monsters that hold him, scare him or trade with him, and opens his question.
pub fn bind(world: &mut World, view: View<'_>, known: &KnownHero, wares: &[KnownItem]) {
    for &(cell, hold) in &known.holds {
        let grips = |species: &Species| match hold {
            Hold::Crushing => species.traits.contains(Trait::Crushes),
            Hold::Body => can(species, |effect| *effect == Effect::Grip),
            Hold::Throat => {
                can(species, |effect| tables::starts(effect, Condition::Suffocating).is_some())
            }
        };
        if let Some(id) = monsters::at_or_unseen(world, cell, grips) {
            world.hero.grip.take_hold(id, hold);
        }
    }
    if let Some(cell) = known.feared {
        let scares =
            |it: &Species| can(it, |effect| tables::starts(effect, Condition::Afraid).is_some());
        world.hero.afflictions.feared = monsters::at_or_unseen(world, cell, scares);
    }
    let trades = |species: &Species| species.traits.contains(Trait::Merchant);
    let merchant = known.merchant.and_then(|cell| monsters::at_or_unseen(world, cell, trades));
    if let Some(merchant) = merchant {
        items::fill_pack(world, view, merchant, wares);
    }
    let asker = serial_of(world, known.asker).unwrap_or(0);
    world.hero.pending = view.question().and_then(|question| {
        Some(match question {
            Question::Character => Pending::Character,
            Question::TrapKind => Pending::TrapKind,
            Question::Overloaded => Pending::Overloaded,
            Question::Destination => Pending::Destination,
            Question::Consultation => Pending::Consultation,
            Question::Wish => Pending::Wish,
            Question::Wares => Pending::Wares { merchant: merchant? },
            Question::Identify { offered, accepted, optional } => {
                Pending::Identify { offered, accepted, optional }
            }
            Question::Genocide | Question::Species => {
                let reported = tables::draw(world, |effect| match *effect {
                    Effect::Genocide { reported, .. } => Some(reported),
                    _ => None,
                });
                let by_name = question == Question::Species;
                Pending::Genocide { by_name, reported: reported.unwrap_or(true) }
            }
            Question::Item(purpose) => {
                let potency = tables::draw(world, |effect| match *effect {
                    Effect::Alter { purpose: own, potency } if own == purpose => Some(potency),
                    _ => None,
                });
                Pending::Alter { purpose, potency: potency.unwrap_or(1), teaches: None }
            }
            Question::Power => Pending::Spell { artifact: asker },
            Question::Container(class) => Pending::Container { class, serial: asker },
        })
    });
}

fn serial_of(world: &World, letter: Option<char>) -> Option<u32> {
    world.hero.body.pack.get(letter?).map(|item| item.serial)
}

fn can(species: &Species, test: impl Fn(&Effect) -> bool) -> bool {
    species.powers.iter().any(|power| power.does(&test))
}

/// Anything that his hunger allows. Early in a game he cannot have used up much.
fn draw_food(rng: &mut Rng, rules: &HungerRules, hunger: Hunger, turn: u64) -> i32 {
    let satiated = rules.satiated_from.unwrap_or(rules.capacity);
    match hunger {
        Hunger::Satiated => rng.between(satiated, rules.capacity),
        Hunger::Fed => {
            let most = rules.start.max().max(rules.meal.max()).min(satiated - 1);
            let unspent = rules.start.min() - turn.min(MAX_TALLY as u64) as i32;
            rng.between(unspent.max(rules.hungry_below).min(most), most)
        }
        Hunger::Hungry => rng.between(rules.weak_below, rules.hungry_below - 1),
        Hunger::Weak => rng.between(1, rules.weak_below - 1),
        Hunger::Faint => rng.between(rules.starves_below.unwrap_or(0), 0),
    }
}
