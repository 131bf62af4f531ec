//! Putting a creature in a condition, and the harm that some conditions do each round.

use super::pace;
use crate::base::{Amount, Dice};
use crate::protocol::{Cause, Event};
use crate::rules::{Ability, Boon, Clock, Condition, Talent};
use crate::world::{CreatureId, HERO, World};

/// The rounds that confusion and slowness last when nothing says otherwise.
const CONFUSION: Amount = Amount::between(50, 79);
const SLOWNESS: Dice = Dice::new(11, 11);
const ROT_DAMAGE: i32 = 5;

/// Costs a creature so many turns, or where time goes by segments so many paces and whatever it was
/// doing. It is the caller's to report.
pub fn disable(world: &mut World, id: CreatureId, turns: i32) {
    match world.rules.time.clock {
        // Monsters have no count of lost turns there.
        Clock::Rounds if id != HERO => world[id].conditions.begin(Condition::Held),
        Clock::Rounds => {
            world.hero.helpless += turns;
            world.hero.off_guard = true;
        }
        Clock::Segments if turns > 0 => {
            let segments = turns * pace(world, id);
            // The segment in which the hero only waits to be asked is not added to.
            let is_ready = id == HERO && world.hero.action.is_none() && world[id].countdown == 1;
            world[id].countdown = segments + if is_ready { 0 } else { world[id].countdown };
            world[id].conditions.begin(Condition::Frozen);
            if id == HERO {
                (world.hero.action, world.hero.in_stride) = (None, false);
                world.interrupt();
            } else {
                world[id].tactics.plan = None;
            }
        }
        Clock::Segments => {}
    }
}

/// Where time goes by segments, has a monster do nothing for so many paces. A sleeper's pause
/// begins when it wakes.
pub fn pause(world: &mut World, id: CreatureId, paces: i32) {
    if world.rules.time.clock == Clock::Segments {
        world[id].countdown = paces * pace(world, id);
    }
}

/// Ends a monster's grip on the hero, its suffocation of him and his fear of it.
pub fn free_hero(world: &mut World, id: CreatureId) {
    world.hero.escape_from(id);
    if world.hero.plight.feared == Some(id) && world.hero.take_heart() {
        world.tell(Event::WoreOff(Condition::Afraid));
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

/// Confuses a monster for good, or the hero for the usual time and so many rounds more.
pub fn confuse(world: &mut World, id: CreatureId, longer: i32) {
    if id == HERO {
        let rounds = world.rng.amount(CONFUSION) + longer;
        impose(world, Condition::Confused, Some(rounds));
    } else if !world[id].has(Ability::Unconfusable) {
        world[id].conditions.begin(Condition::Confused);
    }
}

/// Ends haste, or else slows a monster for good or the hero for the usual time.
pub fn slow(world: &mut World, id: CreatureId) {
    if id == HERO {
        let rounds = world.rng.roll(SLOWNESS);
        impose(world, Condition::Slowed, Some(rounds));
    } else if !world[id].has(Ability::Unslowable) && !world[id].conditions.end(Condition::Hasted) {
        world[id].conditions.begin(Condition::Slowed);
    }
}

/// Makes the hero afraid of this monster and no other, unless he cannot be.
pub fn frighten(world: &mut World, monster: CreatureId) {
    if world.hero.is(Condition::Afraid) || impose(world, Condition::Afraid, None) {
        world.hero.plight.feared = Some(monster);
    }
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
