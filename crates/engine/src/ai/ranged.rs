//! Choosing among what a monster can do from afar. The first that passes is taken.

use crate::combat::{self, Stop};
use crate::effects;
use crate::prelude::*;

/// How a monster stands to its foe.
#[derive(Clone, Copy)]
struct Standoff {
    id: CreatureId,
    foe: CreatureId,
    /// The square of the distance.
    range: i32,
    /// The direction of a clear shot.
    aim: Option<Direction>,
}

/// For a monster that uses only its own powers, and only on the hero.
#[inline(never)]
pub fn choose_power(world: &mut World, id: CreatureId, aim: Option<Direction>) -> Option<Plan> {
    let range = world[id].at.squared_distance(world.hero_at());
    let standoff = Standoff { id, foe: HERO, range, aim };
    own_power(world, standoff, false).or_else(|| own_power(world, standoff, true))
}

/// For one that uses what it carries as well.
pub fn choose(world: &mut World, id: CreatureId, foe: CreatureId) -> Option<Plan> {
    let monster = &world[id];
    let target = &world[foe];
    let level = &world.level;
    let is_idle = monster.powers == 0 && monster.pack.items().is_empty();
    if is_idle
        || monster.has(Trait::Merchant)
        || !monster.perceives(target)
        || world.is_in_rock(target)
    {
        return None;
    }
    let same_room =
        level.area(monster.at).is_room() && level.area(monster.at) == level.area(target.at);
    let range = monster.at.squared_distance(target.at);
    let in_corridors =
        [monster.at, target.at].iter().all(|&at| level.terrain(at) == Terrain::Corridor);
    let clear = |&way: &Direction| {
        (same_room || in_corridors || range == 1)
            && combat::trace(world, monster.at, way, Stop::AtDoors).1 == Some(foe)
    };
    let aim = monster.at.line_to(target.at).filter(clear);
    if !same_room && aim.is_none() {
        return None;
    }
    let standoff = Standoff { id, foe, range, aim };
    own_power(world, standoff, false)
        .or_else(|| invoke(world, standoff))
        .or_else(|| zap(world, standoff))
        .or_else(|| own_power(world, standoff, true))
        .or_else(|| shoot(world, standoff))
}

fn own_power(world: &mut World, standoff: Standoff, aimed: bool) -> Option<Plan> {
    let mut has_tried_breath = false;
    for (place, power) in world[standoff.id].powers(world.rules) {
        let Some(ranged) = power.ranged().filter(|ranged| ranged.aimed == aimed) else { continue };
        let is_breath = matches!(ranged.urge, Urge::Breath(_));
        if !(is_breath && has_tried_breath) && would_use(world, standoff, power) {
            return Some(Plan::Power { place: place as u8, aim: standoff.aim });
        }
        has_tried_breath |= is_breath;
    }
    None
}

fn would_use(world: &mut World, Standoff { id, foe, range, aim }: Standoff, power: &Power) -> bool {
    let Some(ranged) = power.ranged() else { return false };
    if range >= ranged.within
        || ranged.aimed && aim.is_none()
        || foe != HERO && !power.on_monsters
        || ranged.unless.is_some_and(|check| effects::holds(world, &mut Cast::new(id, foe), check))
    {
        return false;
    }
    let level = world[id].level;
    let tactics = world[id].tactics;
    match ranged.urge {
        Urge::Chance(chance) | Urge::Breath(chance) => world.rng.chance(chance),
        Urge::Summoning => {
            combat::has_room_to_conjure(world, world.hero_at())
                && world.rng.below(tactics.reluctance) < level
        }
        Urge::Casting => {
            world.rng.percent(if range <= 2 { tactics.casting / 2 } else { tactics.casting })
        }
        Urge::Invoking => world.rng.percent(tactics.invoking),
    }
}

/// The artifact that a monster can call on, and its power.
pub fn artifact_of(world: &World, id: CreatureId) -> Option<(&Item, &'static Power)> {
    let mut items = world[id].pack.iter();
    items.find_map(|item| Some((item, world.relic_of(item)?.power.as_ref()?)))
}

fn invoke(world: &mut World, standoff: Standoff) -> Option<Plan> {
    let (_, power) = artifact_of(world, standoff.id)?;
    would_use(world, standoff, power).then_some(Plan::Invoke { aim: standoff.aim })
}

fn zap(world: &mut World, Standoff { id, foe, range, aim }: Standoff) -> Option<Plan> {
    let aim = aim?;
    if foe != HERO || !combat::knows_use_of(world, id, ItemClass::Stick) {
        return None;
    }
    let will_do = |stick: &&Item| match world.kind_of(stick).magic.monster_use {
        [] => false,
        [Effect::Shoot(_)] if range >= world.rules.combat.bolt.length.pow(2) => false,
        _ => !stick.cursed && stick.charges > 0,
    };
    let serial = world[id].pack.iter().find(will_do)?.serial;
    world.rng.percent(world[id].tactics.zapping).then_some(Plan::Zap { serial, aim })
}

fn shoot(world: &World, Standoff { id, range, aim, .. }: Standoff) -> Option<Plan> {
    let aim = aim?;
    let items = world[id].pack.items();
    let armory = world.rules.monsters.armory?;
    if range <= 2 {
        return None;
    }
    let relic =
        items.iter().find(|item| world.relic_of(item).is_some_and(|it| it.thrown.is_some()));
    let throws = !world[id].traits.is_disjoint(Trait::Shoots | Trait::CarriesDaggers)
        || world.species_of(id).is_some_and(|species| species.carries.contains(ItemClass::Weapon));
    let named = |name: &&str| {
        items.iter().filter(|item| throws && world.kind_of(item).name == *name).find(|item| {
            let launched = world.kind_of(item).weapon.launcher.is_none()
                || items.iter().any(|held| combat::launches(world, held, item));
            launched && (item.count > 1 || *name != armory.daggers)
        })
    };
    let missile = relic.or_else(|| armory.thrown.iter().find_map(named))?;
    Some(Plan::Shoot { serial: missile.serial, aim })
}
