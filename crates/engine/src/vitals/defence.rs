//! Armor class, rust and saving throws.

use super::luck::luck_bonus;
use crate::prelude::*;

fn protection(world: &World, id: CreatureId) -> i32 {
    if id != HERO {
        return 0;
    }
    let rings = world[id].pack.granting(world.rules, ItemProperty::Protection);
    rings.take(world.rules.combat.protection_rings).map(|ring| ring.plus).sum()
}

pub fn armor_class(world: &World, id: CreatureId) -> i32 {
    let creature = &world[id];
    let worn = creature.worn_armor_class(world.rules);
    if world.rules.combat.armor == ArmorRule::SuitAndRings {
        return worn - protection(world, id);
    }
    // A suit's class is reckoned for a wearer of class 10.
    let natural =
        if creature.pack.in_slot(Slot::Body).is_some() { creature.armor_class - 10 } else { 0 };
    let dodging =
        if world.has_talent(id, Talent::MartialArts) { 2 * creature.level / 3 } else { 0 };
    let magic = protection(world, id)
        + if id == HERO { creature.pack.bonus(world.rules, ItemProperty::Armoring) } else { 0 };
    let agility = armor_by_dexterity(world.score(id, Attribute::Dexterity));
    (worn + natural - magic - dodging).min(worn.max(10)) - agility
}

/// Makes a saving throw. A negative modifier makes it harder.
pub fn saves(world: &mut World, id: CreatureId, save: Save, modifier: i32) -> bool {
    let rules = world.rules;
    let creature = &world[id];
    let table = match world.class() {
        Some(class) if id == HERO => &class.saves,
        _ => &rules.combat.saves,
    };
    let unhelped = table.needed(save, creature.level) - modifier;
    let luck = if id == HERO { luck_bonus(world) } else { 0 };
    let needed = match rules.combat.save_bonus {
        SaveBonus::LuckAndRings if save != Save::Poison => unhelped - luck - protection(world, id),
        SaveBonus::LuckAndRings | SaveBonus::Luck => unhelped - luck,
        SaveBonus::RingsAndConstitution => {
            let hardiness = (world.score(id, Attribute::Constitution) - 17).max(0) / 2;
            let help =
                protection(world, id).min(4) + if save == Save::Poison { hardiness } else { 0 };
            let easiest = if creature.has(Trait::Unique) { i32::MIN } else { 2 };
            (unhelped - help).clamp(easiest, 20)
        }
    };
    world.rng.between(1, 20) >= needed
}

pub fn saves_against_poison(world: &mut World, id: CreatureId) -> bool {
    saves(world, id, Save::Poison, 0)
}

pub fn saves_against_magic(world: &mut World, id: CreatureId) -> bool {
    saves(world, id, Save::Magic, 0)
}

/// Whether an element, or magic of the same effect, leaves a creature unharmed.
pub fn resists(world: &World, id: CreatureId, element: Element) -> bool {
    let creature = &world[id];
    let wears = |property| id == HERO && world.hero.has(property);
    creature.resists.contains(element)
        || match element {
            Element::Fire => {
                creature.is(Condition::FireResistant) || wears(ItemProperty::FireResistance)
            }
            Element::Cold => {
                creature.has(Trait::Undead)
                    || creature.is(Condition::ColdResistant)
                    || wears(ItemProperty::ColdResistance)
            }
            Element::Lightning => creature.is(Condition::ShockResistant),
            Element::Acid | Element::NerveGas => false,
            Element::Chlorine => wears(ItemProperty::Adaptation),
            Element::SleepGas => creature.has(Trait::Undead) || wears(ItemProperty::Alertness),
            Element::SlowGas => {
                wears(ItemProperty::FreeAction) || world.has_talent(id, Talent::MartialArts)
            }
            Element::ConfusionGas => creature.is(Condition::ClearHeaded),
            Element::FearGas => wears(ItemProperty::Heroism),
        }
}

/// Takes a point from the hero's suit, if it is of this material. With `quiet`, corrosion that does
/// no harm goes unreported.
pub fn corrode_armor(world: &mut World, material: Material, quiet: bool) {
    let worst = world.rules.combat.worst_rusted + world.hero.body.armor_class - 10;
    let maintained = world.hero.has(ItemProperty::MaintainArmor);
    let Some(suit) = world.hero.body.pack.in_slot_mut(Slot::Body) else { return };
    let kind = world.rules.kind(suit.kind);
    let yields = match material {
        Material::Metal => !kind.armor.rustless && !kind.armor.soft,
        Material::Soft => kind.armor.soft,
        Material::Any => true,
    };
    if !yields || kind.armor.armor_class - suit.plus >= worst {
        return;
    }
    if !(suit.rustproof || maintained) {
        suit.plus -= 1;
        world.feel(Sensation::ArmorRusts);
    } else if !quiet {
        world.feel(Sensation::RustResisted);
    }
}
