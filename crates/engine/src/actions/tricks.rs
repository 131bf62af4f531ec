//! Turning undead and stealing.

use super::outcome::{Cost, Halt, Outcome, require_talent, take_time, wastes_turn};
use super::{pickup, walking};
use crate::base::Direction;
use crate::protocol::{Antic, Refusal, Task};
use crate::rules::{Attribute, Boon, Condition, ItemClass, Talent, Trait};
use crate::world::{CreatureId, HERO, Item, Plan, World};
use crate::{combat, notice, sight, vitals};

/// Takes the time of a trick, and returns the monster that is then beside the hero that way.
fn reach(world: &mut World, task: Task, direction: Direction) -> Result<CreatureId, Halt> {
    walking::dare_to_aim(world, direction)?;
    take_time(world, task, 2)?;
    let at = world.hero_at().step(walking::aim(world, direction));
    world.level.monster_at(at).map(|monster| monster.id).ok_or(wastes_turn(Refusal::NoTarget))
}

fn turning_power(world: &World) -> Result<i32, Refusal> {
    let level = world.hero.body.level;
    match world.has_talent(HERO, Talent::TurnsUndeadLate) {
        _ if world.hero.has(Boon::Piety) => Ok(level),
        true if level < 5 => Err(Refusal::NotYet),
        true => Ok(level - 4),
        false => require_talent(world, Talent::TurnsUndead).map(|()| level),
    }
}

pub fn turn_undead(world: &mut World, direction: Direction) -> Outcome {
    let power = turning_power(world)?;
    let id = reach(world, Task::TurnUndead, direction)?;
    if !world[id].perceives(&world.hero.body) {
        sight::announce(world, id, Antic::Unmoved);
        return Ok(Cost::Turn);
    }
    let (level, experience) = (world[id].level, world[id].experience);
    let turnable = world[id].traits.remove(Trait::Turnable) && !world[id].is(Condition::Turned);
    if turnable && power >= 3 * level {
        sight::announce(world, id, Antic::Destroyed);
        combat::wound(world, id, world[id].hp, false);
        vitals::gain_experience(world, experience);
    } else if turnable && world.rng.between(1, 100) > 100 * (2 * level - power) / power {
        sight::announce(world, id, Antic::Turned);
        combat::put_to_flight(world, id);
        vitals::gain_experience(world, experience / 2);
    } else {
        let mocks = world[id].intelligence() > 16 && sight::is_visible(world, &world[id]);
        sight::announce(world, id, if mocks { Antic::Mocks } else { Antic::Unmoved });
        if !world[id].is_fleeing() {
            notice::wake(world, id);
        }
    }
    Ok(Cost::Turn)
}

pub fn steal(world: &mut World, direction: Direction) -> Outcome {
    require_talent(world, Talent::Steals)?;
    if world.hero.is(Condition::Blind) {
        return Err(Refusal::Blind.into());
    }
    let id = reach(world, Task::Steal, direction)?;
    let (victim, hero) = (&world[id], &world.hero.body);
    if victim.is(Condition::Petrified) {
        sight::announce(world, id, Antic::HasNothing);
        return Ok(Cost::Turn);
    }
    let circumstances = [
        (world.has_talent(HERO, Talent::NimbleFingers), 10),
        (victim.has(Trait::Unique), -15),
        (!sight::is_visible(world, victim), -20),
        (world.is_in_rock(victim) && !hero.is(Condition::Phasing), -50),
    ];
    let bonus: i32 =
        circumstances.iter().filter(|(applies, _)| *applies).map(|(_, points)| points).sum();
    let dexterity = world.score(HERO, Attribute::Dexterity);
    let percent = bonus + 2 * dexterity + 5 * hero.level - 5 * (victim.level - 3);
    if victim.is_helpless() || world.rng.percent(percent) {
        rob(world, id);
    } else if world.rng.below(35) >= dexterity + bonus {
        catch_thief(world, id);
    } else {
        sight::announce(world, id, Antic::NotRobbed);
    }
    Ok(Cost::Turn)
}

fn rob(world: &mut World, id: CreatureId) {
    let in_hand = match world[id].tactics.plan {
        Some(Plan::Zap { serial, .. } | Plan::Shoot { serial, .. }) => Some(serial),
        Some(Plan::Attack(_)) => combat::weapon_of(world, id).map(|weapon| weapon.serial),
        _ => None,
    };
    let loose = |item: &&Item| item.class() != ItemClass::Artifact && Some(item.serial) != in_hand;
    let serials: Vec<u32> =
        world[id].pack.items().iter().filter(loose).map(|item| item.serial).collect();
    let rules = world.rules;
    let Some(loot) = world
        .rng
        .pick(&serials)
        .and_then(|serial| world[id].pack.take_serial(rules, serial, i32::MAX))
    else {
        return sight::announce(world, id, Antic::HasNothing);
    };
    sight::announce(world, id, Antic::Robbed);
    pickup::receive(world, loot);
    vitals::gain_experience(world, world[id].experience / 2);
}

fn catch_thief(world: &mut World, id: CreatureId) {
    sight::announce(world, id, Antic::CatchesThief);
    notice::wake(world, id);
    combat::test_charm(world, id);
    if world[id].traits.remove(Trait::Merchant) {
        world[id].tactics.enraged = true;
        let rules = world.rules;
        let powers = world.species_of(id).map_or(&[][..], |species| species.powers);
        let revenge = world.rng.pick(powers);
        world[id].gain_powers(rules, |power| Some(*power) == revenge);
    }
}
