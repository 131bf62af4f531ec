//! Magic that works on what the hero wears and wields.

use crate::protocol::{Event, Slot};
use crate::rules::{ItemClass, Sensation};
use crate::world::World;

pub fn enchant_armor(world: &mut World, glow: Sensation) {
    if let Some(suit) = world.hero.body.pack.in_slot_mut(Slot::Body) {
        suit.plus += 1;
        suit.lift_curse();
        world.feel(glow);
    }
}

pub fn protect_armor(world: &mut World) {
    let Some(suit) = world.hero.body.pack.in_slot_mut(Slot::Body) else {
        return world.feel(Sensation::Loss);
    };
    suit.rustproof = true;
    world.feel(Sensation::ArmorProtected);
}

pub fn enchant_weapon(world: &mut World, anything: bool, to_hit_percent: i32) {
    let held = world.hero.body.pack.in_slot_mut(Slot::Hand);
    let Some(weapon) = held.filter(|item| anything || item.class() == ItemClass::Weapon) else {
        return world.feel(Sensation::Loss);
    };
    weapon.lift_curse();
    if world.rng.percent(to_hit_percent) {
        weapon.hit_plus += 1;
    } else {
        weapon.damage_plus += 1;
    }
    let seen = world.lore.describe(world.rules, weapon);
    world.tell(Event::WeaponEnchanted(seen));
}

pub fn remove_curses(world: &mut World) {
    for item in world.hero.body.pack.items_mut() {
        if item.slot.is_some() || matches!(item.class(), ItemClass::Tool | ItemClass::Gem) {
            item.lift_curse();
        }
    }
    world.feel(Sensation::WatchedOver);
}
