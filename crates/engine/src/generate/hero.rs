use super::Spawner;
use crate::prelude::*;

/// Rolls what varies in a new hero and his quest, and gives him his kit.
pub fn starting_hero(world: &mut World) {
    let rules = world.rules;
    let rng = &mut Rng::new(world.seed, Stream::Hero);
    world.hero.food = rng.amount(rules.hunger.start);
    if let StrengthScale::Exceptional { at_birth } = rules.hero.strength_scale
        && rng.chance(at_birth)
    {
        let strength = Strength { points: 18, percentile: rng.between(1, 100) as u8 };
        world.hero.body.attributes.set_strength(strength);
        world.hero.best.set_strength(strength);
    }
    if let Stocking::ByDanger { bottom, .. } = rules.levels.stocking {
        world.dungeon.bottom = Some(rng.amount(bottom));
        world.dungeon.quest =
            rng.choose(rules.items.all(ItemClass::Artifact)).map(|(kind, _)| kind);
    }
    let pack = &mut world.hero.body.pack;
    for entry in rules.hero.kit {
        let (item, slot) =
            kit_item(&mut Spawner::new(rules, &world.lore, &mut world.dungeon, rng), entry);
        world.lore.learn(item.kind);
        if let Some(letter) = pack.push(rules, item).letter {
            pack.set_slot(rules, letter, slot);
        }
    }
}

/// An item of a kit, and where it is to be used.
///
/// # Panics
/// If the rule set's kit names a kind that its tables lack.
pub fn kit_item(spawner: &mut Spawner, entry: &KitItem) -> (Item, Option<Slot>) {
    let kind = spawner.rules.items.named(entry.class, entry.kind);
    let mut item = spawner.plain_item(kind.expect("a kit names only kinds that the rules have"));
    item.count = spawner.rng.amount(entry.count);
    item.set_enchantment(entry.plus);
    item.damage_plus = entry.damage_plus;
    item.handled = true;
    item.known.details = true;
    let slot = if entry.class == ItemClass::Armor { Slot::Body } else { Slot::Hand };
    (item, entry.in_use.then_some(slot))
}
