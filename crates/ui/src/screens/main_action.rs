//! What makes sense now: the main button of a host that has buttons.
//!
//! It is asked for every frame, so it looks no further than the first step of each errand.

use yendor_engine::rules::{Condition, Place};
use yendor_engine::{Command, Event, Hunger, MonsterView, Pos, Refusal, Verb};
use yendor_pilot::bot::attack_spell;
use yendor_pilot::{Errand, Obstacle, Stop, clear_shot, has_food, is_in_danger};
use yendor_variants::interface::Action;

use super::base::Context;
use crate::commands::{self, Order};
use crate::input::{Control, Hint};

struct Suggestion {
    order: Order,
    label: &'static str,
}

fn suggest(order: impl Into<Order>, label: &'static str) -> Suggestion {
    Suggestion { order: order.into(), label }
}

/// A button names only a command, so an order that comes with its answers goes by `Proceed`.
pub fn main_action(cx: &Context<'_>) -> Hint {
    let Suggestion { order, label } = suggestion(cx);
    let is_bare = order == order.action.into();
    Control::Command(if is_bare { order.action } else { Action::Proceed }).to(label)
}

pub fn main_order(cx: &Context<'_>) -> Order {
    suggestion(cx).order
}

/// The most pressing comes first.
fn suggestion(cx: &Context<'_>) -> Suggestion {
    if cx.view.status().helpless {
        return suggest(Verb::Rest, "wait");
    }
    if cx.now().lacks_kit() {
        return suggest(Action::Shop, "buy");
    }
    deal_with_foe(cx)
        .or_else(|| eat(cx))
        .or_else(|| recover(cx))
        .or_else(|| clear_the_way(cx))
        .or_else(|| take_stairs(cx))
        .unwrap_or_else(|| go_on(cx))
}

fn deal_with_foe(cx: &Context<'_>) -> Option<Suggestion> {
    let view = cx.view;
    let foe = cx.pilot.pressing_foe(view)?;
    cx.pilot.foresee(Errand::Fight { low_hp: 0 }, view).ok()?;
    if is_in_danger(view, foe, cx.settings.low_hp(view.status().max_hp)) {
        return Some(escape(cx).unwrap_or(suggest(Action::AutoFight, "fight on")));
    }
    if is_fleeing(cx)
        && let Some(flight) = flee(cx)
    {
        return Some(flight);
    }
    Some(cast(foe, cx).unwrap_or(suggest(Action::AutoFight, "fight")))
}

/// A point that he regains on the way to the stairs must not turn him round.
fn is_fleeing(cx: &Context<'_>) -> bool {
    let status = cx.view.status();
    let onward = Action::Do(cx.now().way_onward());
    cx.last_order.is_some_and(|last| last.order.action == onward)
        && 4 * status.hp <= 3 * status.max_hp
}

/// The first of the ways out that the warning of low health names. The player chooses the item.
fn escape(cx: &Context<'_>) -> Option<Suggestion> {
    cx.voice().ways_out().into_iter().find_map(|(_, verb)| {
        if verb == Verb::Descend {
            return flee(cx);
        }
        let spec = commands::spec(Action::Do(verb));
        spec.is_useful(cx.now()).then(|| suggest(verb, spec.name))
    })
}

fn flee(cx: &Context<'_>) -> Option<Suggestion> {
    take_stairs(cx).or_else(|| walk_to_stairs("flee", cx))
}

/// A blow spoils a spell, so none is begun with a foe at hand.
fn cast(foe: MonsterView, cx: &Context<'_>) -> Option<Suggestion> {
    if foe.at.touches(cx.view.hero_at()) {
        return None;
    }
    let way = clear_shot(cx.view, foe)?;
    let Command::Invoke { school, entry, .. } = attack_spell(cx.view, way)? else { return None };
    let order = Order::from(Verb::Invoke(school)).with(entry).toward(way);
    Some(suggest(order, commands::spec(order.action).name))
}

