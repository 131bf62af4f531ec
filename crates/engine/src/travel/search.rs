use crate::base::{Chance, Pos};
use crate::protocol::Event;
use crate::rules::{Condition, Fixture, Sensation, Terrain};
use crate::sight;
use crate::world::World;

/// One search of the neighbouring cells.
pub fn search(world: &mut World) {
    let blind = world.hero.is(Condition::Blind);
    if blind && !world.rules.search.works_blind {
        return;
    }
    let handicap = 3 * i32::from(world.hero.is(Condition::Hallucinating)) + 2 * i32::from(blind);
    for at in world.hero_at().neighbours().filter(|at| at.is_on_map()) {
        let searches = &mut world.memory.tiles[at].searches;
        *searches = searches.saturating_add(1);
        if let Some(chance) = chance_to_find(world, at)
            && world.rng.chance(Chance::new(chance.times, chance.out_of + handicap))
        {
            find(world, at);
        }
    }
}

fn chance_to_find(world: &World, at: Pos) -> Option<Chance> {
    let (rules, level) = (&world.rules.search, &world.level);
    let covered =
        || level.item_at(at).is_some() || rules.monsters_cover_traps && level.is_occupied(at);
    match level[at].terrain {
        _ if !level[at].secret => None,
        Terrain::Wall(_) => Some(rules.door),
        Terrain::Rock => Some(rules.corridor),
        _ => (!covered()).then_some(rules.trap),
    }
}

fn find(world: &mut World, at: Pos) {
    let rules = &world.rules.search;
    let cell = world.level[at].uncovered();
    world.level[at] = cell;
    sight::chart(world, at, cell);
    sight::refresh(world, at);
    if let Some(Fixture::Trap(kind)) = cell.fixture {
        world.tell(Event::TrapFound(sight::apparent_trap(world, at, kind)));
    }
    let is_door = cell.terrain == Terrain::Door;
    if is_door && rules.reports_doors {
        world.feel(Sensation::DoorFound);
    }
    if is_door && !rules.door_ends_run {
        world.tell(Event::Disturbed);
    } else {
        world.disturb();
    }
}
