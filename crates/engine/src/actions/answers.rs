//! Takes each answer to the rule that asked for it.

use super::outcome::{Cost, Preparation, Refused, at_once, ignored, require};
use super::{gear, oracle, talents, trade, using};
use crate::prelude::*;
use crate::{effects, movement, vitals};

fn pending(world: &World) -> Result<Pending, Refused> {
    world.hero.pending.ok_or(ignored(Refusal::NothingAsked))
}

pub fn answer(world: &World, letter: Option<char>) -> Preparation {
    let pending = pending(world)?;
    match (pending.question(), letter) {
        (Question::Wares, _) => trade::answer_merchant(world, letter),
        (Question::Consultation, _) => oracle::consult(world, letter),
        (Question::TrapKind, _) => talents::choose_trap(world, letter),
        (Question::Overloaded, Some(letter)) => gear::drop_overload(world, letter),
        (Question::Destination, None) => answer_cell(world, world.hero_at()),
        (Question::Character | Question::Overloaded | Question::Destination, _) => {
            Err(ignored(Refusal::BadAnswer))
        }
        _ => using::answer(move |world| effects::answer(world, pending, letter)),
    }
}

fn asked(world: &World, question: Question) -> Result<(), Refused> {
    require(pending(world)?.question() == question, Refusal::BadAnswer).map_err(ignored)
}

pub fn answer_species(world: &World, name: String) -> Preparation {
    asked(world, Question::Species)?;
    using::answer(move |world| effects::exterminate(world, &name))
}

pub fn answer_kind(world: &World, class: ItemClass, name: String) -> Preparation {
    asked(world, Question::Wish)?;
    using::answer(move |world| effects::grant_wish(world, class, &name))
}

pub fn answer_cell(world: &World, at: Pos) -> Preparation {
    asked(world, Question::Destination)?;
    at_once(move |world| {
        world.hero.pending = None;
        movement::teleport_hero_to(world, Some(at));
        Ok(Cost::Free)
    })
}

pub fn answer_character(world: &World, class: String, scores: [u8; 6]) -> Preparation {
    asked(world, Question::Character)?;
    at_once(move |world| {
        require(begin(world, &class, Some(scores)), Refusal::BadAnswer).map_err(ignored)?;
        Ok(Cost::Free)
    })
}

/// Gives the hero his class, and these attributes or the suggested ones, if the rules allow it.
pub fn begin(world: &mut World, class: &str, scores: Option<[u8; 6]>) -> bool {
    let Some(classes) = &world.rules.classes else { return false };
    let Some(id) = classes.named(class) else { return false };
    let class = &classes.classes[id.index()];
    let scores = scores.unwrap_or_else(|| classes.suggest(class));
    if !classes.allows(class, scores) {
        return false;
    }
    world.hero.pending = None;
    vitals::take_class(world, id, class, scores);
    // The starting post is stocked for his class.
    if world.at_outset() {
        movement::change_level(world, 0, Place::Post);
    }
    world.events.extend(world.dungeon.quest.map(Event::QuestGiven));
    true
}
