//! Where attacks take time they are aimed at a cell, and are lost on a hero who has left it.

use yendor_engine::Pos;
use yendor_engine::rules::{Condition, Fixture, Place, Terrain, Trait};
use yendor_navigator::STEP;

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::memory::{Foe, RoutePurpose, Threat, actions_take_time, can_strike, steps_from};

/// The share of his hit points that a fight must cost to be worth moving it to a room.
const WORTH_A_WALK: f32 = 0.12;
/// The most steps that he goes for that, with the detour that a monster's neighbour counts as.
const LONGEST_WALK: u32 = 70;
/// The neighbours that the corner of a room has.
const CORNER: usize = 3;
/// Each attack that it begins loses it ground, so he gets away if he is no slower than this.
const SLIGHTLY_SLOWER: i32 = 2;
/// The rounds after a shot for which an archer is taken to have more.
const QUIVER_LIFE: u64 = 30;

fn is_nimble(turn: &Turn<'_>) -> bool {
    let hindrances = Condition::Confused | Condition::Dancing | Condition::Afraid;
    actions_take_time(turn.view)
        && turn.status.conditions.is_disjoint(hindrances)
        && !(turn.status.gripped || turn.is_on_ward())
}

/// Whether he is next to something that has been shooting, and will again if he backs away.
pub fn is_pinned(turn: &Turn<'_>) -> bool {
    let shot = turn.memory.plans.shot_from;
    let shoots = |foe: &Foe| foe.has(Trait::Shoots) || foe.has(Trait::CarriesDaggers);
    shot.is_some_and(|(_, when)| turn.view.turn() <= when + QUIVER_LIFE)
        && turn.attackers().any(shoots)
}

/// The least exposed of the cells beside him from which he could still strike an attacker.
fn side_cell(turn: &Turn<'_>) -> Option<Pos> {
    let view = turn.view;
    let foes = &turn.memory.foes;
    let is_free = |&at: &Pos| {
        foes.at(at).is_none()
            && view.monster_at(at).is_none()
            && view.tile(at).fixture.is_none_or(Fixture::is_stairs)
    };
    let is_target = |foe: &Foe| foe.visible && !foe.fleeing && !turn.is_blowproof(foe);
    let keeps_in_touch =
        |&at: &Pos| turn.attackers().any(|foe| is_target(foe) && can_strike(view, at, foe.at));
    let exposure = |&at: &Pos| foes.present().filter(|foe| can_strike(view, foe.at, at)).count();
    let cells = steps_from(view, turn.here).filter(is_free).filter(keeps_in_touch);
    cells.min_by_key(exposure)
}

/// Before each blow he steps round his foe.
pub fn sidestep(turn: &mut Turn<'_>) -> Option<Decision> {
    if turn.memory.has_dodged || !turn.is_attacked() || !is_nimble(turn) {
        return None;
    }
    decide(turn.memory.routes.step_onto(turn.view, side_cell(turn)?)?, Intention::Sidestepping)
}

/// A corridor leaves no room for that, so he draws a lone monster back to a room.
pub fn seek_elbowroom(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let is_roomy = |at: Pos| {
        let is_floor = |at: &Pos| view.tile(*at).terrain == Terrain::Floor;
        // A monster in a doorway can be struck from one cell only.
        let is_by_door = at.sides().iter().any(|&at| view.tile(at).terrain.is_doorway());
        is_floor(&at) && !is_by_door && at.neighbours().filter(is_floor).count() >= CORNER
    };
    let [foe] = turn.threats[..] else { return None };
    if view.place() == Place::Maze {
        return None;
    }
    let will_follow = foe.id.is_some() && !foe.is_rooted() && !foe.fleeing && !is_pinned(turn);
    let has_room = is_roomy(here) || side_cell(turn).is_some();
    if !is_nimble(turn) || has_room || !will_follow || turn.is_blowproof(&foe) {
        return None;
    }
    let is_slower = view.step_segments() > Some(foe.nature.pace + SLIGHTLY_SLOWER);
    let does_lasting_harm = foe.poses(Threat::Rusts) || foe.poses(Threat::Festers);
    if is_slower
        || !does_lasting_harm && turn.duel(&foe).mean < WORTH_A_WALK * turn.status.hp as f32
    {
        return None;
    }
    let step = turn.memory.routes.go(view, RoutePurpose::Elbowroom, |routes| {
        let mut near = routes.navigator.within(here, LONGEST_WALK * STEP + 1);
        near.find(|&at| is_roomy(at) && at.steps_to(foe.at) > at.steps_to(here))
    })?;
    turn.advance(step, Intention::SeekingElbowroom)
}
