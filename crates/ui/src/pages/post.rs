//! The notice that hangs under a trading post.

use yendor_engine::rules::Place;
use yendor_variants::interface::Action;

use crate::input::Keymap;
use crate::style::{Ink, Row};
use crate::words::Voice;

/// Its lines; none anywhere else.
pub fn post_notice(voice: Voice<'_>, keymap: &Keymap) -> Vec<Row> {
    let view = voice.view;
    if view.place() != Place::Post || view.character().is_none() {
        return Vec::new();
    }
    let key =
        |action, words: &str| Row::new(keymap.mention(action), Ink::Key).and(words, Ink::Text);
    let deals = match view.deals_left() {
        None => String::new(),
        Some(0) => " The trader will deal no more.".into(),
        Some(1) => " One deal is left.".into(),
        Some(deals) => format!(" {deals} deals are left."),
    };
    let purse = Row::new(format!("You have {} gold.", view.status().gold), Ink::Gold);
    let mut rows = vec![
        purse.and(deals, Ink::Text),
        Row::default(),
        Row::new("Stand on a ware to see it.", Ink::Text),
        key(Action::Quote, " price  ")
            .then(key(Action::Buy, " buy  "))
            .then(key(Action::Sell, " sell  "))
            .then(key(Action::Look, " look")),
        Row::default(),
    ];
    if view.depth() > 0 {
        rows.push(key(Action::Descend, " or ").then(key(Action::Ascend, " on the stairs leaves.")));
        return rows;
    }
    if view.pack().len() == 0 {
        rows.push(key(Action::BuyKit, " buys you a ready-made kit."));
    }
    rows.push(key(Action::Descend, " takes the stairs, for good."));
    rows.push(key(Action::Explore, " explores once you are down."));
    rows
}
