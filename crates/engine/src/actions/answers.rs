//! Takes each answer to the rule that asked for it.

use super::outcome::{Cost, Halt, Outcome, ignored};
use super::{gear, oracle, talents, trade, using};
use crate::base::Pos;
use crate::protocol::{Event, Question, Refusal};
use crate::rules::{ItemClass, Place};
use crate::world::{Pending, World};
use crate::{magic, travel, vitals};

fn pending(world: &World) -> Result<Pending, Halt> {
    world.hero.pending.ok_or(ignored(Refusal::NothingAsked))
}

pub fn answer(world: &mut World, letter: Option<char>) -> Outcome {
    let pending = pending(world)?;
    match (pending.question(), letter) {
        (Question::Wares, _) => trade::answer_merchant(world, letter),
        (Question::Consultation, _) => oracle::consult(world, letter),
        (Question::TrapKind, _) => talents::choose_trap(world, letter),
        (Question::Overloaded, Some(letter)) => gear::shed(world, letter),
        (Question::Destination, None) => answer_cell(world, world.hero_at()),
        (Question::Character | Question::Overloaded | Question::Destination, _) => {
            Err(ignored(Refusal::BadAnswer))
        }
        _ => using::answer(world, pending, |world| magic::answer(world, pending, letter)),
    }
}

fn asked(world: &World, question: Question) -> Result<Pending, Halt> {
    Some(pending(world)?).filter(|it| it.question() == question).ok_or(ignored(Refusal::BadAnswer))
}

pub fn answer_species(world: &mut World, name: &str) -> Outcome {
    using::answer(world, asked(world, Question::Species)?, |world| magic::exterminate(world, name))
}

pub fn answer_kind(world: &mut World, class: ItemClass, name: &str) -> Outcome {
    using::answer(world, asked(world, Question::Wish)?, |world| {
        magic::grant_wish(world, class, name)
    })
}

pub fn answer_cell(world: &mut World, at: Pos) -> Outcome {
    asked(world, Question::Destination)?;
    world.hero.pending = None;
    travel::teleport_hero_to(world, Some(at));
    Ok(Cost::Free)
}

pub fn answer_character(world: &mut World, class: &str, scores: [u8; 6]) -> Outcome {
    if pending(world)?.question() == Question::Character && begin(world, class, Some(scores)) {
        Ok(Cost::Free)
    } else {
        Err(ignored(Refusal::BadAnswer))
    }
}

/// Gives the hero his class, these attributes or the suggested ones, and the starting post's wares.
/// Tells whether the rules allow it.
pub fn begin(world: &mut World, class: &str, scores: Option<[u8; 6]>) -> bool {
    let Some(classes) = &world.rules.classes else { return false };
    let Some(id) = classes.named(class) else { return false };
    let class = &classes.classes[id.index()];
    let scores = scores.unwrap_or_else(|| classes.suggest(class));
    if !classes.allows(class, scores) {
        return false;
    }
    world.hero.pending = None;
    vitals::begin_career(world, id, class, scores);
    if world.rules.levels.posts().is_some() {
        travel::change_level(world, 0, Place::Post);
    }
    world.events.extend(world.dungeon.quest.map(Event::QuestGiven));
    true
}
