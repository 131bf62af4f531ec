//! Turning undead and stealing.

use super::outcome::{Cost, Preparation, after, require, require_talent, wastes_turn};
use super::walking;
use crate::prelude::*;
use crate::{awareness, combat, effects, sight, vitals};

/// A trick on whatever monster is beside the hero, that way, when its time is up.
fn on_neighbour(
    world: &World,
    task: Task,
    direction: Direction,
    trick: impl FnOnce(&mut World, CreatureId) + 'static,
) -> Preparation {
    walking::check_aim(world, Some(direction))?;
    after(task, 2, move |world| {
        let at = world.hero_at().step(walking::aim(world, direction));
        let id = world.level.monster_at(at).ok_or(wastes_turn(Refusal::NoTarget))?.id;
        trick(world, id);
        Ok(Cost::Turn)
    })
}

/// The level at which the hero turns undead.
pub fn turning_power(world: &World) -> Result<i32, Refusal> {
    let mut power = world.hero.body.level;
    let pious = world.hero.has(ItemProperty::Piety);
    if !pious && world.has_talent(HERO, Talent::TurnsUndeadLate) {
        power -= 4;
        require(power > 0, Refusal::NotYet)?;
    } else if !pious {
        require_talent(world, Talent::TurnsUndead)?;
    }
    Ok(power)
}

/// The percentage chance that a monster of this level stands its ground.
pub fn defiance(power: i32, level: i32) -> i32 {
    100 * (2 * level - power) / power
}

pub fn turn_undead(world: &World, direction: Direction) -> Preparation {
    let power = turning_power(world)?;
    on_neighbour(world, Task::TurnUndead, direction, move |world, id| turn(world, id, power))
}

fn turn(world: &mut World, id: CreatureId, power: i32) {
    if !world[id].perceives(&world.hero.body) {
        return sight::announce(world, id, MonsterAction::Unmoved);
    }
    let Creature { level, experience, .. } = world[id];
    let turnable = world[id].traits.remove(Trait::Turnable) && !world[id].is(Condition::Turned);
    if turnable && power >= 3 * level {
        sight::announce(world, id, MonsterAction::Destroyed);
        combat::wound(world, id, world[id].hp, false);
        vitals::gain_experience(world, experience);
    } else if turnable && world.rng.between(1, 100) > defiance(power, level) {
        sight::announce(world, id, MonsterAction::Turned);
        combat::put_to_flight(world, id);
        vitals::gain_experience(world, experience / 2);
    } else {
        let mocks = world[id].intelligence() > 16 && sight::is_visible(world, &world[id]);
        sight::announce(
            world,
            id,
            if mocks { MonsterAction::Mocks } else { MonsterAction::Unmoved },
        );
        if !world[id].is_fleeing() {
            awareness::wake(world, id);
        }
    }
}

pub fn steal(world: &World, direction: Direction) -> Preparation {
    require_talent(world, Talent::Steals)?;
    require(!world.hero.is(Condition::Blind), Refusal::Blind)?;
    on_neighbour(world, Task::Steal, direction, pick_pocket)
}

fn pick_pocket(world: &mut World, id: CreatureId) {
    let victim = &world[id];
    let hero = &world.hero.body;
    if victim.is(Condition::Petrified) {
        return sight::announce(world, id, MonsterAction::HasNothing);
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
        sight::announce(world, id, MonsterAction::NotRobbed);
    }
}

fn rob(world: &mut World, id: CreatureId) {
    let in_hand = match world[id].tactics.plan {
        Some(Plan::Zap { serial, .. } | Plan::Shoot { serial, .. }) => Some(serial),
        Some(Plan::Attack(_)) => combat::weapon_of(world, id).map(|weapon| weapon.serial),
        _ => None,
    };
    let loose = |item: &&Item| item.class() != ItemClass::Artifact && Some(item.serial) != in_hand;
    let serials: Vec<u32> = world[id].pack.iter().filter(loose).map(|item| item.serial).collect();
    let rules = world.rules;
    let serial = world.rng.pick(&serials);
    let loot = serial.and_then(|serial| world[id].pack.take_serial(rules, serial, i32::MAX));
    let Some(loot) = loot else { return sight::announce(world, id, MonsterAction::HasNothing) };
    sight::announce(world, id, MonsterAction::Robbed);
    effects::receive(world, loot);
    vitals::gain_experience(world, world[id].experience / 2);
}

fn catch_thief(world: &mut World, id: CreatureId) {
    sight::announce(world, id, MonsterAction::CatchesThief);
    awareness::wake(world, id);
    combat::test_charm(world, id);
    if world[id].traits.remove(Trait::Merchant) {
        if world[id].tactics.plan == Some(Plan::Attack(world.hero_at())) {
            world[id].tactics.plan = Some(Plan::Wait);
        }
        world[id].tactics.enraged = true;
        let rules = world.rules;
        let powers = world.species_of(id).map_or(&[][..], |species| species.powers);
        let revenge = world.rng.pick(powers);
        world[id].gain_powers(rules, |power| Some(*power) == revenge);
    }
}
