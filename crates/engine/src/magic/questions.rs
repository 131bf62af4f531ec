//! Magic that asks before it works.

use enumset::EnumSet;

use crate::combat;
use crate::protocol::{Event, Question, Refusal};
use crate::rules::{Ability, Effect, ItemClass, Power, Roster, Ruleset, Sensation, SpeciesId};
use crate::world::{Essence, Item, Lore, Pending, World};

pub fn offer_identify(
    world: &mut World,
    scroll: Option<&Item>,
    offered: EnumSet<ItemClass>,
    also: EnumSet<ItemClass>,
    optional: bool,
) {
    let seen = scroll.map(|scroll| world.lore.describe(world.rules, scroll));
    world.events.extend(seen.map(Event::IdentifyOffered));
    let holds = |classes: EnumSet<ItemClass>| classes.iter().any(|c| world.hero.body.pack.holds(c));
    let accepted = offered | also;
    if !holds(accepted) {
        return world.feel(Sensation::NothingToIdentify);
    }
    let question = Question::Identify { offered, accepted, optional: optional || !holds(offered) };
    world.hero.pending = Some(Pending::asking(question));
}

/// Acts on the answer to a question, or leaves everything as it is if the answer will not do.
pub fn answer(world: &mut World, pending: Pending, letter: Option<char>) -> Result<(), Refusal> {
    match (pending.question, letter) {
        (Question::Genocide | Question::Identify { optional: true, .. }, None) => Ok(()),
        (Question::Item(_) | Question::Species | Question::Wish, None) => Ok(()),
        (Question::Power | Question::Container(_), None) => Ok(()),
        (Question::Item(purpose), Some(letter)) => super::alter(world, pending, purpose, letter),
        (Question::Power, Some(key)) => use_power(world, pending, key),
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
    reveal(&mut world.lore, item);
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

/// Identifying a jug that is known already names what is in it.
pub fn reveal(lore: &mut Lore, item: &mut Item) {
    if let Some(Essence::Potion(potion)) = item.essence
        && item.charges > 0
        && item.known.details
    {
        lore.learn(potion);
    }
    item.known.details = true;
    lore.learn(item.kind);
}

/// The species other than uniques, merchants and those that come by a rule of their own.
pub fn ordinary_species(rules: &Ruleset) -> Vec<SpeciesId> {
    let apart = match rules.monsters.roster {
        Roster::OneALevel => Ability::Unplaced.into(),
        Roster::ThreeALevel(_) => Ability::Unique | Ability::Merchant,
    };
    rules
        .monsters
        .all()
        .filter(|(_, it)| it.abilities.is_disjoint(apart))
        .map(|(id, _)| id)
        .collect()
}

/// Those on the level die and drop their goods.
pub fn exterminate(world: &mut World, name: &str) -> Result<(), Refusal> {
    let species = world.rules.monsters.named(name);
    let species = species.filter(|id| ordinary_species(world.rules).contains(id));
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

/// The powers of the artifact that a question is about, with their keys.
pub fn powers_on_offer(world: &World, pending: Pending) -> Vec<(char, &'static Power)> {
    let mut pack = world.hero.body.pack.items().iter();
    let source = pack.find(|item| Some(item.serial) == pending.source);
    match source.and_then(|item| world.kind_of(item).if_used) {
        Some(&[Effect::Choose(first, powers)]) => (first..).zip(powers).collect(),
        _ => Vec::new(),
    }
}

fn use_power(world: &mut World, pending: Pending, key: char) -> Result<(), Refusal> {
    let chosen = powers_on_offer(world, pending).into_iter().find(|&(own, _)| own == key);
    let (_, power) = chosen.ok_or(Refusal::BadAnswer)?;
    let mut pack = world.hero.body.pack.items_mut().iter_mut();
    match pack.find(|item| Some(item.serial) == pending.source && item.charges >= power.cost) {
        Some(source) => {
            source.charges -= power.cost;
            super::invoke(world, power.effects, None, None);
        }
        None => world.feel(Sensation::TooFewCharges),
    }
    Ok(())
}
