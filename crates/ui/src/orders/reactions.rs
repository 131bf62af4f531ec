//! The screens and the advice that a step of the game calls for.

use yendor_engine::rules::{Fixture, Place, Sensation, Terrain};
use yendor_engine::{Command, Event, ItemView, Pos, Refusal, Tile, WizardReport};
use yendor_variants::interface::Action;

use super::fighting::explain_break;
use crate::screens::lists::shop;
use crate::screens::page::present;
use crate::screens::prompts::KeyPrompt;
use crate::screens::{Context, Glimpse, Intent, Transition};
use crate::style::{Ink, Spot};

/// `command` is the one that the game has just taken. If several events call for a screen, the last
/// has it.
pub fn react(command: &Command, cx: &Context<'_>) -> Option<Transition> {
    let screen = cx.events.iter().rev().find_map(|event| screen_for(event, command, cx));
    match *command {
        Command::Fight { direction, .. } if screen.is_none() => explain_break(direction, cx),
        _ => screen,
    }
}

fn screen_for(event: &Event, command: &Command, cx: &Context<'_>) -> Option<Transition> {
    Some(match event {
        Event::Refused(Refusal::Unconfirmed(risk)) => {
            let insist = Command::Confirm(Box::new(command.clone()));
            Transition::push(KeyPrompt::confirm(cx.voice().risk(*risk), vec![insist.into()]))
                .and(Intent::Halt)
                .and(Intent::DiscardTypeAhead)
        }
        Event::Refused(Refusal::NoStairs) if !cx.voice().knows_stairs(Fixture::StairsDown) => {
            Transition::say(format!("{}.", cx.keymap.advice_first(Action::Explore, "explore")))
        }
        Event::Felt(Sensation::PostEntrance)
            if cx.now().is_on(Fixture::PostEntrance) && cx.view.question().is_none() =>
        {
            let enter = vec![Intent::Halt, Command::Descend.into()];
            Transition::push(KeyPrompt::confirm("Go in, and leave this level?", enter))
                .and(Intent::DiscardTypeAhead)
        }
        Event::Arrived { .. } if cx.view.place() == Place::Post && !cx.super_wizard => shop(cx),
        // Where a detection stays on the map, there is no moment to pause for.
        Event::Detected { marks, .. }
            if !marks.is_empty() && !cx.view.rules().sight.detections_last =>
        {
            let spots = cx.voice().spots();
            Transition::push(Glimpse(
                marks.iter().map(|&(at, mark)| (at, spots.glimpse(mark))).collect(),
            ))
        }
        Event::Wizard(WizardReport::Map(cells)) => true_map(cells, cx),
        Event::Wizard(WizardReport::Items(items)) => floor_items(items, cx),
        _ => return None,
    })
}

fn true_map(cells: &[(Pos, Tile, bool)], cx: &Context<'_>) -> Transition {
    let spots = cx.voice().spots();
    let spot = |&(at, tile, secret): &(Pos, Tile, bool)| {
        let spot = spots.drawn(tile.drawn());
        let glyph = if tile.terrain == Terrain::Door { spots.glyphs.secret_door } else { None };
        (at, if secret { Spot::new(glyph.unwrap_or(spot.glyph), Ink::Sensed) } else { spot })
    };
    Transition::push(Glimpse(cells.iter().map(spot).collect()))
        .and(Intent::say("This is the level as it truly is."))
}

fn floor_items(items: &[ItemView], cx: &Context<'_>) -> Transition {
    if items.is_empty() {
        return Transition::say("Nothing lies on this level.");
    }
    present("On the floor", vec![items.iter().map(|item| cx.voice().item_row(item)).collect()], cx)
}
