//! Pluses, curses and charges that fit all that an item has given away.

use crate::generate::Spawner;
use crate::prelude::*;
use crate::view::KnownItem;

/// After so many draws that do not fit, any item that does is looked for.
const DRAWS: u32 = 24;
/// How far that search takes a plus, and charges.
const MOST_PLUS: i32 = 24;
const MOST_CHARGES: i32 = 120;

pub fn could_be(world: &World, known: &KnownItem, kind: KindId) -> bool {
    search(world, known, Item::new(kind, 0)).is_some()
}

/// An item of this kind, as it would be found if that can be made to fit.
pub fn draw(world: &mut World, known: &KnownItem, kind: KindId) -> Item {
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
        let mut potions = world.lore.kinds.of_class(ItemClass::Potion);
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