fn eat(cx: &Context<'_>) -> Option<Suggestion> {
    let is_hungry = cx.view.status().hunger >= Hunger::Hungry;
    (is_hungry && has_food(cx.view)).then(|| suggest(Verb::Eat, "eat"))
}

/// One who is starving has no time to rest.
fn recover(cx: &Context<'_>) -> Option<Suggestion> {
    let status = cx.view.status();
    let is_hurt = 2 * status.hp <= status.max_hp && status.hunger < Hunger::Weak;
    let is_unsteady = !status
        .conditions
        .is_disjoint(Condition::Confused | Condition::Dancing | Condition::Levitating);
    let should_rest = (is_hurt || is_unsteady) && !cx.pilot.is_under_attack();
    (should_rest && cx.pilot.foresee(Errand::Rest, cx.view).is_ok())
        .then(|| suggest(Action::Recover, "rest"))
}

fn clear_the_way(cx: &Context<'_>) -> Option<Suggestion> {
    let aimed = |verb: Verb, at: Pos, label| {
        Some(suggest(Order::from(verb).toward(cx.view.hero_at().line_to(at)?), label))
    };
    // A pet cannot trade places with one who has squeezed in beside a boulder, but it will move.
    let is_wedged = cx.view.tile(cx.view.hero_at()).boulder;
    if is_wedged && cx.events.contains(&Event::Refused(Refusal::Blocked)) {
        return Some(suggest(Verb::Rest, "wait"));
    }
    match cx.pilot.obstacle()? {
        Obstacle::LockedDoor(at) => aimed(Verb::Kick, at, "kick"),
        Obstacle::Boulder(at) => aimed(Verb::Move, at, "push"),
        _ => None,
    }
}

fn stairs_errand(cx: &Context<'_>) -> Errand {
    if cx.now().way_onward() == Verb::Ascend { Errand::StairsUp } else { Errand::Stairs }
}

/// Those underfoot, unless he has only just come by them.
fn take_stairs(cx: &Context<'_>) -> Option<Suggestion> {
    let verb = cx.now().way_onward();
    let is_on_stairs = cx.view.tile(cx.view.hero_at()).fixture.is_some_and(|it| it.is_stairs());
    let has_just_come = cx.events.iter().any(|event| matches!(event, Event::Arrived { .. }));
    let label = if verb == Verb::Ascend { "climb" } else { "descend" };
    (is_on_stairs && cx.now().offers(verb) && !has_just_come).then(|| suggest(verb, label))
}

fn walk_to_stairs(label: &'static str, cx: &Context<'_>) -> Option<Suggestion> {
    cx.pilot.foresee(stairs_errand(cx), cx.view).is_ok().then(|| suggest(Action::Stairs, label))
}

fn go_on(cx: &Context<'_>) -> Suggestion {
    let wait = suggest(Verb::Search, "wait");
    match cx.pilot.foresee(Errand::Explore, cx.view) {
        // No search will find a way down from the bottom of a branch.
        Err(Stop::OnlySecrets { .. }) if cx.view.place() == Place::Galleries => {
            suggest(Action::Overview, "go back")
        }
        Err(Stop::OnlySecrets { stairs_known }) => {
            let climbs = cx.now().way_onward() == Verb::Ascend;
            match cx.pilot.foresee(stairs_errand(cx), cx.view) {
                Err(Stop::NoStairs | Stop::NoWay) => suggest(Action::Explore, "search"),
                _ if stairs_known || climbs => suggest(Action::Stairs, "to stairs"),
                _ => suggest(Action::Explore, "search"),
            }
        }
        Err(Stop::Blind) => walk_to_stairs("to stairs", cx).unwrap_or(wait),
        Err(Stop::Threat(_) | Stop::Gripped | Stop::Confused | Stop::Levitating) => wait,
        _ => suggest(Action::Explore, "explore"),
    }
}
