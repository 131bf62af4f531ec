//! Deciding on a plan, and carrying it out.

use super::{chasing, footwork, moving, pets, ranged, stalking, tactical};
use crate::combat::{self, Shot, Stop};
use crate::prelude::*;
use crate::sight;

/// What a monster will do, if anything.
#[inline]
pub fn decide(world: &mut World, id: CreatureId) -> Option<Plan> {
    let monster = &world[id];
    let renews = monster.has(Trait::RenewsPowers);
    let plan = if monster.is_friendly() {
        pets::decide(world, id)
    } else {
        match world.rules.monsters.chase {
            Chase::ByExits { .. } | Chase::Headlong => chasing::decide(world, id),
            Chase::ShortestPath => stalking::decide(world, id),
            Chase::Tactical => tactical::decide(world, id),
        }
    };
    if renews {
        let World { rules, round, .. } = *world;
        world[id].gain_powers(rules, |it| it.renews_every.is_some_and(|n| round.is_multiple_of(n)));
    }
    plan
}

#[inline]
pub fn carry_out(world: &mut World, id: CreatureId, plan: Plan) {
    match plan {
        Plan::Wait => {}
        Plan::Step(to) => moving::step(world, id, to),
        Plan::Forage(to) => {
            moving::step(world, id, to);
            if world.is_present(id) {
                pets::eat_underfoot(world, id);
            }
        }
        Plan::Attack(at) => attack(world, id, at),
        Plan::Power { place, aim } => use_power(world, id, place.into(), aim),
        Plan::Invoke { aim } => invoke(world, id, aim),
        Plan::Zap { serial, aim } => zap(world, id, serial, aim),
        Plan::Shoot { serial, aim } => {
            open_fire(world, id);
            combat::shoot(world, id, aim, Shot::Item(serial));
        }
    }
}

/// An attack is aimed at a cell, and is lost if its target has left. A merchant trades instead.
fn attack(world: &mut World, id: CreatureId, at: Pos) {
    let Some(victim) = world.creature_at(at).filter(|&it| it != id && world[id].at.touches(at))
    else {
        return;
    };
    let monster = &world[id];
    let other = &world[victim];
    if monster.has(Trait::Merchant) {
        if victim == HERO {
            offer(world, id);
        }
    } else if victim == HERO {
        if footwork::would_attack_hero(monster) {
            combat::monster_melee(world, id, HERO);
        }
    } else if monster.is_tame() != other.is_tame() {
        pets::trade_blows(world, id, victim);
    } else if monster.target == Target::Creature(victim) || footwork::is_prey(monster, other) {
        combat::monster_melee(world, id, victim);
    }
}

fn offer(world: &mut World, merchant: CreatureId) {
    if world.hero.pending.is_some() {
        return;
    }
    world.interrupt();
    if world[merchant].pack.iter().any(|ware| world.worth(ware) <= world.hero.gold.into()) {
        sight::announce(world, merchant, MonsterAction::OffersWares);
        world.hero.pending = Some(Pending::Wares { merchant });
    } else {
        sight::announce(world, merchant, MonsterAction::Scoffs);
        combat::dismiss(world, merchant);
    }
}

/// The hero, unless it is fighting another monster.
fn foe_of(world: &World, id: CreatureId) -> CreatureId {
    match world[id].target {
        Target::Creature(foe) => foe,
        Target::Item(_) | Target::Hoard(_) => HERO,
    }
}

/// What any attack from afar does, whatever comes of it.
fn open_fire(world: &mut World, id: CreatureId) {
    world[id].traits.remove(Trait::Lurks);
    // Only a tactical monster ever fires at anything but the hero.
    if world[id].target == Target::HERO || world.rules.monsters.chase != Chase::Tactical {
        combat::assail(world, id);
    }
}

/// It may have been cancelled meanwhile.
fn use_power(world: &mut World, id: CreatureId, place: usize, aim: Option<Direction>) {
    open_fire(world, id);
    if let Some((_, power)) = world[id].powers(world.rules).find(|&(own, _)| own == place) {
        let foe = if power.on_monsters { foe_of(world, id) } else { HERO };
        world.apply(power.effects, &mut Cast { aim, power: Some(place), ..Cast::new(id, foe) });
    }
}

fn invoke(world: &mut World, id: CreatureId, aim: Option<Direction>) {
    open_fire(world, id);
    let Some((artifact, power)) = ranged::artifact_of(world, id) else { return };
    let artifact = artifact.clone();
    spend_charge(world, id, artifact.serial);
    world.apply(power.effects, &mut Cast { aim, item: Some(&artifact), ..Cast::new(id, HERO) });
}

fn zap(world: &mut World, id: CreatureId, serial: u32, aim: Direction) {
    open_fire(world, id);
    let Some(stick) = spend_charge(world, id, serial) else { return };
    sight::announce(world, id, MonsterAction::Zaps);
    let effects = world.kind_of(&stick).magic.monster_use;
    let misses = combat::trace(world, world[id].at, aim, Stop::PastDoors).1 != Some(HERO);
    let urge = &mut world[id].tactics.zapping;
    *urge /= 2;
    if misses && matches!(effects, [Effect::On(Targets::Ray, _)]) {
        *urge -= *urge / 4;
    } else {
        world.apply(
            effects,
            &mut Cast { aim: Some(aim), item: Some(&stick), ..Cast::new(id, HERO) },
        );
    }
}

/// Returns a copy of the item, if it had a charge.
fn spend_charge(world: &mut World, id: CreatureId, serial: u32) -> Option<Item> {
    let item =
        world[id].pack.items_mut().iter_mut().find(|it| it.serial == serial && it.charges > 0)?;
    item.charges -= 1;
    Some(item.clone())
}
