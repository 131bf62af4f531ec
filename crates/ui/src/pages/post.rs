//! The notice that hangs under a trading post.

use yendor_engine::Verb::{Ascend, Buy, BuyKit, Descend, Quote};
use yendor_engine::rules::Place;
use yendor_variants::interface::Action::{Do, Explore, Shop};

use crate::input::Device;
use crate::keymap::Keymap;
use crate::style::{Ink, Row};
use crate::words::Voice;

/// Its lines; none anywhere else.
pub fn post_notice(voice: Voice<'_>, keymap: &Keymap) -> Vec<Row> {
    let view = voice.view;
    if view.place() != Place::Post || view.character().is_none() {
        return Vec::new();
    }
    let key = |action, words: &str| {
        Row::new(keymap.mention_first(action), Ink::Key).and(words, Ink::Text)
    };
    let deals = match view.deals_left() {
        None => String::new(),
        Some(0) => " The trader will deal no more.".into(),
        Some(1) => " One deal is left.".into(),
        Some(deals) => format!(" {deals} deals are left."),
    };
    let purse = Row::new(format!("You have {} gold.", view.status().gold), Ink::Gold);
    let mut rows = vec![purse.and(deals, Ink::Text), Row::default()];
    if keymap.device == Device::Keyboard {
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
        rows.push(if keymap.device == Device::Keyboard {
            key(Do(Descend), " or ").then(key(Do(Ascend), " on the stairs leaves."))
        } else {
            key(Do(Descend), " leaves.")
        });
        return rows;
    }
    if view.pack().len() == 0 {
        rows.push(if keymap.device == Device::Keyboard {
            key(Do(BuyKit), " buys you a ready-made kit.")
        } else {
            Row::new("The menu has a ready-made kit.", Ink::Text)
        });
    }
    rows.push(key(Do(Descend), " takes the stairs, for good."));
    rows.push(key(Explore, " explores once you are down."));
    rows
}
