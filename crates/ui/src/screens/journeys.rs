//! Walks that end in a command: beside a door, or on another level.

use yendor_engine::rules::{Fixture, Site};
use yendor_engine::{Command, Pos};
use yendor_pilot::Errand;

use super::base::{Context, FollowUp, Intent, Transition};
use crate::commands::Order;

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
    let take = if cx.now().is_on(Fixture::StairsUp) { Command::Ascend } else { Command::Descend };
    Transition::from(take).then(move |cx| {
        let beset = cx.view.monsters().any(|it| !it.is_friendly() && it.seen_awake);
        if cx.view.site() == left || cx.view.is_over() || beset {
            Transition::stay()
        } else {
            make_for(goal, cx).into()
        }
    })
}
