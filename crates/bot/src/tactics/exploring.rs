//! Loot, the unknown, and secret doors.

use yendor_engine::rules::{ItemClass, Place, Terrain};
use yendor_engine::{CellSet, Command, Direction, Pos, Rect, View};
use yendor_navigator::{Footing, STEP, is_unknown, unseen_from};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::memory::{Role, RoutePurpose, Routes, has_square_plan, levels_last};

/// The searches made at one spot before the choice is made again.
const SEARCHES_A_SPOT: u32 = 4;
/// Loot is fetched ahead of a dark floor, or a passage, that is nearer by up to this much.
const FLOOR_HANDICAP: u32 = 3 * STEP;
const PASSAGE_HANDICAP: u32 = 25 * STEP;
const MAZE_HANDICAP: u32 = 60 * STEP;
/// With food for fewer rounds than this, he goes only so many steps for one more room.
const WELL_FED: f32 = 3500.0;
const HUNGRY_RANGE: u32 = 45;
/// Gold is worth no more steps than this.
const GOLD_RANGE: i32 = 1;
/// On a deadly level, nothing is worth more than this.
const LOOT_IN_HASTE: i32 = 2;
/// The searches that a dead end gets on the first visit.
const SEARCHES_A_DEAD_END: u8 = 12;
/// The tolls from which a level is worth a scroll of mapping, and a room a charge of light.
const WORTH_A_MAP: f32 = 0.3;
const WORTH_LIGHT: f32 = 0.1;
/// With so many cells beside him that would show more, there is a room to light.
const DARK_NEIGHBOURS: usize = 3;
/// More corridor than this, within so many steps, is a maze.
const MAZE_DENSITY: usize = 12;
const MAZE_RANGE: i32 = 3;

pub fn map_level(turn: &mut Turn<'_>) -> Option<Decision> {
    let scroll = turn.find(Role::Map)?;
    if turn.toll() > WORTH_A_MAP && turn.stairs().is_none() {
        consume(scroll, Intention::Mapping)
    } else {
        None
    }
}

/// Light spares him a walk round the room, and shows monsters while there is time to shoot.
pub fn light_room(turn: &mut Turn<'_>) -> Option<Decision> {
    let light = turn.find(Role::Light)?;
    let view = turn.view;
    let tile = turn.view.tile(turn.here);
    let blanks = turn.here.neighbours().filter(|&at| unseen_from(view, at).next().is_some());
    let in_the_dark =
        tile.terrain == Terrain::Floor && !tile.lit && blanks.count() >= DARK_NEIGHBOURS;
    if in_the_dark && turn.toll() > WORTH_LIGHT {
        consume(light, Intention::Lighting)
    } else {
        None
    }
}

pub fn explore(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    // With a way on, nothing is worth a fight; where doors lock, it is still worth a kick.
    let can_leave = turn.stairs().is_some() && turn.way_on().is_some();
    let too_much = if levels_last(view) { Footing::Pitfall } else { Footing::Monster };
    let steps = if !can_leave {
        None
    } else if turn.supply() < WELL_FED && has_square_plan(view) {
        Some(HUNGRY_RANGE)
    } else {
        too_much.detour()
    };
    let limit = steps.map_or(u32::MAX, |steps| steps * STEP);

    let zoo = if turn.is_outnumbered() { turn.memory.routes.zoo.clone() } else { None };
    let mut shunned = zoo.unwrap_or_default();
    let rooted = turn.memory.foes.present().filter(|foe| foe.is_rooted());
    shunned.extend(rooted.flat_map(|foe| foe.at.block()));
    let is_in_haste = turn.is_deadly() || turn.is_hounded();
    let is_far_loot =
        |at: Pos| view.tile(at).item.is_some() && at.steps_to(view.hero_at()) > LOOT_IN_HASTE;
    let step = turn.memory.routes.go(view, RoutePurpose::Explore, |routes| {
        let walls = routes.walls.clone();
        let is_shunned = |at| {
            shunned.contains(at)
                || is_in_haste && is_far_loot(at)
                || walls.leads_back(view, at)
                || can_leave && is_in_maze(view, at)
        };
        let last_resort =
            |routes| (!can_leave).then(|| next_sight(view, routes, limit, &|_| false))?;
        next_sight(view, routes, limit, &is_shunned).or_else(|| last_resort(routes))
    })?;
    turn.advance(step, Intention::Exploring)
}

