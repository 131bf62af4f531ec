//! The hero's own magic, and what he learns of an item by it.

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
    if invoke(world, effects, Some(item), aim) && reveal == Reveal::IfEvident {
        world.lore.learn(item.kind);
    }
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
