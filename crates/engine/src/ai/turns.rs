//! When each monster acts, by rounds or by segments.

use super::acting::{carry_out, decide};
use super::{footwork, moving, pathing, ranged, ruts};
use crate::prelude::*;
use crate::{awareness, combat, vitals};

/// The paces that a zap and a shot take.
const ZAP: i32 = 3;
const SHOT: i32 = 2;

/// Gives each awake monster its move, newest first.
pub fn move_monsters(world: &mut World) {
    // Monsters may die or vanish meanwhile, so the id guards against moving one twice.
    let mut moved_from = u32::MAX;
    for place in (0..world.level.monsters().len()).rev() {
        let next = world.level.monsters().get(place);
        let Some(next) = next.filter(|next| next.awake && next.id.0 < moved_from) else { continue };
        let id = next.id;
        let traits = next.traits;
        let odd = world.round % 2 == 1;
        moved_from = id.0;
        let unhindered = next.conditions.active().is_empty();
        if odd && traits.contains(Trait::Slow) || ruts::is_stuck(world, place) {
            continue;
        }
        if unhindered {
            take_action(world, id)
        } else {
            take_move(world, id)
        }
        let again = |monster: &Creature| {
            odd && monster.has(Trait::Quick)
                || monster.has(Trait::Flies) && !monster.at.touches(world.hero_at())
        };
        if !traits.is_disjoint(Trait::Quick | Trait::Flies)
            && world.level.monster(id).is_some_and(again)
        {
            take_move(world, id);
        }
    }
}

/// One action; two if hasted; one every other time if slowed.
fn take_move(world: &mut World, id: CreatureId) {
    let monster = &mut world[id];
    if monster.is(Condition::Frozen) {
        monster.countdown = (monster.countdown - 1).max(0);
        if monster.countdown == 0 {
            monster.conditions.end(Condition::Frozen);
        }
        return;
    }
    if !monster.can_act() || monster.is(Condition::Petrified) {
        return;
    }
    if monster.is(Condition::Slowed) {
        monster.lagging ^= true;
        if !monster.lagging {
            return;
        }
    }
    for _ in 0..1 + u8::from(monster.is(Condition::Hasted)) {
        if world.level.monster(id).is_some_and(Creature::can_act) {
            take_action(world, id);
        }
    }
}

fn take_action(world: &mut World, id: CreatureId) {
    if !world.is_over()
        && let Some(plan) = decide(world, id)
    {
        carry_out(world, id, plan);
    }
}

/// Counts one segment off each monster that is up and about, newest first.
pub fn advance_monsters(world: &mut World) {
    // Monsters may die or vanish meanwhile, so the id guards against moving one twice.
    let mut moved_from = u32::MAX;
    for place in (0..world.level.monsters().len()).rev() {
        let ticks =
            |m: &&mut Creature| (m.awake || m.is(Condition::Held)) && !m.is(Condition::Petrified);
        let next = world.level.monsters_mut().get_mut(place).filter(ticks);
        let Some(next) = next.filter(|next| next.id.0 < moved_from) else { continue };
        moved_from = next.id.0;
        next.countdown = (next.countdown - 1).max(0);
        if next.countdown == 0 && !world.is_over() {
            come_to(world, CreatureId(moved_from));
        }
    }
}

/// Its time is up: it finishes what it was doing, and begins something else.
fn come_to(world: &mut World, id: CreatureId) {
    world[id].conditions.end(Condition::Frozen);
    let held = world[id].is(Condition::Held);
    match world[id].tactics.plan.take() {
        Some(plan) if !held => finish(world, id, plan),
        _ => rest(world, id),
    }
    let is_trading = world.hero.pending == Some(Pending::Wares { merchant: id });
    if world.is_over() || is_trading || world.level.monster(id).is_none_or(|it| it.countdown > 0) {
        return;
    }
    if held && world.rng.below(world[id].level) > 11 {
        world[id].conditions.end(Condition::Held);
        awareness::wake(world, id);
    }
    if !world[id].can_act() {
        return vitals::pause(world, id, 1);
    }
    let plan = decide(world, id);
    world[id].countdown = duration(world, id, plan);
    world[id].tactics.plan = plan;
}

/// The segments that a plan takes.
pub fn duration(world: &World, id: CreatureId, plan: Option<Plan>) -> i32 {
    let power = match plan {
        None | Some(Plan::Wait | Plan::Step(_) | Plan::Forage(_)) => {
            return vitals::step_time(world, id);
        }
        Some(Plan::Attack(at)) => return vitals::step_time(world, id) + wind_up(world, id, at),
        Some(Plan::Zap { .. }) => return ZAP * vitals::pace(world, id),
        Some(Plan::Shoot { .. }) => return SHOT * vitals::pace(world, id),
        Some(Plan::Power { place, .. }) => {
            world.species_of(id).map(|it| &it.powers[usize::from(place)])
        }
        Some(Plan::Invoke { .. }) => ranged::artifact_of(world, id).map(|(_, power)| power),
    };
    power.and_then(|power| power.ranged()).map_or(1, |ranged| ranged.paces)
        * vitals::pace(world, id)
}

/// The segments that a blow or an offer adds to the step toward a cell.
fn wind_up(world: &World, id: CreatureId, at: Pos) -> i32 {
    if at == world.hero_at() && world[id].has(Trait::Merchant) {
        vitals::pace(world, id)
    } else {
        vitals::attack_time(world, id, combat::weapon_of(world, id))
    }
}

/// The world has moved on since a step was planned.
fn finish(world: &mut World, id: CreatureId, plan: Plan) {
    let monster = &world[id];
    if let Plan::Step(to) | Plan::Forage(to) = plan
        && to != monster.at
    {
        if to == world.hero_at() && footwork::would_attack_hero(monster) && !monster.is_friendly() {
            world[id].countdown = wind_up(world, id, to);
            world[id].tactics.plan = Some(Plan::Attack(to));
            return;
        }
        if world.creature_at(to).is_some() {
            return moving::balk(world, id);
        }
        if !monster.at.touches(to)
            || !(world.can_occupy(monster, to) || pathing::would_open(world, monster, to))
        {
            return;
        }
    }
    carry_out(world, id, plan);
}

/// A monster heals only when it has had nothing to do. Once whole, it stops running.
fn rest(world: &mut World, id: CreatureId) {
    let was_hurt = world[id].hp < world[id].max_hp;
    vitals::heal_naturally(world, id);
    if was_hurt && world[id].hp == world[id].max_hp {
        world[id].conditions.end(Condition::Fleeing);
    }
}
