//! Putting a creature in a condition, and the harm that some conditions do each round.

use super::pace;
use crate::protocol::{Cause, Event};
use crate::rules::{Boon, Clock, Condition, Talent};
use crate::world::{CreatureId, World};

const HERO: CreatureId = CreatureId::HERO;
const ROT_DAMAGE: i32 = 5;

/// Costs a creature so many turns, or where time goes by segments so many paces and whatever it was
/// doing. It is the caller's to report.
pub fn disable(world: &mut World, id: CreatureId, turns: i32) {
    match world.rules.time.clock {
        Clock::Rounds => {
            world.hero.helpless += turns;
            world.hero.off_guard = true;
        }
        Clock::Segments if turns > 0 => {
            let segments = turns * pace(world, id);
            world[id].countdown += segments;
            world[id].conditions.begin(Condition::Frozen);
            if id == HERO {
                world.hero.action = None;
                world.interrupt();
            }
        }
        Clock::Segments => {}
    }
}

fn is_immune(world: &World, condition: Condition) -> bool {
    let (hero, serene) = (&world.hero, world.has_talent(HERO, Talent::MartialArts));
    match condition {
        Condition::Confused => hero.is(Condition::ClearHeaded),
        Condition::Hasted => serene,
        Condition::Slowed => serene || hero.has(Boon::FreeAction),
        Condition::Suffocating => hero.has(Boon::FreeAction),
        Condition::Afraid => hero.has(Boon::Heroism),
        _ => false,
    }
}

/// Puts the hero in a condition for some more rounds, or with none until something ends it, and
/// reports it. Tells whether it took: he may be immune, and haste and slowness only undo each other.
pub fn impose(world: &mut World, condition: Condition, rounds: Option<i32>) -> bool {
    if is_immune(world, condition) {
        return false;
    }
    let opposite = match condition {
        Condition::Hasted => Some(Condition::Slowed),
        Condition::Slowed => Some(Condition::Hasted),
        _ => None,
    };
    let conditions = &mut world.hero.body.conditions;
    if let Some(undone) = opposite.filter(|&opposite| conditions.end(opposite)) {
        world.tell(Event::WoreOff(undone));
        return false;
    }
    match rounds {
        Some(rounds) => conditions.extend(condition, rounds),
        None => conditions.begin(condition),
    }
    world.tell(Event::Began(condition));
    true
}

/// One round of parasites and rot.
pub fn suffer_afflictions(world: &mut World) {
    if world.hero.is(Condition::Infested) {
        world.hurt_hero(world.hero.plight.parasites, Cause::Parasite);
    }
    if world.hero.is(Condition::Rotting) {
        world.hurt_hero(ROT_DAMAGE, Cause::Rot);
    }
}
