use arrayvec::ArrayVec;

use crate::prelude::*;
use crate::{awareness, sight, vitals};

/// One search of the neighbouring cells.
pub fn search(world: &mut World) {
    let blind = world.hero.is(Condition::Blind);
    if blind && !world.rules.search.works_blind {
        return;
    }
    let handicap = 3 * i32::from(world.hero.is(Condition::Hallucinating)) + 2 * i32::from(blind);
    for at in world.hero_at().neighbours().filter(|at| at.is_on_map()) {
        world.memory.tiles.search(at);
        if blind && world.level.place.has_line_of_sight() {
            sight::bump_into(world, at);
        }
        let Some(Chance { times, out_of }) = chance_to_find(world, at) else { continue };
        let chance = if world.rules.search.by_luck && world.level.cell(at).fixture.is_none() {
            // Never worse than half of one try.
            let halves = (2 * (times + vitals::luck_bonus(world))).max(1);
            Chance::new(halves, out_of * if handicap > 0 { 4 } else { 2 })
        } else {
            Chance::new(times, out_of + handicap)
        };
        if world.rng.chance(chance) {
            find(world, at);
        }
    }
}

/// The round's chance that a watchful hero notices every trap beside him.
pub fn spot_traps(world: &mut World) {
    if !world.has_talent(HERO, Talent::SpotsTraps) || world.hero.is(Condition::Blind) {
        return;
    }
    let is_hidden_trap =
        |&at: &Pos| world.level.cell(at).fixture.is_some() && chance_to_find(world, at).is_some();
    let traps: ArrayVec<Pos, 8> = world.hero_at().neighbours().filter(is_hidden_trap).collect();
    let percent = 2 * world.score(HERO, Attribute::Dexterity) + 5 * world.hero.body.level;
    if !traps.is_empty() && world.rng.percent(percent) {
        for at in traps {
            find(world, at);
        }
    }
}

#[inline(always)]
fn chance_to_find(world: &World, at: Pos) -> Option<Chance> {
    let rules = &world.rules.search;
    let level = &world.level;
    let covered = || {
        world.is_trap_masked(at)
            || level.tallies.own_traps.contains(&at)
            || rules.monsters_cover_traps && level.is_occupied(at)
    };
    if !level.cell(at).secret {
        return None;
    }
    if level.cell(at).fixture.is_some() {
        return (!covered()).then_some(rules.trap);
    }
    Some(if matches!(level.terrain(at), Terrain::Wall(_)) { rules.door } else { rules.corridor })
}

fn find(world: &mut World, at: Pos) {
    let rules = &world.rules.search;
    let cell = world.level.uncovered(at);
    world.level.set(at, cell);
    sight::chart(world, at, cell);
    sight::reshape(world, at);
    if cell.terrain == Terrain::Corridor && cell.fixture.is_none() && rules.reports_corridors {
        world.feel(Sensation::PassageFound);
    }
    if let Some(Fixture::Trap(kind)) = cell.fixture {
        world.tell(Event::TrapFound(sight::apparent_trap(world, at, kind)));
    }
    let is_door = cell.terrain.is_doorway();
    if is_door && rules.reports_doors {
        world.feel(Sensation::DoorFound);
    }
    if is_door && world.level.room_at(at).is_some_and(|room| room.treasure) {
        let level = &world.level;
        let on_guard = level
            .monsters_where(|m| m.guardian && m.has(Trait::Mean) && level.area(m.at) == cell.area);
        for id in on_guard {
            awareness::wake(world, id);
        }
    }
    if world.rules.time.clock == Clock::Segments && !world.hero.is(Condition::Frozen) {
        world.hero.action = None;
        world.hero.body.countdown = vitals::pace(world, HERO);
    }
    if is_door && !rules.door_ends_run {
        world.tell(Event::Disturbed);
    } else {
        world.disturb();
    }
}
