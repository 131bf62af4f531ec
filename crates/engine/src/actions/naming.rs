//! The player's own names for things.

use super::outcome::{Cost, Preparation, Refused, at_once, carried, ignored, minor_cost};
use crate::prelude::*;
use crate::sight;

/// It costs the same if it is refused.
fn name_kind(world: &World, kind: KindId, name: &str, cost: Cost) -> Preparation {
    match world.lore.of(kind) {
        None => return Err(Refused { why: Refusal::CannotName, cost }),
        Some(lore) if lore.known => return Err(Refused { why: Refusal::AlreadyKnown, cost }),
        Some(_) => {}
    }
    let name = name_or_none(name);
    at_once(move |world| {
        world.lore.kinds.notes_mut(kind).ok_or(Refusal::CannotName)?.nickname = name;
        Ok(cost)
    })
}

pub fn call(world: &World, letter: char, name: &str) -> Preparation {
    let kind = carried(world, letter)?.kind;
    let takes_label = matches!(kind.class(), ItemClass::Weapon | ItemClass::Armor)
        && world.rules.hero.extras.contains(Extra::Label);
    if takes_label && world.lore.of(kind).is_none() {
        return label(world, letter, name, minor_cost(world));
    }
    name_kind(world, kind, name, minor_cost(world))
}

pub fn label(world: &World, letter: char, name: &str, cost: Cost) -> Preparation {
    carried(world, letter)?;
    let name = name_or_none(name);
    at_once(move |world| {
        world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?.known.label = name;
        Ok(cost)
    })
}

pub fn name_monster(world: &World, at: Pos, name: &str) -> Preparation {
    let shown = world.level.monster_at(at).filter(|monster| sight::is_shown(world, monster));
    let id = shown.ok_or(Refusal::NoTarget)?.id;
    let name = name_or_none(name);
    at_once(move |world| {
        let number = name.map(|name| world.lore.number_name(&name).ok_or(Refusal::CannotName));
        world[id].name = number.transpose()?;
        Ok(Cost::Free)
    })
}

pub fn nickname(world: &World, class: ItemClass, appearance: &str, name: &str) -> Preparation {
    // A fixed look says nothing of which kind is meant, unless one was just used.
    let fixed_look = matches!(class, ItemClass::Misc | ItemClass::Artifact);
    let meant = world.lore.kinds.of_class(class).find(|lore| {
        lore.appearance.words() == appearance
            && (!fixed_look || Some(lore.kind) == world.lore.last_used)
    });
    name_kind(world, meant.ok_or(ignored(Refusal::CannotName))?.kind, name, Cost::Nothing)
}

/// Lets the interface ask for a nickname, if an item just used is still a mystery.
pub fn invite_nickname(world: &mut World, item: &Item) {
    let seen = world.recognize(item);
    let nameless = seen.kind.is_none() && seen.called.is_none();
    if nameless && item.class() != ItemClass::Artifact && !world.is_over() {
        world.lore.last_used = Some(item.kind);
        world.tell(Event::UsedUnknown(ItemView { letter: None, slot: None, count: 1, ..seen }));
    }
}
