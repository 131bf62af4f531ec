//! The notice that hangs under a trading post.

use yendor_engine::Verb::{Ascend, Buy, BuyKit, Descend, Quote};
use yendor_engine::rules::Place;
use yendor_variants::interface::Action::{Do, Explore, Shop};

use crate::grammar::capitalized;
use crate::keymap::Keymap;
use crate::panel::Tip;
use crate::style::{Ink, Row};
use crate::words::Voice;

/// Its lines; none anywhere else.
pub fn post_notice(voice: Voice<'_>, keymap: &Keymap) -> Vec<Row> {
    let view = voice.view;
    if view.place() != Place::Post || view.character().is_none() {
        return Vec::new();
    }
    let key = |action, words: &str| {
        let name = keymap.mention(action);
        let name = if keymap.has_keys() { name } else { capitalized(&name) };
        Row::new(name, Ink::Key).and(words, Ink::Text)
    };
    let deals = match view.deals_left() {
        None => String::new(),
        Some(0) => " The trader will deal no more.".into(),
        Some(1) => " One deal is left.".into(),
        Some(deals) => format!(" {deals} deals are left."),
    };
    let purse = Row::new(format!("You have {} gold.", view.status().gold), Ink::Gold);
    let mut rows = vec![purse.and(deals, Ink::Text), Row::default()];
    if keymap.has_keys() {
        rows.push(key(Shop, " lists the wares, to buy and sell."));
        rows.push(
            Row::new("On a ware: ", Ink::Text)
                .then(key(Do(Quote), " price  "))
                .then(key(Do(Buy), " buy")),
        );
    } else {
        rows.push(Row::new("Choose any ware to buy and sell.", Ink::Text));
    }
    rows.push(Row::default());
    if view.depth() > 0 {
        rows.push(if keymap.has_keys() {
            key(Do(Descend), " or ").then(key(Do(Ascend), " on the stairs leaves."))
        } else {
            key(Do(Descend), " leaves.")
        });
        return rows;
    }
    if view.pack().len() == 0 {
        rows.push(if keymap.has_keys() {
            key(Do(BuyKit), " buys you a ready-made kit.")
        } else {
            Row::new("The menu has a ready-made kit.", Ink::Text)
        });
    }
    rows.push(key(Do(Descend), " takes the stairs, for good."));
    rows.push(key(Explore, " explores once you are down."));
    rows
}

/// The same in a sentence or two, for a host that reflows.
pub fn post_tip(voice: Voice<'_>, keymap: &Keymap) -> Option<Tip> {
    let view = voice.view;
    if view.place() != Place::Post || view.character().is_none() {
        return None;
    }
    let is_bare = view.depth() == 0 && view.pack().len() == 0;
    let mut text = if view.stock().is_err() {
        Row::new("The trader will deal no more.", Ink::Text)
    } else if let Some(gesture) = keymap.device.gesture() {
        let purpose = if is_bare { "buy it, or to take a ready-made kit" } else { "buy or sell" };
        Row::new(format!("{} any ware to {purpose}.", capitalized(gesture)), Ink::Text)
    } else {
        let purpose =
            if is_bare { " to buy wares or a ready-made kit." } else { " to buy or sell." };
        keymap.instruction(Shop).and(purpose, Ink::Text)
    };
    if !is_bare {
        let leave = keymap.instruction(Do(Descend)).and(" to leave for good.", Ink::Text);
        text = text.and(" ", Ink::Text).then(leave);
    }
    Some(Tip { title: "Trading post".into(), text })
}
