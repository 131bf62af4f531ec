//! The hero's conditions: their beginning, running out and cure.

use crate::base::Amount;
use crate::protocol::{Cause, Event};
use crate::rules::{Again, Attribute, Boon, Condition, Sensation, Slumber};
use crate::world::{CreatureId, World};
use crate::{notice, sight, vitals};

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

pub fn cure(world: &mut World, condition: Condition) {
    if !world.hero.body.conditions.end(condition) {
        return;
    }
    if condition.is_perceptible() {
        world.tell(Event::WoreOff(condition));
    }
    match condition {
        Condition::Blind => notice::enter_room(world),
        Condition::Hallucinating => sight::see_room(world),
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
    let turns = world.rng.amount(turns);
    vitals::disable(world, CreatureId::HERO, turns);
    world.tell(Event::Helpless(slumber));
}

pub fn poison(world: &mut World, strength: Amount) {
    if world.hero.has(Boon::SustainStrength) {
        return world.feel(Sensation::PoisonResisted);
    }
    let loss = world.rng.amount(strength);
    vitals::change_strength(world, -loss);
    world.feel(Sensation::Poisoned);
    cure(world, Condition::Hallucinating);
}
