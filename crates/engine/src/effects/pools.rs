//! What a fresh pool does to an item that is dipped in it.

use super::alteration::replace;
use crate::prelude::*;

const GOOD_PERCENT: i32 = 50;

pub fn dip(world: &mut World, letter: char) {
    let Some(mut item) = world.hero.body.pack.get(letter).cloned() else { return };
    let kind = world.kind_of(&item);
    let class = item.class();
    let bad_percent = match class {
        ItemClass::Weapon => Some(20),
        ItemClass::Armor => Some(25),
        ItemClass::Stick => Some(15),
        _ => (class == ItemClass::Ring || kind.quality.graded).then_some(30),
    };
    let roll = world.rng.below(100);
    let changes = bad_percent.is_some_and(|bad| roll < GOOD_PERCENT + bad);
    let shown = if changes && roll < GOOD_PERCENT {
        better(&mut world.rng, &mut item)
    } else if changes {
        worsen(&mut world.rng, &mut item)
    } else if kind.uses.soluble {
        item.charges = 0;
        Alteration::WashedOut
    } else {
        Alteration::Unaffected
    };
    item.known.details = true;
    if changes || !matches!(class, ItemClass::Stick | ItemClass::Artifact) {
        world.lore.learn(item.kind);
    }
    let silent = class == ItemClass::Ring || kind.quality.graded;
    replace(world, letter, item, if silent { Alteration::Soaked } else { shown });
}

fn better(rng: &mut Rng, item: &mut Item) -> Alteration {
    match (item.class(), item.cursed) {
        (ItemClass::Weapon, cursed) => {
            for plus in [&mut item.hit_plus, &mut item.damage_plus] {
                *plus = if cursed { rng.below(2) } else { *plus + 1 };
            }
        }
        (ItemClass::Stick, _) => item.charges += rng.between(1, 8),
        (ItemClass::Armor, true) => item.plus = rng.below(3),
        (_, true) => item.plus = rng.between(1, 2),
        (_, false) => item.plus += rng.between(1, 2),
    }
    item.lift_curse();
    Alteration::Bettered
}

fn worsen(rng: &mut Rng, item: &mut Item) -> Alteration {
    match (item.class(), item.cursed) {
        (ItemClass::Weapon, cursed) => {
            for plus in [&mut item.hit_plus, &mut item.damage_plus] {
                *plus = if cursed { *plus - 1 } else { -rng.between(1, 2) };
            }
        }
        (ItemClass::Stick, _) => item.charges = (item.charges - rng.between(1, 8)).max(0),
        (ItemClass::Armor, false) => item.plus = -rng.below(3),
        (_, false) => item.plus = -rng.between(1, 2),
        (_, true) => item.plus -= rng.between(1, 2),
    }
    // Only a stick's blessing can save it from the curse.
    item.blessed &= item.class() == ItemClass::Stick;
    item.blight();
    Alteration::Worsened
}
