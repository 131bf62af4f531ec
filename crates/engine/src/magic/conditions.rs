//! The hero's conditions: their beginning, running out and cure.

use crate::base::{Amount, Dice};
use crate::protocol::{Cause, Event};
use crate::rules::{Again, Attribute, Boon, Condition, Sensation, Slumber};
use crate::world::{CreatureId, World};
use crate::{notice, sight, travel, vitals};

const SKILL_ROUNDS: Amount = Amount::between(100, 149);

pub fn inflict(world: &mut World, condition: Condition, rounds: Amount, again: Again) {
    let already = match condition {
        Condition::SeeingInvisible => sight::sees_invisible(world),
        _ => world.hero.is(condition),
    };
    if !already || matches!(again, Again::Extends | Again::ExtendsSilently) {
        let rounds = world.rng.amount(rounds);
        world.hero.body.conditions.extend(condition, rounds);
    }
    if !already || matches!(again, Again::Extends | Again::Wasted) {
        world.tell(Event::Began(condition));
    }
    if !already && condition == Condition::SeeingInvisible {
        notice::on_sight_changed(world);
    }
}

/// Tells whether he had it.
pub fn cure(world: &mut World, condition: Condition) -> bool {
    if !world.hero.body.conditions.end(condition) {
        return false;
    }
    if condition.is_perceptible() {
        world.tell(Event::WoreOff(condition));
    }
    match condition {
        Condition::Blind => notice::enter_room(world),
        Condition::Hallucinating => sight::see_room(world),
        Condition::Levitating => travel::come_down(world),
        Condition::Suffocating => world.kill_hero(Cause::Suffocation),
        Condition::Phasing if world.is_in_rock(&world.hero.body) => {
            world.kill_hero(Cause::Petrification)
        }
        Condition::Infested => world.hero.plight.parasites = 0,
        Condition::Sapped => {
            let returned = std::mem::take(&mut world.hero.plight.sapped);
            let strength = world.hero.body.score(Attribute::Strength) + returned;
            let best = world.hero.best_score(Attribute::Strength);
            world.hero.body.set_score(Attribute::Strength, strength.min(best));
        }
        Condition::Skilled => {
            let borrowed = std::mem::take(&mut world.hero.career.borrowed_levels);
            world.hero.body.level = (world.hero.body.level - borrowed).max(1);
        }
        _ => {}
    }
    true
}

/// Counts a round off every timed condition.
pub fn tick_conditions(world: &mut World) {
    for condition in world.hero.body.conditions.tick() {
        cure(world, condition);
    }
}

pub fn haste(world: &mut World, rounds: Amount, overdose_lasts: bool) {
    if !world.hero.body.conditions.end(Condition::Hasted) {
        return inflict(world, Condition::Hasted, rounds, Again::Extends);
    }
    if overdose_lasts {
        world.hero.body.conditions.begin(Condition::Hasted);
    }
    disable(world, Slumber::Overdose, Amount::between(0, 7));
}

pub fn disable(world: &mut World, slumber: Slumber, turns: Amount) {
    if slumber == Slumber::Sleep && world.hero.has(Boon::Alertness) {
        return world.feel(Sensation::StaysAwake);
    }
    let turns = world.rng.amount(turns);
    vitals::disable(world, CreatureId::HERO, turns);
    world.tell(Event::Helpless(slumber));
}

pub fn poison(world: &mut World, strength: Amount) {
    if world.hero.has(Boon::SustainAttributes) {
        return world.feel(Sensation::PoisonResisted);
    }
    let loss = world.rng.amount(strength);
    vitals::change_strength(world, -loss);
    world.feel(Sensation::Poisoned);
    cure(world, Condition::Hallucinating);
}

/// Tells whether it took.
pub fn impose(world: &mut World, condition: Condition, rounds: Dice, times: i32) -> bool {
    let boon = match condition {
        Condition::SeeingInvisible => Some(Boon::SeeInvisible),
        Condition::FireResistant => Some(Boon::FireResistance),
        Condition::ColdResistant => Some(Boon::ColdResistance),
        _ => None,
    };
    let hero = &world.hero;
    if hero.body.conditions.is_lasting(condition)
        || boon.is_some_and(|boon| hero.has(boon)) && !hero.is(condition)
    {
        world.feel(Sensation::NothingHappens);
        return false;
    }
    let (rounds, told) = (world.rng.roll(rounds) * times, world.events.len());
    let took = vitals::impose(world, condition, Some(rounds));
    if world.events.len() == told {
        world.feel(Sensation::NothingHappens);
    }
    took
}

pub fn relinquish(world: &mut World, condition: Condition) {
    if !(world.hero.body.conditions.is_lasting(condition) && cure(world, condition)) {
        world.feel(Sensation::NothingHappens);
    }
}

pub fn quicken(world: &mut World, rounds: Dice, faint_below: i32, after_slowness: Option<Dice>) {
    let (hasted, slowed) = (world.hero.is(Condition::Hasted), world.hero.is(Condition::Slowed));
    if impose(world, Condition::Hasted, rounds, 1) && hasted {
        disable(world, Slumber::Overdose, Amount::between(0, faint_below - 1));
    } else if let Some(rounds) = after_slowness.filter(|_| slowed) {
        impose(world, Condition::Hasted, rounds, 1);
    }
}

pub fn skill(world: &mut World, levels: i32, times: i32) {
    let running = world.hero.career.borrowed_levels;
    let opposed = running * levels < 0;
    let net = match running {
        _ if opposed => running + levels,
        0 => levels,
        1.. => running.max(levels),
        _ => running - 1,
    };
    world.feel(if levels > 0 { Sensation::Deft } else { Sensation::Clumsy });
    let level = world.hero.body.level + net - running;
    if level < 1 {
        return world.kill_hero(Cause::CursedPotion);
    }
    (world.hero.body.level, world.hero.career.borrowed_levels) = (level, net);
    if net == 0 {
        cure(world, Condition::Skilled);
    } else if !opposed || net < 0 {
        let rounds = world.rng.amount(SKILL_ROUNDS) * if opposed { 1 } else { times };
        world.hero.body.conditions.extend(Condition::Skilled, rounds);
    }
}

pub fn infest(world: &mut World) {
    world.hero.plight.parasites += 1;
    vitals::impose(world, Condition::Infested, None);
}
