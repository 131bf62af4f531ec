//! Magic that asks before it works.

use enumset::EnumSet;

use super::alteration::{alter, identify};
use super::item_use::invoke;
use crate::combat;
use crate::prelude::*;

pub fn offer_identify(
    world: &mut World,
    scroll: Option<&Item>,
    offered: EnumSet<ItemClass>,
    also: EnumSet<ItemClass>,
    optional: bool,
) {
    let seen = scroll.map(|scroll| world.recognize(scroll));
    world.events.extend(seen.map(Event::IdentifyOffered));
    let holds = |classes: EnumSet<ItemClass>| classes.iter().any(|c| world.hero.body.pack.holds(c));
    let accepted = offered | also;
    if !holds(accepted) {
        return world.feel(Sensation::NothingToIdentify);
    }
    let optional = optional || !holds(offered);
    world.hero.pending = Some(Pending::Identify { offered, accepted, optional });
}

/// Acts on the answer to a question, or leaves everything as it is if the answer will not do.
pub fn answer(world: &mut World, pending: Pending, letter: Option<char>) -> Result<(), Refusal> {
    match (pending, letter) {
        (Pending::Genocide { .. } | Pending::Identify { optional: true, .. }, None) => Ok(()),
        (
            Pending::Alter { .. }
            | Pending::Wish
            | Pending::Spell { .. }
            | Pending::Container { .. },
            None,
        ) => Ok(()),
        (Pending::Alter { purpose, potency, teaches }, Some(letter)) => {
            alter(world, letter, purpose, potency, teaches)
        }
        (Pending::Spell { artifact }, Some(key)) => use_spell(world, artifact, key),
        (Pending::Identify { accepted, .. }, Some(letter)) => {
            let item = world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))?;
            if !accepted.contains(item.class()) {
                return Err(Refusal::BadAnswer);
            }
            identify(world, letter)
        }
        (Pending::Genocide { by_name: false, reported }, Some(letter)) => {
            let monsters = &world.rules.monsters;
            let species =
                monsters.lettered(letter).or(monsters.lettered(letter.to_ascii_uppercase()));
            wipe_out(world, species.ok_or(Refusal::BadAnswer)?, reported);
            Ok(())
        }
        _ => Err(Refusal::BadAnswer),
    }
}

fn wipe_out(world: &mut World, species: SpeciesId, reported: bool) {
    if !world.dungeon.extinct.contains(&species) {
        world.dungeon.extinct.push(species);
    }
    for id in world.level.monsters_where(|monster| monster.species == Some(species)) {
        if world[id].has(Trait::Crushes) {
            world.hero.break_grip();
        }
        combat::dismiss(world, id);
    }
    if reported {
        world.tell(Event::WipedOut(species));
    }
}

/// Those on the level die and drop their goods.
pub fn exterminate(world: &mut World, name: &str) -> Result<(), Refusal> {
    let species = world.rules.monsters.named(name);
    let species = species.filter(|id| world.rules.monsters.ordinary().contains(id));
    let species = species.ok_or(Refusal::BadAnswer)?;
    for id in world.level.monsters_where(|monster| monster.species == Some(species)) {
        if world.level.monster(id).is_some() {
            combat::perish(world, id);
        }
    }
    world.dungeon.fallen.retain(|monster| monster.species != Some(species));
    wipe_out(world, species, true);
    Ok(())
}

/// The spells of the artifact that the open question is about, with their keys.
pub fn spells_on_offer(world: &World) -> Vec<(char, &'static Spell)> {
    let is_asking =
        |item: &&Item| world.hero.pending == Some(Pending::Spell { artifact: item.serial });
    let artifact = world.hero.body.pack.iter().find(is_asking);
    match artifact.and_then(|item| world.kind_of(item).magic.if_used) {
        Some(&[Effect::Choose { first_key, spells }]) => (first_key..).zip(spells).collect(),
        _ => Vec::new(),
    }
}

fn use_spell(world: &mut World, artifact: u32, key: char) -> Result<(), Refusal> {
    let chosen = spells_on_offer(world).into_iter().find(|&(own, _)| own == key);
    let (_, spell) = chosen.ok_or(Refusal::BadAnswer)?;
    let mut pack = world.hero.body.pack.items_mut().iter_mut();
    match pack.find(|item| item.serial == artifact && item.charges >= spell.cost) {
        Some(source) => {
            source.charges -= spell.cost;
            invoke(world, spell.effects, None, None);
        }
        None => world.feel(Sensation::TooFewCharges),
    }
    Ok(())
}
