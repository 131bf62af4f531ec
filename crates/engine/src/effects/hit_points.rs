//! Harming and healing.

use crate::prelude::*;
use crate::{combat, vitals};

/// Doubling stops here, to keep the arithmetic in range.
const MOST: i32 = 1_000_000;

/// So many dice, of so many sides, and a sum to add.
fn terms(world: &World, cast: &Cast, amount: HitPoints) -> (i32, i32, i32) {
    let source = &world[cast.source];
    let hp = world[cast.target].hp;
    let of_dice = |dice: Dice| (dice.count.into(), dice.sides.into(), dice.plus.into());
    match amount {
        HitPoints::Roll(dice) => of_dice(dice),
        HitPoints::ByForm { wand, staff } => {
            let is_staff = cast.item.is_some_and(|item| world.lore.is_staff(item.kind));
            of_dice(if is_staff { staff } else { wand })
        }
        HitPoints::PerLevel { sides } => (source.level, sides, 0),
        HitPoints::HitDice { divisor, extra } => {
            let die = world.class().map_or(world.rules.hero.hit_die, |class| class.hit_die);
            (world.hero.body.level + extra, die / divisor.max(1), 0)
        }
        HitPoints::OfSource => (0, 0, source.hp),
        HitPoints::Quarter => (0, 0, hp / 4),
        HitPoints::Half => (0, 0, hp - hp / 2),
        HitPoints::All => (0, 0, hp),
    }
}

fn roll(world: &mut World, cast: &Cast, amount: HitPoints) -> i32 {
    let (count, sides, sum) = terms(world, cast, amount);
    world.rng.roll_many(count, sides) + sum
}

/// An amount as the dice of a blow, which rolls them only if it lands.
pub fn dice(world: &World, cast: &Cast, amount: HitPoints) -> Dice {
    let (count, sides, sum) = terms(world, cast, amount);
    let byte = |n| u8::try_from(n).unwrap_or(u8::MAX);
    Dice::new(byte(count), byte(sides)).plus(i16::try_from(sum).unwrap_or(i16::MAX))
}

pub fn damage(world: &mut World, cast: &mut Cast, damage: Damage) {
    let mut points = roll(world, cast, damage.amount);
    if damage.halved_by.is_some_and(|save| vitals::saves(world, cast.target, save, 0)) {
        points /= 2;
    }
    let hp = world[cast.target].hp;
    let is_spared = match damage.kills {
        Kills::IfEnough => false,
        Kills::IfMore => points == hp,
        Kills::Never => points >= hp,
    };
    deal(world, cast, if is_spared { hp - 1 } else { points }, damage.cause);
}

pub fn deal(world: &mut World, cast: &mut Cast, points: i32, cause: Option<Cause>) {
    if let Some(so_far) = &mut cast.blow_damage {
        *so_far += points;
    } else if cast.target == HERO {
        world.hurt_hero(points, cause.unwrap_or(combat::cause_of(world, cast.source)));
    } else if cast.source == HERO {
        combat::wound(world, cast.target, points, true);
    } else {
        combat::harm(world, cast.target, points, cast.source);
    }
}

pub fn heal(world: &mut World, cast: &Cast, amount: HitPoints, max_gain: i32) {
    let points = roll(world, cast, amount);
    let patient = &mut world[cast.target];
    let overflow = patient.hp + points - patient.max_hp;
    if overflow > 0 {
        patient.max_hp += if overflow > patient.level + 1 { max_gain } else { max_gain.min(1) };
    }
    patient.hp = (patient.hp + points).min(patient.max_hp);
}

pub fn change_max(world: &mut World, cast: &mut Cast, points: Amount) {
    let points = world.rng.amount(points);
    let creature = &mut world[cast.target];
    creature.hp = (creature.hp + points).max(1);
    creature.max_hp = (creature.max_hp + points).max(0);
    if creature.max_hp == 0 {
        let left = creature.hp;
        deal(world, cast, left, None);
    }
}

pub fn swell(world: &mut World, id: CreatureId) {
    world[id].hp = (2 * world[id].hp).min(MOST);
}

pub fn slay(world: &mut World, cast: &mut Cast) {
    let life = world[cast.target].hp;
    let slayer = &mut world[cast.source];
    slayer.hp = (slayer.hp + life / 2).min(slayer.max_hp);
    deal(world, cast, life, None);
}
