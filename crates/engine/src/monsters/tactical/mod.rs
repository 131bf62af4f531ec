//! Monsters that choose an action, take time over it, and then carry it out.

mod casting;
mod footwork;
mod moving;
mod powers;

use crate::base::Pos;
use crate::protocol::{Antic, Question};
use crate::rules::{Ability, Condition};
use crate::world::{Creature, CreatureId, HERO, Pending, Plan, Target, World};
use crate::{combat, notice, sight, vitals};
use footwork::{Footwork, Move};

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

fn come_to(world: &mut World, id: CreatureId) {
    world[id].conditions.end(Condition::Frozen);
    let held = world[id].is(Condition::Held);
    match world[id].tactics.plan.take().filter(|_| !held) {
        Some(plan) => carry_out(world, id, plan),
        None => rest(world, id),
    }
    if world.is_over() || world.level.monster(id).is_none_or(|monster| monster.countdown > 0) {
        return;
    }
    if held && world.rng.below(world[id].level) > 11 {
        world[id].conditions.end(Condition::Held);
        notice::wake(world, id);
    }
    let (plan, segments) =
        if world[id].can_act() { choose(world, id) } else { (None, vitals::pace(world, id)) };
    (world[id].tactics.plan, world[id].countdown) = (plan, segments);
}

/// A monster heals only when it has had nothing to do. Once whole, it stops running.
fn rest(world: &mut World, id: CreatureId) {
    let was_hurt = world[id].hp < world[id].max_hp;
    vitals::heal_naturally(world, id);
    if was_hurt && world[id].hp == world[id].max_hp {
        world[id].conditions.end(Condition::Fleeing);
    }
}

/// Returns what it will do, if anything, and in how many segments.
fn choose(world: &mut World, id: CreatureId) -> (Option<Plan>, i32) {
    moving::drop_wards(world, id);
    weigh_flight(world, id);
    guard_master(world, id);
    let (monster, wits) = (&world[id], world[id].intelligence());
    let foe = match monster.target {
        Target::Creature(foe) => {
            Some(foe).filter(|&foe| foe != HERO || !monster.is(Condition::Charmed))
        }
        Target::Item(_) | Target::Hoard(_) => None,
    };
    let out_of_reach =
        foe == Some(HERO) && world.is_in_rock(&world.hero.body) && !monster.passes_rock();
    let fleeing = monster.is_fleeing() || out_of_reach;
    let Footwork { next, cornered } = footwork::choose(world, id, fleeing);

    if let Some(foe) = foe
        && (!fleeing || cornered && world.rng.below(25) < wits)
        && let Some((plan, paces)) = powers::choose(world, id, foe)
    {
        return (Some(plan), paces * vitals::pace(world, id));
    }
    let step_time = vitals::step_time(world, id);
    match next {
        Move::Step(to) => {
            if to.squared_distance(footwork::goal_of(world, &world[id])) > 2 {
                world.hero.escape_from(id);
            }
            (Some(Plan::Step(to)), step_time)
        }
        Move::Attack(at) => {
            let (plan, segments) = wind_up(world, id, at);
            (Some(plan), step_time + segments)
        }
        Move::Wait => (None, step_time),
    }
}

/// What it does on reaching someone in this cell, and how many segments that adds to the step.
fn wind_up(world: &World, id: CreatureId, at: Pos) -> (Plan, i32) {
    if at == world.hero_at() && world[id].has(Ability::Merchant) {
        (Plan::Offer(at), vitals::pace(world, id))
    } else {
        (Plan::Attack(at), vitals::attack_time(world, id, combat::weapon_of(world, id)))
    }
}

/// The badly hurt run if they have the wit.
fn weigh_flight(world: &mut World, id: CreatureId) {
    let monster = &world[id];
    let follows_hero = monster.is(Condition::Charmed) && monster.target == Target::HERO;
    let desperate = monster.hp < monster.max_hp && monster.hp < (monster.max_hp / 6).max(10);
    if desperate && !follows_hero && !monster.is_fleeing() {
        let wits = monster.intelligence();
        if world.rng.below(25) < wits {
            world[id].take_flight(Condition::Fleeing);
        }
    }
}

/// A pet beside the hero goes for the nearest monster that is beside him too.
fn guard_master(world: &mut World, id: CreatureId) {
    let (pet, master) = (&world[id], world.hero_at());
    if !pet.is(Condition::Charmed) || !pet.at.touches(master) {
        return;
    }
    let threats = world
        .level
        .monsters()
        .iter()
        .filter(|other| other.at.touches(master) && footwork::is_prey(pet, other));
    if let Some(threat) = threats.min_by_key(|other| other.at.squared_distance(pet.at)) {
        world[id].target = Target::Creature(threat.id);
    }
}

fn carry_out(world: &mut World, id: CreatureId, plan: Plan) {
    match plan {
        Plan::Step(to) if to == world.hero_at() && footwork::would_attack_hero(&world[id]) => {
            let (plan, segments) = wind_up(world, id, to);
            (world[id].tactics.plan, world[id].countdown) = (Some(plan), segments);
        }
        Plan::Step(to) => moving::step(world, id, to),
        Plan::Attack(at) => attack(world, id, at),
        Plan::Offer(at) => offer(world, id, at),
        _ => casting::unleash(world, id, plan),
    }
}

/// An attack is aimed at a cell, and is lost if its target has left.
fn attack(world: &mut World, id: CreatureId, at: Pos) {
    let there = world.level.monster_at(at).map(|other| other.id);
    let meant = there.filter(|&other| {
        world[id].target == Target::Creature(other) || footwork::is_prey(&world[id], &world[other])
    });
    let hero = (at == world.hero_at() && footwork::would_attack_hero(&world[id])).then_some(HERO);
    if let Some(target) = hero.or(meant).filter(|&target| target != id && world[id].at.touches(at))
        && !world[id].has(Ability::Merchant)
    {
        combat::monster_melee(world, id, target);
    }
}

fn offer(world: &mut World, id: CreatureId, at: Pos) {
    let met = at == world.hero_at() && world[id].at.touches(at);
    if !met || world.hero.pending.is_some() || !world[id].has(Ability::Merchant) {
        return;
    }
    world.interrupt();
    if world[id].pack.items().iter().any(|ware| world.worth(ware) <= world.hero.gold.into()) {
        sight::announce(world, id, Antic::OffersWares);
        world[id].tactics.plan = Some(Plan::Offer(at));
        world[id].countdown = 1;
        world.hero.pending = Some(Pending::asking(Question::Wares));
    } else {
        sight::announce(world, id, Antic::Scoffs);
        combat::dismiss(world, id);
    }
}
