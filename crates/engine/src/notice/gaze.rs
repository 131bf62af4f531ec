//! What passes between the hero's eyes and a monster's.

use enumset::{EnumSet, enum_set};

use crate::protocol::{Antic, Cause, Event, Touch};
use crate::rules::{Ability, Attribute, Boon, Condition, ItemClass, Save, Sensation};
use crate::world::{CreatureId, HERO, World};
use crate::{sight, vitals};

const GAZES: EnumSet<Ability> = enum_set!(
    Ability::ConfusingGaze
        | Ability::SleepGaze
        | Ability::FrighteningSight
        | Ability::BlindingGaze
        | Ability::AgeingSight
        | Ability::PetrifyingGaze
);

pub fn meet_eyes(world: &mut World, id: CreatureId, lit_or_near: bool) {
    let (monster, hero) = (&world[id], &world.hero);
    if !(monster.awake || world.rules.monsters.powers.gazes_asleep)
        || hero.is(Condition::Blind)
        || hero.is(Condition::Hallucinating)
    {
        return;
    }
    let in_reach = if world.rules.monsters.powers.gazes_need_sight {
        sight::in_sight(world, monster.at)
            && !outstare(world, id)
            && sight::is_visible(world, &world[id])
    } else {
        lit_or_near
    };
    for ability in world[id].abilities & GAZES {
        if in_reach && !world.is_over() && !world.hero.is(Condition::Blind) {
            gaze(world, id, ability);
        }
    }
}

/// Tells whether an eye that the hero bears turns the monster to stone. Each meets it only once.
fn outstare(world: &mut World, id: CreatureId) -> bool {
    let pack = &world.hero.body.pack;
    let bears_eye = pack.holds(ItemClass::Artifact)
        && pack.items().iter().any(|item| world.relic(item).is_some_and(|relic| relic.petrifies));
    let stoned = bears_eye
        && world[id].perceives(&world.hero.body)
        && !std::mem::replace(&mut world[id].tactics.outstared, true)
        && !vitals::saves(world, id, Save::Petrification, -2);
    if stoned {
        petrify(world, id);
    }
    stoned
}

/// Makes a statue of a monster.
pub fn petrify(world: &mut World, id: CreatureId) {
    sight::show(world, id, Antic::Petrified);
    world[id].conditions.begin(Condition::Petrified);
    world[id].tactics.plan = None;
    vitals::free_hero(world, id);
}

/// A petrifying gaze or touch: now and then fatal, and otherwise stiffening even after a save.
/// Only the gaze adds to a freeze that has already begun.
pub fn stiffen(world: &mut World, victim: CreatureId, by: Ability) {
    let by_gaze = by == Ability::PetrifyingGaze;
    let fatal_percent = if by_gaze { 5 } else { 10 };
    if !vitals::saves(world, victim, Save::Petrification, 0) && world.rng.percent(fatal_percent) {
        return if victim == HERO {
            world.kill_hero(Cause::Petrification)
        } else {
            petrify(world, victim)
        };
    }
    if by_gaze || !world[victim].is(Condition::Frozen) {
        let paces = world.rng.roll_many(10, 2);
        vitals::disable(world, victim, paces);
    }
}

fn gaze(world: &mut World, id: CreatureId, ability: Ability) {
    let hero = &world.hero;
    let (save, modifier) = match ability {
        Ability::ConfusingGaze | Ability::AgeingSight => (Some(Save::Magic), 0),
        Ability::SleepGaze if !hero.is_helpless() && !hero.has(Boon::Alertness) => {
            (Some(Save::Poison), 0)
        }
        Ability::FrighteningSight if !hero.is(Condition::Afraid) => {
            (Some(Save::Wand), -(world[id].level / 10))
        }
        Ability::BlindingGaze => (Some(Save::Wand), 0),
        Ability::PetrifyingGaze => (None, 0),
        _ => return,
    };
    if hero.has(Boon::Reflection) {
        world[id].abilities.remove(ability);
        return world.feel(Sensation::Rebounds);
    }
    let saved = save.is_some_and(|save| vitals::saves(world, HERO, save, modifier));
    let spent = match ability {
        Ability::ConfusingGaze if world.rules.monsters.powers.confusing_gaze_lasts => {
            saved && world.rng.percent(67)
        }
        Ability::SleepGaze => !saved && world.rng.one_in(2),
        _ => true,
    };
    if spent {
        world[id].abilities.remove(ability);
    }
    let immune = match ability {
        Ability::ConfusingGaze => world.hero.is(Condition::ClearHeaded),
        Ability::FrighteningSight => world.hero.has(Boon::Heroism),
        Ability::PetrifyingGaze => world.hero.is(Condition::Phasing),
        _ => false,
    };
    if saved || immune {
        return;
    }
    world.tell(Event::Touched { by: sight::name_of(world, id), touch: Touch::Suffered(ability) });
    match ability {
        Ability::ConfusingGaze => {
            let rounds = world.rng.amount(world.rules.monsters.powers.gaze_rounds);
            world.hero.body.conditions.extend(Condition::Confused, rounds);
        }
        Ability::SleepGaze => vitals::disable(world, HERO, 7),
        Ability::FrighteningSight => vitals::frighten(world, id),
        Ability::BlindingGaze => {
            let rounds = world.rng.between(20, 49);
            vitals::impose(world, Condition::Blind, Some(rounds));
        }
        Ability::AgeingSight => {
            let best = world.hero.best_score(Attribute::Constitution);
            world.hero.set_best_score(Attribute::Constitution, best - 1);
            vitals::change_attribute(world, Attribute::Constitution, -1);
        }
        _ => stiffen(world, HERO, ability),
    }
}
