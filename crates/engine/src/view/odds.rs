//! A fight's chances, from what the hero knows.

use crate::prelude::*;
use crate::{combat, vitals};

/// The chances in a fight. Unknown enchantments are taken to be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The percentage of the hero's melee swings that hit.
    pub hero_hits: i32,
    /// The percentage of the monster's swings that hit.
    pub monster_hits: i32,
    /// The most that the dice of one attack by the monster can deal.
    pub worst_blow: i32,
}

pub fn against(world: &World, species: SpeciesId) -> Odds {
    let rules = world.rules;
    let hero = &world.hero.body;
    let depth = world.danger();
    let species = rules.species(species);
    let rings = |property| {
        hero.pack
            .granting(rules, property)
            .map(|ring| if ring.known.details { ring.plus } else { 0 })
    };
    let percent = |attacker, level, armor, bonus: i32| {
        5 * (21 + bonus - vitals::roll_needed(world, attacker, level, armor)).clamp(0, 20)
    };

    let weapon = hero.pack.in_slot(Slot::Hand);
    let rings_help = weapon.is_some() || rules.combat.rings_help_unarmed;
    let bonus = vitals::attack_bonus(world, HERO).0
        + weapon.filter(|item| item.known.details).map_or(0, |item| item.hit_plus)
        + if rings_help { rings(ItemProperty::Accuracy).sum() } else { 0 };
    let armor = if rules.combat.armor == ArmorRule::ByAttributes {
        vitals::armor_class(world, HERO)
    } else {
        hero.worn_armor_class(rules)
            - rings(ItemProperty::Protection).take(rules.combat.protection_rings).sum::<i32>()
    };
    let off_guard = if world.hero.off_guard { rules.combat.off_guard_bonus } else { 0 };
    let level = species.level + rules.monsters.toughening(depth);
    let strength = species.strength.into();
    let dexterity = species.dexterity.into();
    let aim = match rules.combat.attack_bonus {
        AttackBonus::ByAttributes => to_hit_by_strength(strength) + to_hit_by_dexterity(dexterity),
        AttackBonus::ByStrength => 0,
    };
    let agility = match rules.combat.armor {
        ArmorRule::ByAttributes => armor_by_dexterity(dexterity),
        ArmorRule::SuitAndRings => 0,
    };
    let ignores_metal = species.traits.contains(Trait::IgnoresMetal);
    let bypassed = if ignores_metal { combat::metal_armor(world, HERO) } else { 0 };
    Odds {
        hero_hits: percent(
            Some(HERO),
            hero.level,
            rules.monsters.armor_at(species, depth) - agility,
            bonus,
        ),
        monster_hits: percent(None, level, armor, off_guard + aim + bypassed),
        worst_blow: species.swings.iter().map(|dice| dice.max()).sum(),
    }
}
