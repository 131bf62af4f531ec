//! Buying, selling, and taking things from a pile.

use yendor_engine::rules::Place;
use yendor_engine::{Command, Event};
use yendor_pilot::Errand;
use yendor_variants::interface::Action;

use crate::panel::{Entry, Placement};
use crate::screens::lists::{Choice, Menu, item_entry, letters, shop};
use crate::screens::prompts::KeyPrompt;
use crate::screens::{Context, Intent, Transition};

/// A hero whose class was given beforehand meets the shop as the game opens, as does one who is
/// resumed with nothing bought. A script has not asked for it, and a wizard may be about to skip
/// the post.
pub fn open_for_newcomer(cx: &Context<'_>) -> Transition {
    let has_shopped = cx.host.resumed && !cx.now().lacks_kit();
    let is_new = cx.now().is_in_starting_post() && cx.view.question().is_none() && !has_shopped;
    if is_new && !cx.host.scripted && !cx.view.is_wizard() { shop(cx) } else { Transition::stay() }
}

fn confirm_if(priced: bool, question: &str, deal: Command) -> Transition {
    if priced {
        Transition::push(KeyPrompt::confirm(question, vec![deal.into()]))
    } else {
        Transition::stay()
    }
}

/// A ware that has just been priced is bought at once. Any other is priced first.
pub fn buy(cx: &Context<'_>) -> Transition {
    if cx.is_quoted {
        return Command::Buy.into();
    }
    Transition::from(Command::Quote).then(|cx| confirm_if(cx.is_quoted, "Buy it?", Command::Buy))
}

pub fn sell(letter: char) -> Transition {
    Transition::from(Command::Appraise(letter)).then(move |cx| {
        let priced = cx.events.iter().any(|event| matches!(event, Event::Appraised(..)));
        confirm_if(priced, "Sell?", Command::Sell(letter))
    })
}

/// The receipts go to the history, and the top line sums them up.
pub fn buy_kit(cx: &Context<'_>) -> Transition {
    if !cx.now().is_in_starting_post() {
        return Transition::say("A kit is sold only at the start.");
    }
    let gold = cx.view.status().gold;
    Transition::from(Command::BuyKit).then(move |cx| {
        let spent = gold - cx.view.status().gold;
        if spent <= 0 {
            return Transition::stay();
        }
        let pack = cx.keymap.advice(Action::Inventory, "show it");
        Transition::from(Intent::SumUp(format!("Your kit costs {spent} gold; {pack}.")))
            .and(Intent::errand(Errand::Stairs))
    })
}

pub fn pick_up_some(cx: &Context<'_>) -> Transition {
    if cx.view.place() == Place::Post {
        return buy(cx);
    }
    if cx.view.pile().count() < 2 {
        return Command::PickUp.into();
    }
    let mut choices = vec![Choice::new(Entry::new("all of it").key('*'), Command::PickUp)];
    for ((key, from_top), item) in letters().zip(0..).zip(cx.view.pile()) {
        choices.push(Choice::new(item_entry(key, &item, cx), Command::PickUpOne(from_top)));
    }
    Transition::push(Menu::new("Pick up what?", Placement::Aside, choices))
}
