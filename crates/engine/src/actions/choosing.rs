//! Which items will do for a command or a question, and a confused hero's choice among them.

use crate::effects;
use crate::prelude::*;

/// Whether an item is of a class, or takes that class's command.
pub fn serves_as(world: &World, item: &Item, class: ItemClass) -> bool {
    item.class() == class || world.kind_of(item).magic.serves_as == Some(class)
}

/// Refuses what the hero's class may not use.
pub fn check_class(world: &World, item: &Item) -> Result<(), Refusal> {
    let needs = world.kind_of(item).needs;
    let allowed = needs.iter().any(|talent| world.has_talent(HERO, talent));
    match needs.iter().next() {
        Some(talent) if !allowed => Err(Refusal::Lacks(talent)),
        _ => Ok(()),
    }
}

/// Whether an item will do for a verb. For most verbs any will.
pub fn suits(world: &World, verb: Verb, item: &Item) -> bool {
    let kind = world.kind_of(item);
    let class = item.class();
    let worn = item.slot.is_some_and(|slot| slot != Slot::Hand);
    match verb {
        Verb::Quaff => serves_as(world, item, ItemClass::Potion),
        Verb::Read => serves_as(world, item, ItemClass::Scroll),
        Verb::Zap => serves_as(world, item, ItemClass::Stick),
        Verb::Eat => class == ItemClass::Food,
        // Or else the list would tell one unknown potion from the others.
        Verb::Use if class == ItemClass::Potion => {
            kind.magic.if_used.is_some()
                && world.lore.knows(item.kind)
                && check_class(world, item).is_ok()
        }
        Verb::Use => kind.magic.if_used.is_some(),
        Verb::Wield if class == ItemClass::Artifact => kind.weapon.melee.is_some(),
        Verb::Wield => world.rules.items.wieldable.contains(class),
        Verb::Wear => {
            let wearable = matches!(class, ItemClass::Armor | ItemClass::Ring);
            !worn && (wearable || kind.worn.worn_on.is_some())
        }
        Verb::Remove => worn || item.slot.is_some() && world.rules.items.remove_unwields,
        Verb::Dip => !worn,
        Verb::Apply => kind.tool.is_some(),
        _ => true,
    }
}

/// Whether an item may be named in answer to the open question.
pub fn answers_question(world: &World, item: &Item) -> bool {
    match world.hero.pending.map(|pending| pending.question()) {
        Some(Question::Item(purpose)) => effects::accepts(purpose, item),
        Some(Question::Container(class)) => item.class() == class,
        _ => false,
    }
}

/// A confused hero's hand may close on any other item that would have done.
pub fn fumble_item_choice(world: &mut World, command: &mut Command) {
    if let Command::Confirm(confirmed) = command {
        return fumble_item_choice(world, confirmed);
    }
    let Some(wrong_choice) = world.rules.items.wrong_choice else { return };
    if !world.hero.is(Condition::Confused) {
        return;
    }
    let (chosen, verb) = match (command.parts(), command) {
        (_, Command::Answer(letter)) => (letter.as_mut(), None),
        (Some((verb, _)), command) if world.hero.pending.is_none() => {
            (command.item_mut(), Some(verb))
        }
        _ => return,
    };
    let eligible = |item: &&Item| match verb {
        Some(verb) => suits(world, verb, item),
        None => answers_question(world, item),
    };
    let pack = world.hero.body.pack.iter();
    let letters: Vec<char> = pack.filter(eligible).filter_map(|item| item.letter).collect();
    let Some(chosen) = chosen else { return };
    if letters.len() > 1 && letters.contains(chosen) && world.rng.chance(wrong_choice) {
        *chosen = world.rng.pick(&letters).unwrap_or(*chosen);
    }
}
