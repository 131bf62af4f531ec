//! Walks that end in a command: beside a door, on a ware, or on another level.

use yendor_engine::rules::{Fixture, Place, Site};
use yendor_engine::{Direction, Pos, Verb};
use yendor_pilot::{Errand, Obstacle, Pilot, Stop};
use yendor_variants::interface::Action;

use super::base::{Context, FollowUp, Intent, Sequel, Transition};
use super::departure::Departure;
use crate::commands::Order;

/// What pointing at a cell to go there does. He goes as near as he can, and toward a foe only a step.
pub fn head_for(cell: Pos, cx: &Context<'_>) -> Intent {
    let has_no_way = cx.pilot.foresee(Errand::Travel(cell), cx.view) == Err(Stop::NoWay);
    let errand = if has_no_way { Errand::Toward(cell) } else { Errand::Travel(cell) };
    let is_foe = cx.view.monster_at(cell).is_some_and(|it| !it.is_friendly());
    match cx.pilot.foresee(errand, cx.view) {
        Ok(step) if is_foe => step.into(),
        // He cannot follow a path, but he can try a step.
        Err(Stop::Confused) => match way_toward(cell, cx) {
            Some(way) => Intent::begin(Action::Step(way)),
            None => Intent::errand(errand),
        },
        _ => Intent::errand(errand),
    }
}

fn way_toward(cell: Pos, cx: &Context<'_>) -> Option<Direction> {
    let here = cx.view.hero_at();
    let open = Direction::ALL.into_iter().filter(|&way| cx.view.can_step(here, way));
    open.min_by_key(|&way| here.step(way).squared_distance(cell))
}

/// Walks up to a cell if need be, and aims an order at it.
pub fn approach(cell: Pos, order: Order, cx: &Context<'_>) -> Intent {
    let here = cx.view.hero_at();
    match here.line_to(cell) {
        Some(way) if here.touches(cell) => order.toward(way).into(),
        _ => Intent::Errand(Errand::Approach(cell), Some(FollowUp::Order(cell, order))),
    }
}

pub fn make_for(goal: Site, cx: &Context<'_>) -> Intent {
    if cx.view.site() == Some(goal) {
        return Intent::say("You are there.");
    }
    match cx.view.stairs_toward(goal) {
        Some(stairs) => Intent::Errand(Errand::Travel(stairs), Some(FollowUp::Onward(goal))),
        None => Intent::say("You have not found the stairs that lead that way."),
    }
}

pub fn arrive(follow_up: FollowUp, cx: &Context<'_>) -> Transition {
    let goal = match follow_up {
        FollowUp::Order(cell, order) => return approach(cell, order, cx).into(),
        FollowUp::Onward(goal) => goal,
    };
    let left = cx.view.site();
    let verb = if cx.now().is_on(Fixture::StairsUp) { Verb::Ascend } else { Verb::Descend };
    let go_on = move |cx: &Context<'_>| {
        let beset = cx.view.monsters().any(|it| !it.is_friendly() && it.seen_awake);
        if cx.view.site() == left || cx.view.is_over() || beset {
            Transition::stay()
        } else {
            make_for(goal, cx).into()
        }
    };
    Departure { verb, sequel: Some(Box::new(go_on)) }.begin(cx)
}

/// Walks to a cell all at once, so that an open screen need not give way to the map.
pub fn hurry_to(cell: Pos, on_arrival: Sequel, cx: &Context<'_>) -> Transition {
    let mut pilot = Box::new(cx.pilot.clone());
    pilot.start(Errand::Travel(cell));
    hurry_on(pilot, cell, on_arrival, cx)
}

fn hurry_on(mut pilot: Box<Pilot>, cell: Pos, on_arrival: Sequel, cx: &Context<'_>) -> Transition {
    let errand = Errand::Travel(cell);
    match pilot.next_command(cx.view) {
        Ok(step) => Transition::from(step).then(move |cx| {
            pilot.observe(cx.view, cx.events);
            hurry_on(pilot, cell, on_arrival, cx)
        }),
        Err(Stop::Arrived) => on_arrival(cx),
        // These warn of picking something up, and in a post a step never does.
        Err(Stop::InTheWay(Obstacle::Dropped(..) | Obstacle::Artifact(_)))
            if cx.view.place() == Place::Post =>
        {
            pilot.start(errand);
            hurry_on(pilot, cell, on_arrival, cx)
        }
        Err(stop) => match cx.voice().stop(stop, errand, false, cx.keymap) {
            Some(reason) => Intent::Say(reason).into(),
            None => Transition::stay(),
        },
    }
}
