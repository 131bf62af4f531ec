//! Buying, selling, and taking things from a pile.

use yendor_engine::rules::Place as Level;
use yendor_engine::{Command, Event};
use yendor_pilot::Errand;
use yendor_variants::interface::Action;

use super::App;
use super::state::{Choice, Entry, Mode, Prompt, letters};
use crate::style::{Ink, Row};

impl App {
    pub(super) fn is_in_post(&self) -> bool {
        self.game.view().place() == Level::Post
    }

    pub(super) fn is_in_starting_post(&self) -> bool {
        self.is_in_post() && self.game.view().depth() == 0
    }

    /// A ware that has just been priced is bought at once. Any other is priced first.
    pub(super) fn buy(&mut self) {
        let here = Some(self.game.view().hero_at());
        if self.quoted == here {
            return self.give(Command::Buy);
        }
        self.give(Command::Quote);
        if self.quoted == here {
            self.mode = Mode::Prompt(Prompt::Buy);
        }
    }

    pub(super) fn sell(&mut self, letter: char) {
        self.give(Command::Appraise(letter));
        if self.game.events().iter().any(|event| matches!(event, Event::Appraised(..))) {
            self.mode = Mode::Prompt(Prompt::Sell(letter));
        }
    }

    /// The receipts go to the history, and the top line sums them up.
    pub(super) fn buy_kit(&mut self) {
        if !self.is_in_starting_post() {
            return self.say("A kit is sold only at the start.");
        }
        let gold = self.game.view().status().gold;
        self.give(Command::BuyKit);
        let spent = gold - self.game.view().status().gold;
        if spent > 0 {
            let messages = std::mem::take(&mut self.step_messages);
            self.top_line.clear();
            self.say(format!(
                "Your kit costs {spent} gold; {} shows it.",
                self.keymap.mention(Action::Inventory)
            ));
            self.start_errand(Errand::Stairs);
            self.step_messages = messages;
        }
    }

    pub(super) fn ask_ware(&mut self) {
        let view = self.game.view();
        let voice = self.voice();
        let gold = view.status().gold;
        let entries = view.wares().into_iter().filter_map(|(ware, price)| {
            let letter = ware.letter?;
            let price =
                Row::new(format!("{price:>6}  "), if price > gold { Ink::Bad } else { Ink::Gold });
            let entry = Entry::answer(letter, "");
            Some(Entry {
                row: price.then(voice.item_row(&ware)),
                note: voice.item_lore(&ware),
                ..entry
            })
        });
        self.offer(format!("Buy one thing? You have {gold} gold."), entries.collect());
    }

    pub(super) fn pick_up_some(&mut self) {
        let pile: Vec<_> = self.game.view().pile().collect();
        if self.is_in_post() {
            return self.buy();
        } else if pile.len() < 2 {
            return self.give(Command::PickUp);
        }
        let all = Entry::new(Some('*'.into()), "all of it", Choice::Command(Command::PickUp));
        let each = letters().zip(0..).zip(&pile).map(|((key, from_top), item)| {
            self.item_entry(key, item, Choice::Command(Command::PickUpOne(from_top)))
        });
        self.offer("Pick up what?", [all].into_iter().chain(each).collect());
    }
}
