//! Items that are all that the hero knows them to be, and otherwise as chance has it.

use super::{figures, kinds};
use crate::generate::{self, Spawner};
use crate::prelude::*;
use crate::view::{KnownItem, View};

/// An item that he has examined.
pub fn like(world: &mut World, view: View<'_>, known: &KnownItem) -> Item {
    let mut item = match &known.truth {
        Some(truth) => Item { serial: world.dungeon.next_serial(), ..truth.clone() },
        None => {
            let kind = kinds::kind_of(world, view, known);
            figures::draw(world, known, kind)
        }
    };
    item.contents = known.contents.iter().map(|inner| like(world, view, inner)).collect();
    if let Some(bundle) = known.bundle.and_then(|letter| world.hero.body.pack.get(letter)) {
        item.serial = bundle.serial;
    }
    set_delay(world, &mut item, known.seen.details);
    generate::rearm(world.rules, &world.lore, &mut item);
    item
}

/// Adds examined items to a pack, under their own letters.
pub fn fill_pack(world: &mut World, view: View<'_>, id: CreatureId, items: &[KnownItem]) {
    let rules = world.rules;
    world[id].pack = Pack::default();
    for known in items {
        let item = like(world, view, known);
        let entry = world[id].pack.push(rules, item);
        entry.letter = known.seen.letter;
        entry.slot = known.seen.slot;
    }
    world[id].pack.take_stock(rules);
}

/// An item of which he knows only the class.
pub fn of_class(world: &mut World, class: ItemClass) -> Item {
    let coins = generate::gold_roll(&mut world.rng, world.level.depth);
    let mut spawner = Spawner::of(world);
    if class == ItemClass::Gold { spawner.gold(coins) } else { spawner.random_of(class) }
}

/// The corpse of any monster of this depth, if the rules have corpses.
pub fn any_corpse(world: &mut World) -> Option<Item> {
    let (danger, round) = (world.danger(), world.round);
    let species = Spawner::of(world).draw_species(danger, generate::Birth::Placed);
    let mut corpse = Spawner::of(world).corpse(species, round)?;
    corpse.due = corpse.due.map(|due| due - world.rng.index(CORPSE_ROUNDS as usize) as u64);
    Some(corpse)
}

/// Says when a corpse rots away, or a spent item is renewed.
fn set_delay(world: &mut World, item: &mut Item, details: Option<Details>) {
    let round = world.round;
    if let Some(Details::Corpse(_, tainted)) = details {
        if world.corpse_of(item).is_some_and(|species| !species.corpse.keeps) {
            let stale = (CORPSE_ROUNDS - FRESH_ROUNDS) as i32;
            let (least, most) =
                if tainted { (1, stale) } else { (stale + 1, CORPSE_ROUNDS as i32) };
            item.due = Some(round + world.rng.between(least, most) as u64);
        }
    } else if let Some((rounds, Due::Renewal)) = world.kind_of(item).magic.delay
        && item.charges == 0
    {
        let whole = world.rng.roll(rounds);
        item.due = Some(round + world.rng.between(1, whole) as u64);
    }
}
