//! Effects that make monsters.

use arrayvec::ArrayVec;

use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::{awareness, combat, sight};

pub fn create_monster(world: &mut World, appears: Appears) {
    let danger = world.danger();
    let Appears::Beside { on_wards } = appears else {
        let species = Spawner::of(world).draw_species(danger, Birth::Conjured);
        if species.and_then(|species| combat::conjure(world, species, world.hero_at())).is_none() {
            world.feel(Sensation::FarCry);
        }
        return;
    };
    let firm = |at| world.suits(at, Level::VACANT) && !world.level.cell(at).is_gap();
    let free = |&at: &Pos| firm(at) && (on_wards || !world.is_warded(at));
    let cells: ArrayVec<Pos, 8> = world.hero_at().neighbours().filter(free).collect();
    let Some(at) = world.rng.pick(&cells) else { return world.feel(Sensation::FarCry) };
    let mut spawner = Spawner::of(world);
    if let Some(species) = spawner.draw_species(danger, Birth::Conjured) {
        let monster = spawner.monster(species, danger, at, Birth::Conjured);
        awareness::admit(world, monster);
    }
}

/// A summoner out of the hero's sight only loses its time.
pub fn summon(world: &mut World, cast: &Cast, name: &str, count: i32) {
    let id = cast.source;
    let at = world[cast.source].at;
    let own_kind = world[cast.source].species;
    let Some(called) = world.rules.monsters.named(name) else { return };
    if !sight::in_sight(world, at) {
        return;
    }
    let earlier = world.dungeon.summonings.iter().filter(|&&kind| Some(kind) == own_kind).count();
    let count = (count - earlier as i32).max(0);
    let wiped_out = world.dungeon.extinct.contains(&called);
    let unique = world[id].has(Trait::Unique);
    let used_up = if wiped_out { count } else { i32::from(unique).min(count) };
    world.dungeon.summonings.extend((0..used_up).filter_map(|_| own_kind));
    world[id].tactics.summon_less();
    if let Some(place) = cast.power
        && (!unique || used_up == count)
    {
        world[id].lose_power(place);
    }
    if count == 0 {
        return;
    }
    if wiped_out {
        return sight::announce(world, id, MonsterAction::Dismayed);
    }
    sight::announce(world, id, MonsterAction::Summons);
    for _ in 0..count {
        if combat::conjure(world, called, world.hero_at()).is_none() {
            combat::conjure(world, called, at);
        }
    }
}

pub fn multiply(world: &mut World, id: CreatureId) {
    let Some(species) = world[id].species else { return };
    let danger = world.danger();
    for at in world[id].at.neighbours() {
        if world.suits(at, Level::VACANT) {
            let mut copy = Spawner::of(world).monster(species, danger, at, Birth::Copy);
            copy.traits.insert(Trait::Mean);
            let copy = awareness::admit(world, copy);
            awareness::wake(world, copy);
        }
    }
}
