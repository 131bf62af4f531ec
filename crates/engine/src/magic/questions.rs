//! Scrolls that ask before they work: identify and genocide.

use enumset::EnumSet;

use crate::combat;
use crate::protocol::{Event, Question, Refusal};
use crate::rules::{Ability, ItemClass, Sensation, SpeciesId};
use crate::world::{Item, Pending, World};

pub fn offer_identify(
    world: &mut World,
    scroll: &Item,
    offered: EnumSet<ItemClass>,
    also: EnumSet<ItemClass>,
    optional: bool,
) {
    world.tell(Event::IdentifyOffered(world.lore.describe(world.rules, scroll)));
    let holds = |classes: EnumSet<ItemClass>| classes.iter().any(|c| world.hero.body.pack.holds(c));
    let accepted = offered | also;
    if !holds(accepted) {
        return world.feel(Sensation::NothingToIdentify);
    }
    let question = Question::Identify { offered, accepted, optional: optional || !holds(offered) };
    world.hero.pending = Some(Pending { question, reported: true, scroll: None });
}

/// Acts on the answer to a question, or leaves everything as it is if the answer will not do.
pub fn answer(world: &mut World, pending: Pending, letter: Option<char>) -> Result<(), Refusal> {
    match (pending.question, letter) {
        (Question::Genocide | Question::Identify { optional: true, .. }, None) => Ok(()),
        (Question::Identify { accepted, .. }, Some(letter)) => {
            let item = world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))?;
            if !accepted.contains(item.class()) {
                return Err(Refusal::BadAnswer);
            }
            identify(world, letter)
        }
        (Question::Genocide, Some(letter)) => {
            let monsters = &world.rules.monsters;
            let species =
                monsters.lettered(letter).or(monsters.lettered(letter.to_ascii_uppercase()));
            wipe_out(world, species.ok_or(Refusal::BadAnswer)?, pending.reported);
            Ok(())
        }
        _ => Err(Refusal::BadAnswer),
    }
}

/// Reveals the kind and the details of a pack item.
pub fn identify(world: &mut World, letter: char) -> Result<(), Refusal> {
    let item = world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?;
    item.known.details = true;
    world.lore.learn(item.kind);
    let seen = world.lore.describe(world.rules, item);
    world.tell(Event::Identified(seen));
    Ok(())
}

fn wipe_out(world: &mut World, species: SpeciesId, reported: bool) {
    if !world.dungeon.extinct.contains(&species) {
        world.dungeon.extinct.push(species);
    }
    for id in world.level.monsters_where(|monster| monster.species == Some(species)) {
        if world[id].has(Ability::Crushes) {
            world.hero.break_grip();
        }
        combat::dismiss(world, id);
    }
    if reported {
        world.tell(Event::WipedOut(species));
    }
}
