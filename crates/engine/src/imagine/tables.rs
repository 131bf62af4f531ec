//! Guesses at the magic that is at work on the hero, from the effects that the tables have.

use std::cell::RefCell;

use crate::prelude::*;

/// How long a condition lasts of which the tables say nothing.
const USUAL_ROUNDS: Amount = Amount::about(20);

/// Puts him part of the way through a condition, as something in the tables would have begun it.
pub fn begin(world: &mut World, condition: Condition) {
    let rounds = match condition {
        // His countdown ends it.
        Condition::Frozen => None,
        _ => draw(world, |it| starts(it, condition)).unwrap_or(Some(USUAL_ROUNDS)),
    };
    match rounds {
        Some(rounds) => {
            let whole = world.rng.amount(rounds);
            world.hero.body.conditions.extend(condition, world.rng.between(1, whole));
        }
        None => world.hero.body.conditions.begin(condition),
    }
}

/// If an effect starts a condition, for how long, unless it is for good.
pub fn starts(effect: &Effect, wanted: Condition) -> Option<Option<Amount>> {
    let (condition, rounds) = match *effect {
        Effect::Apply { condition, rounds, .. } => (condition, rounds),
        Effect::Hasten(haste) => (Condition::Hasted, Some(haste.rounds)),
        Effect::Sap { rounds, .. } => (Condition::Sapped, Some(rounds)),
        Effect::LendLevels { rounds, .. } => (Condition::Skilled, Some(rounds)),
        Effect::SenseMonsters { rounds, .. } => (Condition::DetectingMonsters, Some(rounds)),
        _ => return None,
    };
    (condition == wanted).then_some(rounds)
}

/// A figure of one of the effects that have it, among those of potions, scrolls and powers. What is
/// aimed at monsters is left out.
pub fn draw<T: Copy>(world: &mut World, figure: impl Fn(&Effect) -> Option<T>) -> Option<T> {
    let rules = world.rules;
    let magic = rules.items.potions.iter().chain(rules.items.scrolls).map(|kind| &kind.magic);
    let forms = magic.flat_map(|it| [Some(it.effects), it.if_blessed, it.if_cursed]).flatten();
    let powers = rules.monsters.species.iter().flat_map(|it| it.powers).map(|it| it.effects);
    let found = RefCell::new(Vec::new());
    for effect in forms.chain(powers).flatten().filter(|it| !matches!(it, Effect::On(..))) {
        effect.any(&|effect| {
            found.borrow_mut().extend(figure(effect));
            false
        });
    }
    world.rng.pick(&found.into_inner())
}
