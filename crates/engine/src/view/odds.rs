//! A fight's chances, from what the hero knows.

use crate::protocol::Slot;
use crate::rules::{Boon, SpeciesId};
use crate::world::{Item, World};

/// The chances in a fight. Unknown enchantments are taken to be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The percentage of the hero's melee swings that hit.
    pub hero_hits: i32,
    /// The percentage of the monster's swings that hit.
    pub monster_hits: i32,
    /// The most that the dice of one attack by the monster can deal.
    pub worst_blow: i32,
}

pub fn against(world: &World, species: SpeciesId) -> Odds {
    let (rules, hero) = (world.rules, &world.hero.body);
    let (species, toughening) =
        (rules.species(species), rules.monsters.toughening(world.level.depth));
    let known_plus = |item: &Item| if item.known.details { item.plus } else { 0 };
    let rings = |boon| hero.pack.granting(rules, boon).map(known_plus);
    let percent = |level: i32, armor: i32, bonus: i32| 5 * (level + armor + bonus).clamp(0, 20);

    let weapon = hero.pack.in_slot(Slot::Hand);
    let rings_help = weapon.is_some() || rules.combat.rings_help_unarmed;
    let bonus = hero.strength.to_hit()
        + weapon.filter(|item| item.known.details).map_or(0, |item| item.hit_plus)
        + if rings_help { rings(Boon::Accuracy).sum() } else { 0 };
    let protection: i32 = rings(Boon::Protection).take(rules.combat.protection_rings).sum();
    let off_guard = if world.hero.off_guard { rules.combat.off_guard_bonus } else { 0 };
    let armor = hero.worn_armor_class(rules) - protection;
    Odds {
        hero_hits: percent(hero.level, species.armor - toughening, bonus),
        monster_hits: percent(species.level + toughening, armor, off_guard),
        worst_blow: species.swings.iter().map(|dice| dice.max()).sum(),
    }
}
