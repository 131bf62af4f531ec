//! Commands that only tell the player something.

use yendor_engine::rules::{Fixture, ItemClass};
use yendor_engine::{Command, Slot};

use crate::commands::Order;
use crate::input::{Control, Key};
use crate::pages::{discoverable, discoveries, explain_glyph};
use crate::screens::page::present;
use crate::screens::prompts::KeyPrompt;
use crate::screens::{Context, Intent, Transition};
use crate::words::Voice;

type Lookup = fn(Order, &Context<'_>) -> Transition;

/// The originals' free commands let the hero's neighbours stir, and a few cost a whole turn.
/// Yendor's own screens do neither.
pub fn consult(order: Order, cx: &Context<'_>, lookup: Lookup) -> Transition {
    if cx.interface.slow.contains(&order.action) {
        lookup(order, cx).and(Command::Rest)
    } else {
        Transition::from(Command::Glance).then(move |cx| lookup(order, cx))
    }
}

pub fn say_all(lines: impl IntoIterator<Item = String>) -> Transition {
    Transition { intents: lines.into_iter().map(Intent::say).collect(), ..Transition::stay() }
}

pub fn last_message(_: Order, cx: &Context<'_>) -> Transition {
    match cx.history.latest(1).next() {
        Some(entry) => Intent::Echo(entry.message.clone()).into(),
        None => Transition::stay(),
    }
}

pub fn item(order: Order, cx: &Context<'_>) -> Transition {
    say_all(cx.now().item_of(order).map(|item| cx.voice().pack_line(&item)))
}

fn in_slot(slot: Slot, if_empty: &str, cx: &Context<'_>) -> String {
    cx.view.in_slot(slot).map_or(if_empty.into(), |item| cx.voice().pack_line(&item))
}

pub fn weapon(_: Order, cx: &Context<'_>) -> Transition {
    Transition::say(in_slot(Slot::Hand, "Your hands are empty.", cx))
}

pub fn armor(_: Order, cx: &Context<'_>) -> Transition {
    Transition::say(in_slot(Slot::Body, "You have no armor on.", cx))
}

pub fn rings(_: Order, cx: &Context<'_>) -> Transition {
    say_all([
        in_slot(Slot::Finger(0), "Your left hand is bare.", cx),
        in_slot(Slot::Finger(1), "Your right hand is bare.", cx),
    ])
}

pub fn status(_: Order, cx: &Context<'_>) -> Transition {
    say_all(cx.voice().status().iter().map(|line| line.spelled_out().plain().trim_end().into()))
}

pub fn trap(order: Order, cx: &Context<'_>) -> Transition {
    let fixture = order.direction.and_then(|way| cx.view.tile(cx.view.hero_at().step(way)).fixture);
    match fixture {
        Some(Fixture::Trap(kind)) => {
            Transition::say(format!("That is {}.", cx.voice().trap_words(kind)))
        }
        _ => Transition::say("You know of no trap there."),
    }
}

pub fn version(_: Order, cx: &Context<'_>) -> Transition {
    let game = cx.settings.variant().title();
    Transition::say(format!("Yendor {}, playing {game}.", env!("CARGO_PKG_VERSION")))
}

pub fn which_symbol() -> KeyPrompt {
    let explain = |key: Key, cx: &Context<'_>| {
        let meaning =
            key.typed().and_then(|glyph| explain_glyph(cx.voice(), cx.settings.theme(), glyph));
        let meaning = meaning.as_deref().unwrap_or("nothing here");
        Transition::say(format!("The symbol {key} stands for {meaning}."))
    };
    KeyPrompt::new("Explain which symbol?", Vec::new(), move |key, _| {
        Some(Transition::finish(Command::Glance).then(move |cx| explain(key, cx)))
    })
}

pub fn which_discoveries(cx: &Context<'_>) -> KeyPrompt {
    let all = discoverable(cx.voice());
    let button = |&class| Control::Answer(cx.interface.glyphs.item(class)).to(Voice::all_of(class));
    let answers = all.iter().map(button).collect();
    let answer = move |key: Key, cx: &Context<'_>| {
        if key.typed() == Some('*') || key.accepts() {
            return Some(list_discoveries(all.clone()));
        }
        let class = cx.interface.glyphs.class(key.typed()?)?;
        all.contains(&class).then(|| list_discoveries(vec![class]))
    };
    KeyPrompt::new("Which discoveries?", answers, answer)
        .or(Control::Answer('*').to("all"))
        .complaining("There are none of those to discover.")
}

fn list_discoveries(classes: Vec<ItemClass>) -> Transition {
    Transition::finish(Command::Glance).then(move |cx| {
        let lists = classes.iter().map(|&class| discoveries(cx.voice(), class));
        present("Discoveries", lists.collect(), cx)
    })
}
