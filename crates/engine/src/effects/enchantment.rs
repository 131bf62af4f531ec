//! Effects on what the hero wears, wields and carries.

use super::item_use::report;
use crate::prelude::*;
use crate::{sight, vitals};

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

pub fn enchant_weapon(world: &mut World, anything: bool, to_hit: Chance) {
    let held = world.hero.body.pack.in_slot_mut(Slot::Hand);
    let Some(weapon) = held.filter(|item| anything || item.class() == ItemClass::Weapon) else {
        return world.feel(Sensation::Loss);
    };
    weapon.lift_curse();
    if world.rng.chance(to_hit) {
        weapon.hit_plus += 1;
    } else {
        weapon.damage_plus += 1;
    }
    let seen = world.lore.describe(world.rules, weapon);
    world.tell(Event::WeaponEnchanted(seen));
}

pub fn remove_curses(world: &mut World, whole_pack: bool) {
    for item in world.hero.body.pack.items_mut() {
        if whole_pack
            || item.slot.is_some()
            || matches!(item.class(), ItemClass::Tool | ItemClass::Gem)
        {
            item.lift_curse();
        }
    }
    world.feel(Sensation::WatchedOver);
}

pub fn curse_pack(world: &mut World) {
    for item in world.hero.body.pack.items_mut() {
        item.blight();
    }
    world.feel(Sensation::PackCursed);
}

pub fn coat(world: &mut World) {
    let held = world.hero.body.pack.in_slot_mut(Slot::Hand);
    let Some(weapon) = held.filter(|item| item.class() != ItemClass::Artifact) else {
        return world.feel(Sensation::PoisonWasted);
    };
    weapon.poisoned = true;
    if let Some(letter) = weapon.letter {
        report(world, letter, Alteration::Coated);
    }
}

/// Bracers rust too, and crumble when nothing is left of them.
pub fn corrode(world: &mut World, source: CreatureId, material: Material) {
    vitals::corrode_armor(world, material, world.hero.is_fighting(source));
    let Some(bracers) = world.hero.body.pack.in_slot_mut(Slot::Arms) else { return };
    if material != Material::Metal || bracers.plus <= 0 || bracers.rustproof {
        return;
    }
    bracers.plus -= 1;
    let serial = bracers.serial;
    let ruined = bracers.plus == 0;
    let crumbled =
        if ruined { world.hero.body.pack.take_serial(world.rules, serial, 1) } else { None };
    sight::announce(world, source, MonsterAction::CorrodesBracers);
    if let Some(item) = crumbled {
        world.tell(Event::Lost(world.recognize(&item)));
    }
}

pub fn burn_scrolls(world: &mut World, chance: Chance) {
    // From the end, since letters shift.
    let scrolls = world.hero.body.pack.iter().filter(|it| it.class() == ItemClass::Scroll);
    for letter in scrolls.rev().filter_map(|scroll| scroll.letter).collect::<Vec<_>>() {
        if world.rng.chance(chance)
            && let Some(ash) = world.hero.body.pack.take(world.rules, letter, 1)
        {
            world.tell(Event::ItemAltered(world.recognize(&ash), Alteration::Burnt));
        }
    }
}
