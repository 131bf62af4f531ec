//! What monsters do on being struck.

use super::death::harm;
use super::influence::conjure;
use crate::base::{Dice, Pos};
use crate::protocol::{Antic, Means, Slot};
use crate::rules::{Ability, Attribute, Boon, ItemClass, Save};
use crate::world::{CreatureId, HERO, Level, Plan, World};
use crate::{notice, sight, vitals};

const BLAST: Dice = Dice::new(6, 6);
const BLAST_REACH: i32 = 5;
/// This much intelligence sees through displacement.
pub const UNDECEIVED: i32 = 22;

/// Whether a monster evades the hero's attack altogether, by displacement or by blinking.
pub fn dodges(world: &mut World, id: CreatureId, means: &Means) -> bool {
    if world[id].pack.grants(Boon::Displacement)
        && *means != Means::MagicMissile
        && world.score(HERO, Attribute::Intelligence) < UNDECEIVED
        && !std::mem::replace(&mut world[id].tactics.has_deceived, true)
    {
        return true;
    }
    let monster = &world[id];
    if !monster.has(Ability::Blinks)
        || monster.is_helpless()
        || monster.is_fleeing()
        || world.rng.one_in(2)
    {
        return false;
    }
    let cells: Vec<Pos> =
        world.hero_at().neighbours().filter(|&at| world.suits(at, Level::VACANT)).collect();
    if let Some(to) = world.rng.pick(&cells) {
        sight::show(world, id, Antic::Uses(Ability::Blinks));
        world.level.move_monster(id, to);
    }
    true
}

/// What a monster does when so many swings have hit it, before it takes their damage.
pub fn react(world: &mut World, id: CreatureId, swings: i32, by_hand_with_metal: bool) {
    if by_hand_with_metal && world[id].has(Ability::Rusts) {
        corrode_weapon(world, id);
    }
    if world[id].abilities.remove(Ability::Shrieks) {
        sight::announce(world, id, Antic::Uses(Ability::Shrieks));
        notice::rouse_all(world);
    }
    if world[id].has(Ability::SplitsWhenStruck) {
        (0..swings).for_each(|_| split(world, id));
    }
    if world[id].has(Ability::Explodes) {
        explode(world, id);
    }
}

pub fn split(world: &mut World, id: CreatureId) {
    if world[id].species.and_then(|species| conjure(world, species, world[id].at)).is_some() {
        sight::show(world, id, Antic::Uses(Ability::SplitsWhenStruck));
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
    *if world.rng.one_in(2) { &mut weapon.hit_plus } else { &mut weapon.damage_plus } -= 1;
    sight::announce(world, id, Antic::CorrodesWeapon);
}

pub fn blast_damage(world: &mut World, victim: CreatureId) -> i32 {
    world.rng.roll(BLAST) / if vitals::saves(world, victim, Save::Wand, 0) { 2 } else { 1 }
}

fn explode(world: &mut World, id: CreatureId) {
    let center = world[id].at;
    sight::announce(world, id, Antic::Uses(Ability::Explodes));
    if center.squared_distance(world.hero_at()) <= BLAST_REACH.pow(2)
        && !world.is_in_rock(&world.hero.body)
    {
        let damage = blast_damage(world, HERO);
        harm(world, HERO, damage, id);
    }
    blast(world, center);
}

/// Harms and wakes every monster round a cell, other than one in it or inside rock.
pub fn blast(world: &mut World, center: Pos) {
    let caught = world.level.monsters_where(|m| {
        (1..=BLAST_REACH).contains(&m.at.steps_to(center)) && !world.is_in_rock(m)
    });
    for id in caught {
        let damage = blast_damage(world, id);
        if harm(world, id, damage, HERO) {
            notice::wake(world, id);
        }
    }
}

/// Spoils a summoning or a spell in progress. Only the hero makes a monster warier of trying again.
pub fn spoil_casting(world: &mut World, id: CreatureId, by_hero: bool) {
    let delicate = |plan: &mut Plan| {
        matches!(plan, Plan::Summon | Plan::CastMissile(_)) || by_hero && *plan == Plan::CastSlow
    };
    if world[id].tactics.plan.take_if(delicate).is_none() {
        return;
    }
    sight::show(world, id, Antic::Spoilt);
    vitals::pause(world, id, 1);
    if by_hero {
        world[id].tactics.summon_less();
        world[id].tactics.casting /= 2;
    }
}
