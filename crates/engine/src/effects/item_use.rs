//! The hero's own magic, and what he learns of an item by it.

use super::signs::signs_of;
use crate::prelude::*;

/// Works an item's effects, and teaches its kind if they give it away. An effect that needs
/// a direction and is given none goes a random way.
pub fn work(world: &mut World, item: &Item, aim: Option<Direction>) {
    work_as(world, item, item.effects(world.rules), aim);
}

/// The same, for one of the other things that an item does.
pub fn work_as(world: &mut World, item: &Item, effects: &[Effect], aim: Option<Direction>) {
    let reveal = world.kind_of(item).magic.reveal;
    let obvious = match reveal {
        Reveal::Always | Reveal::EvenIfSpent => true,
        Reveal::UnlessCursed => !item.cursed,
        Reveal::IfClearHeaded => !world.hero.is(Condition::Hallucinating),
        Reveal::Never | Reveal::IfEvident => false,
    };
    if obvious {
        world.lore.learn(item.kind);
    }
    let told = world.events.len();
    let in_armor = world.hero.body.pack.in_slot(Slot::Body).is_some();
    if invoke(world, effects, Some(item), aim) && reveal == Reveal::IfEvident {
        world.lore.learn(item.kind);
    }
    if !world.lore.knows(item.kind) && !world.is_over() {
        let sign = first_sign(world, item.class(), told);
        if let Some(clues) = world.clues_mut(item)
            && (sign.is_some() || clues.trial.is_none())
        {
            clues.trial = Some(Trial { sign, in_armor });
        }
    }
}

/// The first event from this one on that some item of a class could have caused. Others may come
/// between, such as the gaze of a monster that the item has brought.
fn first_sign(world: &World, class: ItemClass, from: usize) -> Option<Sign> {
    let kinds = world.rules.items.kinds(class);
    let is_of_class = |sign: &Sign| {
        kinds.iter().any(|kind| signs_of(world.rules, kind, true).possible.contains(sign))
    };
    world.events[from..].iter().filter_map(Sign::of).find(is_of_class)
}

/// Applies effects, which may come from no item, and tells whether any was evident.
pub fn invoke(
    world: &mut World,
    effects: &[Effect],
    item: Option<&Item>,
    aim: Option<Direction>,
) -> bool {
    world.apply(effects, &mut Cast::by_hero(item, aim))
}

/// Tells the hero what has happened to the pack item with this letter.
pub fn report(world: &mut World, letter: char, what: Alteration) {
    let seen = world.hero.body.pack.get(letter).map(|item| world.describe(item));
    world.events.extend(seen.map(|seen| Event::ItemAltered(seen, what)));
}
