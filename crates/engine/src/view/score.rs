//! The score, and the winner's sale.

use crate::protocol::{Ending, Fate};
use crate::rules::{ItemClass, Pricing};
use crate::world::{Item, World};

pub fn ending(world: &World) -> Option<Ending> {
    let fate = world.fate?;
    let gold = i64::from(world.hero.gold);
    let sale = || world.hero.body.pack.items().iter().map(|item| price(world, item)).sum::<i64>();
    let (score, depth) = match fate {
        Fate::Died(_) => (gold - gold / 10, world.level.depth),
        Fate::Quit => (gold, world.level.depth),
        Fate::Won => (gold + sale(), world.dungeon.max_depth),
    };
    Some(Ending { fate, score, depth, with_amulet: world.has_amulet() })
}

pub fn price(world: &World, item: &Item) -> i64 {
    let kind = world.kind_of(item);
    let [worth, count, plus, charges, armor] =
        [kind.worth, item.count, item.plus, item.charges, kind.armor].map(i64::from);
    let pluses = i64::from(item.hit_plus + item.damage_plus);
    let halved_unless = |known: bool, price: i64| if known { price } else { price / 2 };
    match world.rules.items.pricing {
        Pricing::Appraised => match item.class() {
            ItemClass::Weapon => worth * (count + 3 * pluses),
            ItemClass::Armor => worth + 100 * (9 - (armor - plus)) + 10 * plus,
            ItemClass::Ring if kind.graded && plus <= 0 => halved_unless(item.known.details, 10),
            ItemClass::Ring => {
                let stone = world.lore.of(item.kind).map_or(0, |lore| lore.stone_worth);
                halved_unless(item.known.details, worth + i64::from(stone) + 100 * plus)
            }
            ItemClass::Stick => halved_unless(item.known.details, worth + 20 * charges),
            _ => halved_unless(world.lore.knows(item.kind), worth * count),
        }
        .max(0),
        Pricing::Multiplied => match item.class() {
            ItemClass::Weapon => worth * (1 + 10 * pluses) * count,
            ItemClass::Armor => worth * (1 + 10 * plus),
            ItemClass::Ring if kind.graded && plus < 0 => 50,
            ItemClass::Ring if kind.graded => worth + 20 * plus,
            ItemClass::Stick => worth + 20 * charges,
            _ => worth * count,
        },
    }
}
