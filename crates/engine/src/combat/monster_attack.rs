//! Monsters' blows.

use super::hero_attack::unmask;
use super::touch;
use crate::protocol::{Cause, Event, Means, Who};
use crate::rules::Ability;
use crate::world::{Activity, CreatureId, World};
use crate::{sight, vitals};

const REGENERATION_PERCENT: i32 = 33;

/// What any attack on the hero does, hit or miss: he stops resting, and stops whatever he is doing
/// unless that is fighting this very monster.
pub fn assail(world: &mut World, id: CreatureId) {
    world.hero.body.rested = 0;
    if world.hero.is_fighting(id) {
        world.disturb();
    } else {
        world.interrupt();
    }
    sight::witness(world, id);
}

pub fn attack_hero(world: &mut World, id: CreatureId) {
    let Some(species) = world[id].species else { return };
    let cause = Cause::Monster(species);
    assail(world, id);
    unmask(world, id);

    let bonus = if world.hero.off_guard { world.rules.combat.off_guard_bonus } else { 0 };
    let mut damage = if world[id].has(Ability::Crushes) { world.hero.grip_count } else { 0 };
    let mut hit = false;
    for &dice in world.rules.species(species).swings {
        if vitals::swing_lands(world, id, CreatureId::HERO, bonus) {
            hit = true;
            damage += world.rng.roll(dice);
        }
    }
    let attacker = sight::name_of(world, id);
    let quiet = world.hero.is_fighting(id) || world[id].has(Ability::Silent);
    world.tell(Event::Blow { attacker, defender: Who::Hero, means: Means::Melee, hit, quiet });

    if world[id].has(Ability::Regenerates) && world.rng.percent(REGENERATION_PERCENT) {
        let monster = &mut world[id];
        monster.hp += 1;
        monster.max_hp = monster.max_hp.max(monster.hp);
    }
    let hp_before = world.hero.body.hp;
    world.hurt_hero(damage, cause);
    if hit {
        touch::afflict(world, id, cause);
        reconsider_fight(world, hp_before - world.hero.body.hp);
    }
}

/// A prudent hero stops fighting on once one more blow like the worst could kill him.
fn reconsider_fight(world: &mut World, damage: i32) {
    if let Some(Activity::Fight { to_the_death: false, worst_blow, .. }) = &mut world.hero.activity
    {
        *worst_blow = damage.max(*worst_blow);
        if world.hero.body.hp <= *worst_blow {
            world.hero.activity = None;
        }
    }
}
