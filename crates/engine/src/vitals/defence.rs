//! Armour class, rust and saving throws.

use crate::protocol::Slot;
use crate::rules::{Ability, Attribute, Boon, ItemKind, Save, SaveTable, Sensation, Talent};
use crate::world::{CreatureId, World, armor_by_dexterity};

fn protection(world: &World, id: CreatureId) -> i32 {
    if id != CreatureId::HERO {
        return 0;
    }
    let rings = world[id].pack.granting(world.rules, Boon::Protection);
    rings.take(world.rules.combat.protection_rings).map(|ring| ring.plus).sum()
}

pub fn armor_class(world: &World, id: CreatureId) -> i32 {
    let creature = &world[id];
    let worn = creature.worn_armor_class(world.rules);
    if world.rules.classes.is_none() {
        return worn - protection(world, id);
    }
    // A suit's class is reckoned for a wearer of class 10.
    let natural =
        if creature.pack.in_slot(Slot::Body).is_some() { creature.armor_class - 10 } else { 0 };
    let dodging =
        if world.has_talent(id, Talent::MartialArts) { 2 * creature.level / 3 } else { 0 };
    let magic = protection(world, id)
        + if id == CreatureId::HERO { creature.pack.bonus(world.rules, Boon::Armoring) } else { 0 };
    let agility = armor_by_dexterity(world.score(id, Attribute::Dexterity));
    (worn + natural - magic - dodging).min(worn.max(10)) - agility
}

/// Makes a saving throw. A negative modifier makes it harder.
pub fn saves(world: &mut World, id: CreatureId, save: Save, modifier: i32) -> bool {
    let (rules, creature) = (world.rules, &world[id]);
    let by_level = |table: &SaveTable| {
        table.needs[save as usize] - table.rate.0 * (creature.level - table.lag) / table.rate.1
    };
    let needed = if let Some(classes) = &rules.classes {
        let class = world.class().filter(|_| id == CreatureId::HERO);
        let hardiness = (world.score(id, Attribute::Constitution) - 17).max(0) / 2;
        let help = protection(world, id).min(4) + if save == Save::Poison { hardiness } else { 0 };
        let needed = by_level(class.map_or(&classes.monster_saves, |class| &class.saves));
        let easiest = if creature.has(Ability::Unique) { i32::MIN } else { 2 };
        (needed - help - modifier).clamp(easiest, 20)
    } else {
        let helped = save != Save::Poison && rules.combat.protection_helps_saves;
        let luck = if id == CreatureId::HERO { super::favour(world) } else { 0 };
        by_level(&rules.combat.saves)
            - modifier
            - luck
            - if helped { protection(world, id) } else { 0 }
    };
    world.rng.between(1, 20) >= needed
}

pub fn saves_against_poison(world: &mut World, id: CreatureId) -> bool {
    saves(world, id, Save::Poison, 0)
}

pub fn saves_against_magic(world: &mut World, id: CreatureId) -> bool {
    saves(world, id, Save::Magic, 0)
}

/// Rusts the hero's armour. With `quiet`, rust that does no harm goes unreported.
pub fn rust_armor(world: &mut World, quiet: bool) {
    corrode_armor(world, quiet, |kind| !kind.rustless && !kind.soft);
}

/// Takes a point from the hero's armour, if it is of a kind that `yields`.
pub fn corrode_armor(world: &mut World, quiet: bool, yields: impl Fn(&ItemKind) -> bool) {
    let worst = world.rules.monsters.powers.worst_rusted + world.hero.body.armor_class - 10;
    let maintained = world.hero.has(Boon::MaintainArmor);
    let Some(suit) = world.hero.body.pack.in_slot_mut(Slot::Body) else { return };
    let kind = world.rules.kind(suit.kind);
    if !yields(kind) || kind.armor - suit.plus >= worst {
        return;
    }
    if !(suit.rustproof || maintained) {
        suit.plus -= 1;
        world.feel(Sensation::ArmorRusts);
    } else if !quiet {
        world.feel(Sensation::RustResisted);
    }
}
