//! The player's own names for things.

use super::outcome::{Cost, Halt, Outcome, carried, ignored, trifle};
use crate::base::{Pos, clean_text};
use crate::protocol::{Event, ItemView, Refusal};
use crate::rules::{Extra, ItemClass};
use crate::sight;
use crate::world::{Item, KindLore, World};

fn name_or_none(name: &str) -> Option<String> {
    Some(clean_text(name)).filter(|name| !name.is_empty())
}

fn rename(lore: &mut KindLore, name: &str) -> Result<(), Refusal> {
    if lore.known {
        return Err(Refusal::AlreadyKnown);
    }
    lore.nickname = name_or_none(name);
    Ok(())
}

pub fn call(world: &mut World, letter: char, name: &str) -> Outcome {
    let (kind, cost) = (carried(world, letter)?.kind, trifle(world));
    let takes_label = matches!(kind.class(), ItemClass::Weapon | ItemClass::Armor)
        && world.rules.hero.extras.contains(Extra::Label);
    if let Some(lore) = world.lore.of_mut(kind) {
        rename(lore, name).map_err(|why| Halt::Refused(why, cost.clone()))?;
    } else if let Some(item) = world.hero.body.pack.get_mut(letter).filter(|_| takes_label) {
        item.known.label = name_or_none(name);
    } else {
        return Err(Halt::Refused(Refusal::CannotName, cost));
    }
    Ok(cost)
}

pub fn mark(world: &mut World, letter: char, name: &str) -> Outcome {
    let item = world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?;
    item.known.label = name_or_none(name);
    Ok(Cost::Free)
}

pub fn name_monster(world: &mut World, at: Pos, name: &str) -> Outcome {
    let shown = world.level.monster_at(at).filter(|monster| sight::is_shown(world, monster));
    let id = shown.ok_or(Refusal::NoTarget)?.id;
    let number =
        name_or_none(name).map(|name| world.lore.number_name(&name).ok_or(Refusal::CannotName));
    world[id].name = number.transpose()?;
    Ok(Cost::Free)
}

pub fn nickname(world: &mut World, class: ItemClass, appearance: &str, name: &str) -> Outcome {
    let (kinds, last_used) = (world.lore.kinds.iter_mut(), world.lore.last_used);
    let mut alike: Vec<_> =
        kinds.filter(|l| l.kind.class() == class && l.appearance.words() == appearance).collect();
    // A fixed look says nothing of which kind is meant, unless one was just used.
    if matches!(class, ItemClass::Misc | ItemClass::Artifact) {
        alike.retain(|lore| Some(lore.kind) == last_used);
    }
    let lore = alike.into_iter().next();
    lore.map_or(Err(Refusal::CannotName), |lore| rename(lore, name)).map_err(ignored)?;
    Ok(Cost::Nothing)
}

/// Lets the interface ask for a nickname, if an item just used is still a mystery.
pub fn invite_nickname(world: &mut World, item: &Item) {
    let seen = world.lore.describe(world.rules, item);
    let nameless = seen.kind.is_none() && seen.called.is_none();
    if nameless && item.class() != ItemClass::Artifact && !world.is_over() {
        world.lore.last_used = Some(item.kind);
        world.tell(Event::UsedUnknown(ItemView { letter: None, slot: None, count: 1, ..seen }));
    }
}
