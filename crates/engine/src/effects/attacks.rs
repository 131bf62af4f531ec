//! Effects that are attacks: bolts, missiles, blows and blasts.

use super::checks::{aim, monster_ahead};
use super::hit_points::dice;
use crate::combat::{self, Blow, Shot};
use crate::prelude::*;
use crate::{awareness, sight, vitals};

pub fn bolt(world: &mut World, cast: &mut Cast, bolt: Bolt) {
    let aim = aim(world, cast);
    let damage = bolt.damage.map(|damage| dice(world, cast, damage));
    combat::fire_bolt(world, cast.source, aim, bolt, damage);
}

pub fn breathe(world: &mut World, cast: &mut Cast, bolts: &[Bolt]) {
    let Some(breath) = world.rng.pick(bolts) else { return };
    if bolts.len() > 1 {
        world[cast.source].resists.insert(breath.element);
    }
    sight::show(world, cast.source, MonsterAction::Breathes(breath.element));
    bolt(world, cast, breath);
}

pub fn magic_missile(
    world: &mut World,
    cast: &mut Cast,
    damage: HitPoints,
    to_hit: Option<i32>,
    borrows_weapon: bool,
) {
    let aim = aim(world, cast);
    let blow = Blow::sure(dice(world, cast, damage), 1);
    if cast.source != HERO {
        return combat::shoot(world, cast.source, aim, Shot::Spell(blow));
    }
    let mut blow = Blow { to_hit, ..blow };
    if borrows_weapon && let Some(weapon) = world.hero.body.pack.in_slot(Slot::Hand) {
        blow.damage += weapon.damage_plus;
    }
    match combat::fly(world, world.hero_at(), aim, None) {
        (_, Some(target)) if to_hit.is_some() || !vitals::saves_against_magic(world, target) => {
            combat::strike(world, target, blow, Means::MagicMissile);
        }
        _ => world.feel(Sensation::MissileFizzles),
    }
}

pub fn strike(
    world: &mut World,
    cast: &mut Cast,
    damage: HitPoints,
    plus: i32,
    to_hit: Option<i32>,
) {
    let Some(target) = monster_ahead(world, cast) else { return };
    let dice = dice(world, cast, damage);
    if let Some(to_hit) = to_hit {
        let blow = Blow { potency: to_hit.max(plus), ..Blow::bare(dice) };
        return combat::hero_smite(world, target, blow.plus(to_hit, plus));
    }
    let letter = cast.item.and_then(|stick| stick.letter);
    if let Some(stick) = letter.and_then(|letter| world.hero.body.pack.get_mut(letter)) {
        stick.dice = Some(dice);
        stick.damage_plus = plus;
    }
    combat::hero_melee(world, target, letter);
}

/// Rock shields whoever is inside it. A death earns nobody anything.
pub fn blast(world: &mut World, source: CreatureId, damage: Dice, reach: i32) {
    let center = world[source].at;
    let mut caught =
        world.level.monsters_where(|it| it.id != source && it.at.steps_to(center) <= reach);
    if source != HERO {
        sight::announce(world, source, MonsterAction::Bursts);
        if center.squared_distance(world.hero_at()) <= reach * reach {
            caught.insert(0, HERO);
        }
    }
    for id in caught {
        if world.is_present(id) && !world.is_in_rock(&world[id]) {
            let points = world.rng.roll(damage)
                / if vitals::saves(world, id, Save::Wand, 0) { 2 } else { 1 };
            if combat::harm(world, id, points, source) && id != HERO {
                awareness::wake(world, id);
            }
        }
    }
}

pub fn drain_life(world: &mut World, drain: Drain) {
    let level = &world.level;
    let here = world.hero_at();
    let life = world.hero.body.hp;
    if life < 2 {
        return world.tell(Event::Refused(Refusal::TooWeak));
    }
    let lines =
        level.place.has_line_of_sight().then(|| sight::in_line(level, here, sight::ROOMS_REACH));
    let victims = level.monsters_where(|monster| match (drain, &lines) {
        (Drain::Adjacent, _) => monster.at.touches(here),
        (_, Some(lines)) => lines.contains(monster.at),
        (Drain::Area, None) => in_area(level, here, monster.at),
        (Drain::Room, None) => in_room(level, here, monster.at),
    });
    if victims.is_empty() {
        return world.feel(Sensation::Tingle);
    }
    world.hero.body.hp /= 2;
    let share = if drain == Drain::Area { life / 2 } else { life } / victims.len() as i32;
    for id in victims {
        if !world.is_present(id) {
            continue;
        }
        if drain != Drain::Adjacent {
            let seen = sight::is_visible(world, &world[id]);
            if combat::wound(world, id, share, seen) && drain == Drain::Area {
                awareness::rouse(world, id);
            }
        } else if combat::provoke(world, id) {
            let saved = world[id].has(Trait::Unique) && vitals::saves_against_magic(world, id);
            combat::wound(world, id, if saved { share / 2 } else { share }, true);
        }
    }
}

/// One area, where a doorway counts as part of its corridors as well.
fn in_area(level: &Level, here: Pos, there: Pos) -> bool {
    let (own, other) = (level.area(here), level.area(there));
    own == other
        || level.network_beyond(here) == Some(other)
        || level.network_beyond(there) == Some(own)
}

fn in_room(level: &Level, here: Pos, there: Pos) -> bool {
    level.room_at(here).map_or(here.touches(there), |room| {
        Rect { max: room.bounds.max.step(Direction::SouthEast), ..room.bounds }.contains(there)
    })
}
