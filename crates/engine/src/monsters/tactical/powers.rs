//! Choosing among what a monster can do from afar. The first that passes is taken.

use super::casting::{BREATHS, wand_effect};
use crate::base::Direction;
use crate::combat::{self, Stop};
use crate::rules::{Ability, Condition, Effect, ItemClass, RelicPower, Terrain};
use crate::world::{CreatureId, HERO, Plan, World};

/// How a monster stands to its foe.
struct Standoff {
    id: CreatureId,
    at_hero: bool,
    /// The square of the distance.
    range: i32,
    /// The direction of a clear shot.
    shot: Option<Direction>,
}

/// Returns a plan and the paces that it takes.
pub fn choose(world: &mut World, id: CreatureId, foe: CreatureId) -> Option<(Plan, i32)> {
    let (monster, target, level) = (&world[id], &world[foe], &world.level);
    if !has_any_power(world, id) || !monster.perceives(target) || world.is_in_rock(target) {
        return None;
    }
    let same_room =
        level[monster.at].area.is_room() && level[monster.at].area == level[target.at].area;
    let range = monster.at.squared_distance(target.at);
    let in_corridors =
        [monster.at, target.at].iter().all(|&at| level[at].terrain == Terrain::Corridor);
    let clear =
        |&way: &Direction| combat::trace_from(world, monster.at, way, Stop::AtDoors).1 == Some(foe);
    let shot = monster
        .at
        .line_to(target.at)
        .filter(|_| same_room || in_corridors || range == 1)
        .filter(clear);
    if !same_room && shot.is_none() {
        return None;
    }
    let standoff = Standoff { id, at_hero: foe == HERO, range, shot };
    let options = [summon, cast_slow, invoke, zap, blast, breathe, cast_missile, shoot];
    options.into_iter().find_map(|option| option(world, &standoff))
}

/// Most monsters have none, and are spared the search for a line of fire.
fn has_any_power(world: &World, id: CreatureId) -> bool {
    use Ability::{CastsMissile, CastsSlow, SonicBlast, Summons};
    let monster = &world[id];
    !monster.has(Ability::Merchant)
        && (!monster.pack.items().is_empty()
            || !monster.abilities.is_disjoint(Summons | CastsSlow | CastsMissile | SonicBlast)
            || BREATHS.iter().any(|&(ability, _)| monster.has(ability)))
}

type Choice = Option<(Plan, i32)>;

fn summon(world: &mut World, standoff: &Standoff) -> Choice {
    let monster = &world[standoff.id];
    let (level, reluctance) = (monster.level, monster.tactics.reluctance);
    let able = monster.has(Ability::Summons)
        && standoff.at_hero
        && standoff.range < 144
        && combat::has_room_to_conjure(world, world.hero_at());
    (able && world.rng.below(reluctance) < level).then_some((Plan::Summon, 1))
}

/// It is half as keen to cast with its foe beside it.
fn would_cast(world: &mut World, standoff: &Standoff, spell: Ability) -> bool {
    let percent = world[standoff.id].tactics.casting >> u8::from(standoff.range <= 2);
    world[standoff.id].has(spell) && world.rng.percent(percent)
}

fn cast_slow(world: &mut World, standoff: &Standoff) -> Choice {
    let able = standoff.at_hero && standoff.range < 225;
    (able && would_cast(world, standoff, Ability::CastsSlow)).then_some((Plan::CastSlow, 3))
}

fn cast_missile(world: &mut World, standoff: &Standoff) -> Choice {
    let way = standoff.shot?;
    would_cast(world, standoff, Ability::CastsMissile).then_some((Plan::CastMissile(way), 3))
}

fn invoke(world: &mut World, standoff: &Standoff) -> Choice {
    let monster = Some(&world[standoff.id]).filter(|_| standoff.at_hero)?;
    let power = monster.pack.items().iter().find_map(|item| world.relic(item)?.power)?;
    let (able, paces) = match power {
        RelicPower::Terrify => {
            (standoff.range < 25 && world.hero.plight.feared != Some(monster.id), 3)
        }
        RelicPower::Lull => (standoff.range < 25 && !world.hero.is(Condition::Frozen), 4),
        RelicPower::Stun | RelicPower::Missile => (standoff.shot.is_some(), 2),
        RelicPower::Bolt => (standoff.shot.is_some() && standoff.range < 100, 2),
    };
    let percent = monster.tactics.invoking;
    (able && world.rng.percent(percent)).then_some((Plan::Invoke(standoff.shot), paces))
}

fn zap(world: &mut World, standoff: &Standoff) -> Choice {
    let (monster, way) = (&world[standoff.id], standoff.shot.filter(|_| standoff.at_hero)?);
    let knows_how = monster.has(Ability::Unique) || monster.has(Ability::CarriesStick);
    let in_range = |effect| !matches!(effect, Effect::Bolt(_)) || standoff.range < 100;
    let mut sticks =
        monster.pack.items().iter().filter(|item| knows_how && item.class() == ItemClass::Stick);
    let stick = sticks.find(|stick| {
        !stick.cursed && stick.charges > 0 && wand_effect(world, stick).is_some_and(in_range)
    })?;
    let (serial, percent) = (stick.serial, monster.tactics.zapping);
    world.rng.percent(percent).then_some((Plan::Zap(serial, way), 3))
}

fn blast(world: &mut World, standoff: &Standoff) -> Choice {
    let able =
        world[standoff.id].has(Ability::SonicBlast) && standoff.at_hero && standoff.range < 20;
    (able && standoff.shot.is_some() && world.rng.percent(75)).then_some((Plan::Blast, 2))
}

fn breathe(world: &mut World, standoff: &Standoff) -> Choice {
    let way = standoff.shot.filter(|_| standoff.range < 100)?;
    let &(breath, _) = BREATHS.iter().find(|&&(ability, _)| world[standoff.id].has(ability))?;
    world.rng.percent(75).then_some((Plan::Breathe(breath, way), 1))
}

fn shoot(world: &mut World, standoff: &Standoff) -> Choice {
    let (monster, way) = (&world[standoff.id], standoff.shot.filter(|_| standoff.range > 2)?);
    let (items, armory) = (monster.pack.items(), world.rules.monsters.armory()?);
    let relic =
        items.iter().find(|item| world.relic(item).is_some_and(|relic| relic.thrown.is_some()));
    let throws = !monster
        .abilities
        .is_disjoint(Ability::Shoots | Ability::CarriesWeapon | Ability::CarriesDaggers);
    let named = |name: &&str| {
        items.iter().filter(|item| throws && world.kind_of(item).name == *name).find(|item| {
            let launched = world.kind_of(item).launcher.is_none()
                || items.iter().any(|held| combat::launches(world, held, item));
            launched && (item.count > 1 || *name != armory.daggers)
        })
    };
    relic
        .or_else(|| armory.thrown.iter().find_map(named))
        .map(|missile| (Plan::Shoot(missile.serial, way), 2))
}
