//! What monsters do on being struck.

use super::influence::conjure;
use crate::prelude::*;
use crate::{sight, vitals};

/// This much intelligence sees through displacement.
pub const UNDECEIVED: i32 = 22;

/// Whether a monster evades the hero's attack altogether, by displacement or by blinking.
pub fn dodges(world: &mut World, id: CreatureId, means: &Means) -> bool {
    if world[id].pack.grants(ItemProperty::Displacement)
        && *means != Means::MagicMissile
        && world.score(HERO, Attribute::Intelligence) < UNDECEIVED
        && !std::mem::replace(&mut world[id].tactics.has_deceived, true)
    {
        return true;
    }
    let monster = &world[id];
    if !monster.has(Trait::Blinks)
        || monster.is_helpless()
        || monster.is_fleeing()
        || world.rng.one_in(2)
    {
        return false;
    }
    let cells: Vec<Pos> =
        world.hero_at().neighbours().filter(|&at| world.suits(at, Level::VACANT)).collect();
    if let Some(to) = world.rng.pick(&cells) {
        sight::show(world, id, MonsterAction::Blinks);
        world.level.move_monster(id, to);
    }
    true
}

/// What a monster does when so many swings have hit it, before it takes their damage. Tells whether
/// it is still there.
pub fn react(
    world: &mut World,
    id: CreatureId,
    attacker: CreatureId,
    swings: i32,
    by_hand_with_metal: bool,
) -> bool {
    if by_hand_with_metal && world[id].has(Trait::CorrodesWeapons) {
        corrode_weapon(world, id);
    }
    if world[id].has(Trait::SplitsWhenStruck) {
        for _ in 0..swings {
            split(world, id);
        }
    }
    use_powers(world, id, attacker, Trigger::Struck);
    world.is_present(id)
}

/// Applies each of a monster's powers that has this trigger.
pub fn use_powers(world: &mut World, id: CreatureId, target: CreatureId, trigger: Trigger) {
    for (place, power) in world[id].powers(world.rules) {
        if power.trigger == trigger && (target == HERO || power.on_monsters) {
            world.apply(power.effects, &mut Cast { power: Some(place), ..Cast::new(id, target) });
        }
    }
}

pub fn split(world: &mut World, id: CreatureId) {
    if world[id].species.and_then(|species| conjure(world, species, world[id].at)).is_some() {
        sight::show(world, id, MonsterAction::Splits);
    }
}

fn corrode_weapon(world: &mut World, id: CreatureId) {
    let weapon = world.hero.body.pack.in_slot_mut(Slot::Hand);
    let Some(weapon) = weapon.filter(|item| item.class() == ItemClass::Weapon && !item.rustproof)
    else {
        return;
    };
    let enchanted = weapon.hit_plus > 0 || weapon.damage_plus > 0;
    if enchanted && world.rng.between(1, 20) >= 10 + weapon.hit_plus + weapon.damage_plus {
        return;
    }
    let plus = if world.rng.one_in(2) { &mut weapon.hit_plus } else { &mut weapon.damage_plus };
    *plus -= 1;
    sight::announce(world, id, MonsterAction::CorrodesWeapon);
}

/// Spoils a summoning or a spell in progress. Only the hero makes a monster warier of trying again.
pub fn spoil_casting(world: &mut World, id: CreatureId, by_hero: bool) {
    let Some(Plan::Power { place, .. }) = world[id].tactics.plan else { return };
    let power = world.species_of(id).and_then(|species| species.powers.get(usize::from(place)));
    match power.and_then(|power| power.ranged()).map(|ranged| ranged.spoilt_by) {
        Some(SpoiltBy::Anyone) => {}
        Some(SpoiltBy::Hero) if by_hero => {}
        _ => return,
    }
    world[id].tactics.plan = None;
    sight::show(world, id, MonsterAction::Spoilt);
    vitals::pause(world, id, 1);
    if by_hero {
        world[id].tactics.summon_less();
        world[id].tactics.casting /= 2;
    }
}
