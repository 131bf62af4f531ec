//! Where an archer waits: in a lit room, as far as may be from its doors.

use yendor_engine::rules::{Fixture, Terrain};
use yendor_engine::{Direction, Pos, Rect, View};

use super::missiles::{is_archer, shots_from};
use super::turn::Turn;
use crate::memory::{has_square_plan, ray};

/// The chance that a beginner's monster outlives one shot.
const OUTLIVES: f32 = 0.76;
/// The turns for which a choice holds good after he has last heeded it.
const POST_LIFE: u64 = 3;
/// The share of its danger that an arrival has for him on the stairs, and the danger of each step
/// from them.
const ON_STAIRS: f32 = 0.8;
const A_STEP_AWAY: f32 = 0.002;

/// The floor of the lit room that holds a cell.
fn room_around(view: View<'_>, at: Pos) -> Option<Rect> {
    let is_floor = |at: &Pos| view.tile(*at).terrain == Terrain::Floor && view.tile(*at).lit;
    let [west, east, north, south] =
        [Direction::West, Direction::East, Direction::North, Direction::South]
            .map(|way| ray(at, way).take_while(is_floor).count() as i32);
    is_floor(&at)
        .then(|| Rect::new(at.x() - west, at.y() - north, west + east + 1, north + south + 1))
}

/// The best cell of the room that he is in.
pub fn archers_post(turn: &mut Turn<'_>) -> Option<Pos> {
    let view = turn.view;
    let now = turn.view.turn();
    let old = turn.memory.plans.post.filter(|&(_, heeded)| now <= heeded + POST_LIFE);
    let post = old.map(|it| it.0).or_else(|| best_post(turn))?;
    turn.memory.plans.post = Some((post, now));
    Some(post).filter(|&post| view.in_sight(post))
}

fn best_post(turn: &mut Turn<'_>) -> Option<Pos> {
    let view = turn.view;
    let room = room_around(view, turn.here)?;
    if !has_square_plan(view) || !is_archer(turn) {
        return None;
    }
    let is_door = |at: &Pos| view.tile(*at).terrain == Terrain::Door;
    let doors: Vec<_> = room.cells().flat_map(Pos::sides).filter(is_door).collect();
    let stairs = turn.stairs();
    let arrivals = |post: Pos| {
        let arrives = |&door: &Pos| (0..shots_from(post, door, 1)).fold(1.0, |it, _| it * OUTLIVES);
        // On the stairs, one that does arrive is less to be feared.
        doors.iter().map(arrives).sum::<f32>() * if Some(post) == stairs { ON_STAIRS } else { 1.0 }
            + A_STEP_AWAY
                * post.steps_to(stairs.filter(|&at| room.contains(at)).unwrap_or(turn.here)) as f32
    };
    let is_free = |&at: &Pos| {
        view.tile(at).fixture.is_none_or(Fixture::is_stairs)
            && !view.tile(at).dropped
            && turn.memory.foes.present().all(|foe| foe.at.steps_to(at) > 1)
    };
    let priced = room.cells().filter(is_free).map(|at| (arrivals(at), at));
    priced.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}