/// Loot comes first, then the rest of a dark room, then the passages, and last a maze.
fn next_sight(
    view: View<'_>,
    routes: &mut Routes,
    limit: u32,
    is_shunned: &dyn Fn(Pos) -> bool,
) -> Option<Pos> {
    let is_wanted = |&at: &Pos| {
        view.tile(at).item != Some(ItemClass::Gold) || at.steps_to(view.hero_at()) <= GOLD_RANGE
    };
    let landmarks = routes.navigator.chart.landmarks().iter().copied();
    let loot: CellSet =
        landmarks.filter(|&at| routes.is_loot(view, at)).filter(is_wanted).collect();
    let shows_more = |&at: &Pos| {
        let is_indoors = view.tile(at).terrain == Terrain::Floor;
        unseen_from(view, at).any(|blank| !(is_indoors && routes.walls.settled.contains(blank)))
    };
    let fringe: CellSet = routes.navigator.chart.fringe().filter(shows_more).collect();
    let least_handicap = match (loot == CellSet::default(), fringe == CellSet::default()) {
        (true, true) => return None,
        (true, false) => FLOOR_HANDICAP,
        (false, _) => 0,
    };
    let mut best: Option<(u32, Pos)> = None;
    for (cost, at) in routes.navigator.spread(view.hero_at()).skip(1) {
        if cost >= limit || best.is_some_and(|(total, _)| total <= cost + least_handicap) {
            break;
        }
        if !(loot.contains(at) || fringe.contains(at)) || is_shunned(at) {
            continue;
        }
        let handicap = if loot.contains(at) {
            0
        } else {
            match view.tile(at).terrain {
                Terrain::Floor => FLOOR_HANDICAP + STEP.saturating_sub(urgency(view, at)),
                _ if is_in_maze(view, at) => MAZE_HANDICAP,
                _ => PASSAGE_HANDICAP,
            }
        };
        best = best.filter(|best| best.0 <= cost + handicap).or(Some((cost + handicap, at)));
    }
    best.map(|(_, at)| at)
}

/// A blank cell among known ones would otherwise need a trip of its own.
fn urgency(view: View<'_>, at: Pos) -> u32 {
    unseen_from(view, at).flat_map(Pos::neighbours).filter(|&at| !is_unknown(view, at)).count()
        as u32
}

fn is_in_maze(view: View<'_>, at: Pos) -> bool {
    let is_corridor = |&at: &Pos| view.tile(at).terrain == Terrain::Corridor;
    view.place() == Place::Maze
        || is_corridor(&at)
            && has_square_plan(view)
            && Rect::around(at, MAZE_RANGE).cells().filter(is_corridor).count() > MAZE_DENSITY
}

/// A corridor seldom leads nowhere, and it is cheaper to search now than to come back.
pub fn search_dead_end(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    if view.tile(here).terrain == Terrain::Floor || view.depth() < 2 || !has_square_plan(view) {
        return None;
    }
    let is_open = |&way: &Direction| view.tile(here.step(way)).terrain.is_passable();
    let mut ways = Direction::STRAIGHT.into_iter().filter(is_open);
    let (Some(only_way), None) = (ways.next(), ways.next()) else { return None };
    let ahead = here.step(only_way.reversed());
    let is_due = ahead.is_on_map() && view.tile(ahead).searches < SEARCHES_A_DEAD_END;
    if is_due && !is_in_maze(view, here) {
        decide(Command::Search, Intention::SearchingDeadEnd)
    } else {
        None
    }
}

/// Only the way on is worth searching for: the time costs more than the loot brings.
pub fn search_for_secrets(turn: &mut Turn<'_>) -> Option<Decision> {
    const INTENTION: Intention = Intention::SearchingForSecrets;
    let view = turn.view;
    let here = turn.here;
    let routes = &mut turn.memory.routes;
    if let Some((spot, searches @ 1..)) = &mut routes.search_spot
        && *spot == here
    {
        *searches -= 1;
        return decide(Command::Search, INTENTION);
    }
    let step = routes.go(view, RoutePurpose::Search, |routes| {
        let is_wall = |&at: &Pos| matches!(view.tile(at).terrain, Terrain::Wall(_));
        let solid = routes.walls.settled.iter().filter(is_wall);
        let spot = routes.navigator.place_to_search(view, SEARCHES_A_SPOT, solid)?;
        routes.search_spot = Some((spot, SEARCHES_A_SPOT));
        Some(spot)
    });
    step.map_or(decide(Command::Search, INTENTION), |step| turn.advance(step, INTENTION))
}
