//! Armour class, rust and saving throws.

use crate::protocol::Slot;
use crate::rules::{Boon, Sensation};
use crate::world::{CreatureId, World};

/// Armour this poor has nothing left to rust.
const WORST_RUSTED: i32 = 9;

fn protection(world: &World, id: CreatureId) -> i32 {
    let rings = world[id].pack.granting(world.rules, Boon::Protection);
    rings.take(world.rules.combat.protection_rings).map(|ring| ring.plus).sum()
}

pub fn armor_class(world: &World, id: CreatureId) -> i32 {
    world[id].worn_armor_class(world.rules) - protection(world, id)
}

fn saves(world: &mut World, id: CreatureId, needed: i32) -> bool {
    world.rng.between(1, 20) >= needed - world[id].level / 2
}

pub fn saves_against_poison(world: &mut World, id: CreatureId) -> bool {
    saves(world, id, 14)
}

pub fn saves_against_magic(world: &mut World, id: CreatureId) -> bool {
    let help = if world.rules.combat.protection_helps_saves { protection(world, id) } else { 0 };
    saves(world, id, 17 - help)
}

/// Rusts the hero's armour. With `quiet`, rust that does no harm goes unreported.
pub fn rust_armor(world: &mut World, quiet: bool) {
    let maintained = world.hero.has(Boon::MaintainArmor);
    let Some(suit) = world.hero.body.pack.in_slot_mut(Slot::Body) else { return };
    let kind = world.rules.kind(suit.kind);
    if kind.rustless || kind.armor - suit.plus >= WORST_RUSTED {
        return;
    }
    if !(suit.rustproof || maintained) {
        suit.plus -= 1;
        world.feel(Sensation::ArmorRusts);
    } else if !quiet {
        world.feel(Sensation::RustResisted);
    }
}
