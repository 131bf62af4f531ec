//! The roll to hit, and what a creature's own body adds to its blows.

use super::armor_class;
use crate::prelude::*;

/// What a creature adds to every roll to hit and to the damage of every blow, whatever it wields.
pub fn attack_bonus(world: &World, id: CreatureId) -> (i32, i32) {
    if world.rules.combat.attack_bonus == AttackBonus::ByStrength {
        let strength = world[id].attributes.strength();
        return (strength.to_hit(), strength.damage());
    }
    let (mut to_hit, mut damage) = if world.has_talent(id, Talent::MartialArts) {
        (0, 0)
    } else {
        (world.strength_to_hit(id) + world.dexterity_to_hit(id), world.strength_damage(id))
    };
    if id == HERO {
        let hero = &world.hero;
        to_hit += 1 - hero.progress.strain - 2 * i32::from(hero.is(Condition::Sickened));
        damage -= i32::from(hero.hunger >= Hunger::Weak) + i32::from(hero.hunger == Hunger::Faint);
    }
    (to_hit, damage)
}

/// The roll of a twenty-sided die, bonuses included, that hits an armor class. A monster that has
/// no id yet is `None`.
pub fn roll_needed(
    world: &World,
    attacker: Option<CreatureId>,
    level: i32,
    armor_class: i32,
) -> i32 {
    if world.rules.combat.to_hit == ToHit::LevelPlusArmor {
        return 21 - level - armor_class;
    }
    let against_bare = match world.class() {
        Some(class) if attacker == Some(HERO) => {
            class.skill.base - 2 * ((level.min(class.skill.top) - 1) / class.skill.span)
        }
        _ => 7 - level.min(30) / 2,
    };
    match against_bare + 10 - armor_class {
        21..=25 => 20,
        needed => needed,
    }
}

pub fn swing_lands(
    world: &mut World,
    attacker: CreatureId,
    defender: CreatureId,
    bonus: i32,
) -> bool {
    let needed =
        roll_needed(world, Some(attacker), world[attacker].level, armor_class(world, defender));
    let luck = if attacker == HERO { super::luck::luck_to_hit(world) } else { 0 };
    world.rng.between(1, 20) + bonus + luck >= needed
}
