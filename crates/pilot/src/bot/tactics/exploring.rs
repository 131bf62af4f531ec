//! Loot, the unknown, and secret doors.

use yendor_engine::rules::{Clock, Terrain};
use yendor_engine::{CellSet, Command, Pos, View};

use super::turn::{Decision, Turn, consume, decide};
use crate::bot::memory::{Errand, Legs, Role};
use crate::ground::{Footing, STEP, is_unknown, unseen_from};

/// The searches made at one spot before the choice is made again.
const SEARCHES_A_SPOT: u32 = 4;
/// Loot is fetched ahead of a dark floor, or a passage, that is nearer by up to this much.
const FLOOR_HANDICAP: u32 = 3 * STEP;
const PASSAGE_HANDICAP: u32 = 25 * STEP;
/// The tolls from which a level is worth a scroll of mapping, and a room a charge of light.
const WORTH_A_MAP: f32 = 0.3;
const WORTH_LIGHT: f32 = 0.1;

pub fn map_level(turn: &mut Turn<'_>) -> Option<Decision> {
    let scroll = turn.find(Role::Map)?;
    consume(scroll, "mapping the level")
        .filter(|_| turn.toll() > WORTH_A_MAP && turn.stairs().is_none())
}

/// Light spares him a walk round the room, and shows monsters while there is time to shoot.
pub fn light_room(turn: &mut Turn<'_>) -> Option<Decision> {
    let (light, view, tile) = (turn.find(Role::Light)?, turn.view, turn.view.tile(turn.here));
    let blanks = turn.here.neighbours().filter(|&at| unseen_from(view, at).next().is_some());
    let in_the_dark = tile.terrain == Terrain::Floor && !tile.lit && blanks.count() >= 3;
    consume(light, "lighting the room").filter(|_| in_the_dark && turn.toll() > WORTH_LIGHT)
}

pub fn explore(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    // With a way on, nothing is worth a fight; where doors lock, it is still worth a kick.
    let can_leave = turn.stairs().is_some() && turn.way_on().is_some();
    let too_much = if view.site().is_some() { Footing::Pitfall } else { Footing::Monster };
    let limit = too_much.detour().filter(|_| can_leave).map_or(u32::MAX, |steps| steps * STEP);

    let zoo = turn.memory.legs.zoo.clone().filter(|_| turn.is_outnumbered());
    let mut shunned = zoo.unwrap_or_default();
    let rooted = turn.memory.foes.present().filter(|foe| foe.is_rooted());
    rooted.flat_map(|foe| foe.at.block()).for_each(|at| _ = shunned.insert(at));
    let none = CellSet::default();
    let step = turn.memory.legs.go(view, Errand::Explore, |legs| {
        let last_resort =
            |legs| (!can_leave && shunned != none).then(|| next_sight(view, legs, limit, &none))?;
        next_sight(view, legs, limit, &shunned).or_else(|| last_resort(legs))
    })?;
    turn.advance(step, "exploring")
}

/// Loot comes first, then the rest of a dark room, and then the passages.
fn next_sight(view: View<'_>, legs: &mut Legs, limit: u32, shunned: &CellSet) -> Option<Pos> {
    let loot: CellSet =
        legs.chart.landmarks().iter().copied().filter(|&at| legs.is_loot(view, at)).collect();
    let fringe: CellSet =
        legs.chart.fringe().filter(|&at| unseen_from(view, at).next().is_some()).collect();
    let least_handicap = match (loot == CellSet::default(), fringe == CellSet::default()) {
        (true, true) => return None,
        (true, false) => FLOOR_HANDICAP,
        (false, _) => 0,
    };
    let mut best: Option<(u32, Pos)> = None;
    for (cost, at) in legs.paths.spread(&legs.chart, view.hero_at()).skip(1) {
        if cost >= limit || best.is_some_and(|(total, _)| total <= cost + least_handicap) {
            break;
        }
        let handicap = match view.tile(at).terrain {
            _ if shunned.contains(at) => continue,
            _ if loot.contains(at) => 0,
            _ if !fringe.contains(at) => continue,
            Terrain::Floor => FLOOR_HANDICAP + STEP.saturating_sub(urgency(view, at)),
            _ => PASSAGE_HANDICAP,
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

/// Only the way on is worth searching for: the time costs more than the loot brings.
pub fn search_for_secrets(turn: &mut Turn<'_>) -> Option<Decision> {
    const INTENTION: &str = "searching for secret doors";
    let (view, here, legs) = (turn.view, turn.here, &mut turn.memory.legs);
    if let Some((spot, searches @ 1..)) = &mut legs.search_spot
        && *spot == here
    {
        *searches -= 1;
        return decide(Command::Search, INTENTION);
    }
    let step = legs.go(view, Errand::Search, |legs| {
        let spot = best_spot(view, legs)?;
        legs.search_spot = Some((spot, SEARCHES_A_SPOT));
        Some(spot)
    });
    step.map_or(decide(Command::Search, INTENTION), |step| turn.advance(step, INTENTION))
}

fn best_spot(view: View<'_>, legs: &mut Legs) -> Option<Pos> {
    let Legs { chart, paths, prospects, .. } = legs;
    prospects.assess(view, chart);
    let steps_a_search = if view.rules().time.clock == Clock::Segments { 5 } else { 1 };
    let (mut best, mut best_rate) = (None, 0);
    for (cost, at) in paths.spread(chart, view.hero_at()) {
        let turns = u64::from(SEARCHES_A_SPOT * steps_a_search + cost / STEP / 2);
        if prospects.ceiling() <= best_rate * turns {
            break;
        }
        if prospects.around(at) >= (best_rate + 1) * turns {
            (best, best_rate) = (Some(at), prospects.around(at) / turns);
        }
    }
    best
}
