//! Items that are all that the hero knows them to be, and otherwise as chance has it.

use super::kinds;
use crate::generate::{self, Spawner};
use crate::prelude::*;
use crate::view::{KnownItem, View};

/// After so many draws that do not fit, any item that does is looked for.
const DRAWS: u32 = 24;
/// How far that search takes a plus, and charges.
const MOST_PLUS: i32 = 24;
const MOST_CHARGES: i32 = 120;

/// An item that he has examined.
pub fn like(world: &mut World, view: View<'_>, known: &KnownItem) -> Item {
    let mut item = match &known.truth {
        Some(truth) => Item { serial: world.dungeon.next_serial(), ..truth.clone() },
        None => {
            let kind = kinds::kind_of(world, view, known);
            draw(world, known, kind)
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

pub fn could_be(world: &World, known: &KnownItem, kind: KindId) -> bool {
    search(world, known, Item::new(kind, 0)).is_some()
}

fn draw(world: &mut World, known: &KnownItem, kind: KindId) -> Item {
    let mut item = Item::new(kind, 0);
    for _ in 0..DRAWS {
        item = Spawner::of(world).found(kind);
        let drawn = (item.plus, item.hit_plus);
        conform(world, &mut item, known);
        // The curse that was drawn went with the plus that was.
        if drawn != (item.plus, item.hit_plus) && known.seen.quality.is_none() {
            let is_bad = item.plus.min(item.hit_plus) < 0 && !world.rng.one_in(4);
            item.cursed = is_bad || known.seen.known_cursed;
        }
        if fits(world, known, &item) {
            return item;
        }
    }
    search(world, known, item.clone()).unwrap_or(item)
}

fn conform(world: &World, item: &mut Item, known: &KnownItem) {
    item.conform_to(&known.seen);
    item.known = known.notes.clone();
    item.handled = known.handled;
    item.slights = known.slights;
    item.slot = known.seen.slot;
    item.plus = known.tells.plus.unwrap_or(item.plus);
    // They count toward its price.
    item.contents.resize_with(known.contents.len(), Item::default);
    if let Some(Details::Filled(appearance, _)) = known.seen.details {
        let mut potions = world.lore.kinds.iter().filter(|it| it.kind.class() == ItemClass::Potion);
        let potion = potions.find(|lore| lore.appearance == appearance);
        item.payload = potion.map(|lore| ItemPayload::Potion(lore.kind));
        item.charges = item.charges.max(1);
    }
}

fn fits(world: &World, known: &KnownItem, item: &Item) -> bool {
    let is_named_alike = || {
        let seen = world.recognize(item);
        item.is_corpse() || (seen.details, seen.quality) == (known.seen.details, known.seen.quality)
    };
    known.tells.fit(world, item) && (!known.notes.details || is_named_alike())
}

/// The plainest item like this one that fits, however unlikely.
fn search(world: &World, known: &KnownItem, mut item: Item) -> Option<Item> {
    let kind = world.kind_of(&item);
    let has_plus =
        kind.quality.graded || matches!(item.class(), ItemClass::Weapon | ItemClass::Armor);
    let figures = match (known.notes.details, has_plus, kind.is_charged()) {
        (false, true, _) => 2 * MOST_PLUS,
        (false, false, true) => MOST_CHARGES,
        _ => 0,
    };
    for figure in 0..=figures {
        for (cursed, blessed) in [(false, false), (true, false), (false, true), (true, true)] {
            item.cursed = cursed;
            item.blessed = blessed;
            if has_plus {
                item.damage_plus = 0;
                item.set_enchantment(if figure % 2 == 1 { (figure + 1) / 2 } else { -figure / 2 });
            } else if figures > 0 {
                item.charges = figure;
            }
            conform(world, &mut item, known);
            if fits(world, known, &item) {
                return Some(item);
            }
        }
    }
    None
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
