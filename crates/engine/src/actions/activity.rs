//! Commands that go on for many turns: running and fighting on.

use super::outcome::{Outcome, Preparation, at_once, confirm, wastes_turn};
use super::{tools, walking};
use crate::prelude::*;
use crate::{awareness, sight};

pub fn start_run(direction: Direction, careful: bool, follow_bends: bool) -> Preparation {
    at_once(move |world| {
        // Such a start is a free command of its own, with the look that follows any command.
        if world.rules.monsters.waking.at_run_start {
            awareness::check_neighbours(world);
        }
        run(world, direction, careful, follow_bends)
    })
}

fn run(world: &mut World, direction: Direction, careful: bool, follow_bends: bool) -> Outcome {
    let direction = if follow_bends { round_bend(world, direction) } else { direction };
    world.hero.activity = Some(Activity::Run { direction, careful, follow_bends });
    walking::step(world, direction, world.hero.picks_up, false)
}

pub fn fight(
    world: &mut World,
    direction: Direction,
    to_the_death: bool,
    confirmed: bool,
) -> Outcome {
    let here = world.hero_at();
    let foe_at = here.step(walking::aim(world, direction));
    let foe = monster_on_map(world, foe_at).ok_or(Refusal::NoTarget)?;
    if world.spoils_blow(&world.hero.body, here.step(direction)) {
        return Err(wastes_turn(Refusal::Blocked));
    }
    if world[foe].is_friendly() {
        confirm(confirmed, Risk::Friend(sight::name_of(world, foe)))?;
        return Ok(walking::attack(world, foe_at));
    }
    world.hero.activity = Some(Activity::Fight { direction, foe, to_the_death, worst_blow: 0 });
    walking::step(world, direction, world.hero.picks_up, confirmed)
}

pub fn resume(world: &mut World) -> Option<Outcome> {
    let outcome = match world.hero.activity? {
        Activity::Run { direction, careful, follow_bends } => {
            let rules = &world.rules.hero;
            let direction =
                if rules.runs_follow_corridors { way_on(world, direction) } else { direction };
            let stops = careful && sees_something_of_interest(world, direction)
                || rules.runs_stop_at_monsters && meets_monster(world, direction);
            (!stops).then(|| run(world, direction, careful, follow_bends))
        }
        Activity::Work { job, at, turns_left } => Some(Ok(tools::work(world, job, at, turns_left))),
        Activity::Fight { direction, foe, .. } => {
            let ahead = world.level.monster_at(world.hero_at().step(direction));
            let still_there = ahead.is_some_and(|monster| monster.id == foe);
            still_there.then(|| walking::step(world, direction, world.hero.picks_up, false))
        }
    };
    if outcome.is_none() {
        world.hero.activity = None;
    }
    outcome
}

fn monster_on_map(world: &World, at: Pos) -> Option<CreatureId> {
    let monster = world.level.monster_at(at)?;
    (sight::is_shown(world, monster) || sight::is_detecting(world)).then_some(monster.id)
}

/// The one way on, if a straight run is blocked in a corridor and there is just one.
fn round_bend(world: &World, heading: Direction) -> Direction {
    let here = world.hero_at();
    let open = |way| world.level.is_passable(here.step(way));
    if heading.is_diagonal()
        || open(heading)
        || !world.hero_area().is_network()
        || world.hero.is(Condition::Blind)
    {
        return heading;
    }
    let (left, right) = (heading.turned(6), heading.turned(2));
    match (open(left), open(right)) {
        (true, false) => left,
        (false, true) => right,
        _ => heading,
    }
}

/// The one way on in a corridor or a maze, however it bends; otherwise the way that he was going.
fn way_on(world: &World, heading: Direction) -> Direction {
    let hero = &world.hero.body;
    let here = world.hero_at();
    let winding = world.hero_area().is_network() || world.level.place == Place::Maze;
    let open = |way: &Direction| {
        *way != heading.reversed()
            && world.level.is_passable(here.step(*way))
            && world.can_step(hero, here.step(*way))
    };
    let mut ways = Direction::ALL.into_iter().filter(open);
    let alert = !hero.is(Condition::Confused) && !hero.is(Condition::Blind);
    match (ways.next(), ways.next()) {
        (Some(way), None) if winding && alert => way,
        _ => heading,
    }
}

/// Whether a monster in plain view stands in the way, or is coming in at a door.
fn meets_monster(world: &World, heading: Direction) -> bool {
    let ahead = world.hero_at().step(heading);
    let mut shown = world.level.monsters().iter().filter(|monster| sight::is_shown(world, monster));
    shown.any(|monster| monster.at == ahead || world.level.terrain(monster.at) == Terrain::Door)
}

/// Whether a careful run stops here.
fn sees_something_of_interest(world: &World, heading: Direction) -> bool {
    if world.hero.is(Condition::Blind) {
        return false;
    }
    let mut corridors = 0;
    for way in [6, 7, 0, 1, 2].map(|eighths| heading.turned(eighths)) {
        let at = world.hero_at().step(way);
        if !sight::look_covers(world, at) {
            continue;
        }
        let tile = world.memory.tiles.get(at);
        corridors += i32::from(!way.is_diagonal() && tile.terrain == Terrain::Corridor);
        let thing = tile.item.is_some() || tile.fixture.is_some() || tile.boulder;
        let door = !way.is_diagonal() && tile.terrain.is_doorway();
        if thing || door || monster_on_map(world, at).is_some_and(|id| !world[id].is_tame()) {
            return true;
        }
    }
    corridors > 1
}
