//! The commands that choose their own target, and why fighting on has stopped.

use yendor_engine::{Direction, Event, Slot, Verb, Who};
use yendor_pilot::{Errand, NoShot, aim, clear_shot, launcher_for, targets};
use yendor_variants::interface::Action;

use crate::commands::Order;
use crate::screens::{Context, Intent, Transition};
use crate::style::Ink;
use crate::words::Message;

pub fn auto_fight(cx: &Context<'_>) -> Transition {
    Intent::errand(Errand::Fight { low_hp: cx.settings.low_hp(cx.view.status().max_hp) }).into()
}

pub fn fire(cx: &Context<'_>) -> Transition {
    let shot = match (aim(cx.view), targets(cx.view).first()) {
        (Ok(shot), _) => shot,
        (Err(NoShot::NoMissile), _) => return Transition::say("You have nothing to fire."),
        (Err(NoShot::NoTarget), None) => return Transition::say("No foe is in sight."),
        (Err(NoShot::NoTarget), Some(&foe)) => {
            return Transition::say(format!("{}.", cx.voice().shot_at(foe)));
        }
    };
    match launcher_for(cx.view, shot.item).and_then(|it| Some((it.kind?, it.slot))) {
        Some((kind, slot)) if slot != Some(Slot::Hand) => {
            let launcher = cx.view.rules().kind(kind).name;
            let wield = cx.keymap.advice(Action::Do(Verb::Wield), "wield it");
            Transition::say(format!("Your {launcher} is in the pack; {wield}.")).and(shot.command())
        }
        _ => shot.command().into(),
    }
}

/// It goes at the likeliest foe. Without a clear shot, the player is asked to aim.
pub fn recast(cx: &Context<'_>) -> Transition {
    let Some(last) = cx.last_magic else {
        return Transition::say("You have cast and zapped nothing yet.");
    };
    let Some(order) = last.renewed(cx.view) else {
        return Transition::say("You no longer have that.");
    };
    let is_aimed = order.direction.is_some();
    let direction = match targets(cx.view).first() {
        Some(&foe) if is_aimed => clear_shot(cx.view, foe),
        _ => None,
    };
    Order { direction, confirmed: false, ..order }.into()
}

/// Fighting on reports no blows, so its end needs words unless something else has given them.
pub fn explain_break(direction: Direction, cx: &Context<'_>) -> Option<Transition> {
    let mut was_hit = false;
    let mut has_fought = false;
    for event in cx.events {
        match *event {
            Event::Killed(_) | Event::Ended(_) | Event::Refused(_) => return None,
            Event::Blow { attacker: Who::Hero, .. } => {
                has_fought = true;
                was_hit = false;
            }
            Event::Blow { defender: Who::Hero, hit, quiet, .. } => was_hit = hit && quiet,
            _ => {}
        }
    }
    let is_explained = !cx.voice().narrate(cx.events).is_empty();
    let foe = cx.view.monster_at(cx.view.hero_at().step(direction));
    let text = if !has_fought {
        return None;
    } else if was_hit && foe.is_some() {
        format!("You stop: another blow could kill you. {}", cx.voice().remedies(cx.keymap))
    } else if is_explained {
        return None;
    } else if foe.is_some() {
        "You stop: the fight is getting nowhere.".into()
    } else {
        format!("Your foe has moved; {}.", cx.keymap.advice(Action::AutoFight, "go after it"))
    };
    Some(Intent::Say(Message::new(text, Ink::Warning)).into())
}
