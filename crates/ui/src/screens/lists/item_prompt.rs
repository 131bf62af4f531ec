use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, ItemView, Verb};
use yendor_pilot::best_missile;
use yendor_variants::interface::Action;

use super::entries::item_entry;
use super::list_keys::ListScreen;
use crate::commands::{self, Order};
use crate::grammar::capitalized;
use crate::input::{Control, Key};
use crate::panel::{Content, Entry, KeyRole, List, Panel, Placement};
use crate::screens::base::{Change, Context, Intent, Pointer, Screen, Transition};
use crate::screens::page::present;
use crate::style::{Ink, Row};
use crate::words::Voice;

/// Asks for an item. It lists the likely ones, and any letter of the pack answers it.
pub struct ItemPrompt {
    question: String,
    listed: Vec<ItemView>,
    /// What the item is for, unless it is the game that asks.
    order: Option<Order>,
    cursor: usize,
    on_escape: Option<Intent>,
}

impl ItemPrompt {
    pub fn for_order(order: Order, cx: &Context<'_>) -> Self {
        let spec = commands::spec(order.action);
        let listed = spec.listed_items(cx.now());
        let mut question = format!("{} what?", capitalized(&spec.item_verb()));
        if listed.is_empty() {
            question += " You have nothing suitable.";
        }
        // Enter must not throw away the weapon in his hand.
        let throws = order.action == Action::Do(Verb::Throw);
        let missile = if throws { best_missile(cx.view) } else { None };
        let cursor = listed.iter().position(|item| item.letter == missile).unwrap_or(0);
        Self { question, listed, order: Some(order), cursor, on_escape: None }
    }

    pub fn for_game(question: &str, listed: Vec<ItemView>, on_escape: Intent) -> Self {
        Self {
            question: question.into(),
            listed,
            order: None,
            cursor: 0,
            on_escape: Some(on_escape),
        }
    }

    fn entry(&self, item: &ItemView, cx: &Context<'_>) -> Option<Entry> {
        let mut entry = item_entry(item.letter?, item, cx);
        if self.order.is_some_and(|order| order.action == Action::Do(Verb::Throw)) {
            entry.remark = cx.voice().throw_in_brief(item);
        }
        Some(entry)
    }

    fn choose(&self, letter: char) -> Transition {
        match self.order {
            Some(order) => Transition::finish(order.with(letter)),
            None => Transition::finish(Command::Answer(Some(letter))),
        }
    }

    /// The class that a key asks to be shown, where a glyph may stand for one.
    fn class_to_show(&self, key: Key, cx: &Context<'_>) -> Option<ItemClass> {
        let shows = self.order?.action == Action::ShowItem && cx.interface.prompts.shows_classes;
        let class = cx.interface.glyphs.class(key.typed()?)?;
        (shows && class != ItemClass::Gold).then_some(class)
    }
}

fn show_class(class: ItemClass, cx: &Context<'_>) -> Transition {
    let items = cx.view.pack().filter(|item| item.class == class);
    let rows: Vec<_> = items.map(|item| Row::new(cx.voice().pack_line(&item), Ink::Text)).collect();
    if rows.is_empty() {
        Transition::say(format!("You have no {}.", Voice::all_of(class)))
    } else {
        present("", vec![rows], cx)
    }
}

impl ListScreen for ItemPrompt {
    fn count(&self) -> usize {
        self.listed.len()
    }

    fn cursor(&mut self) -> &mut usize {
        &mut self.cursor
    }
}

impl Screen for ItemPrompt {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let entries = self.listed.iter().filter_map(|item| self.entry(item, cx));
        let list = List::new(entries.collect(), Placement::Aside, KeyRole::PackLetters);
        let cancel = self.listed.is_empty().then(|| Control::Back.to("cancel"));
        Panel::new(&self.question, Content::List(List { cursor: self.cursor, ..list }))
            .hinting(cancel)
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let letter = if key.accepts() {
            self.listed.get(self.cursor).and_then(|it| it.letter)
        } else {
            key.typed()
        };
        if let Some(letter) = letter.filter(|&letter| cx.view.item(letter).is_some()) {
            return self.choose(letter);
        }
        if cx.interface.cancel_keys.iter().any(|&cancel| key == cancel.into()) {
            return Transition::of(Change::Escape);
        }
        if self.move_cursor(key, false, cx) {
            return Transition::stay();
        }
        if let Some(class) = self.class_to_show(key, cx) {
            return Transition::pop().then(move |cx| show_class(class, cx));
        }
        let asks_for_list = key.accepts() || key.typed() == Some('*');
        if asks_for_list && self.listed.is_empty() && self.order.is_some() {
            return Transition::finish(Intent::EndCount)
                .and(Intent::say("You have nothing suitable."));
        }
        match key.typed() {
            // The list is up already, and stays.
            Some('*' | '?' | ' ') => Transition::stay(),
            _ => Transition::say(format!("You have no item {key}.")),
        }
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        Transition::cancelled(self.on_escape.clone())
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        self.point_in_list(pointer, cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn it_lists_what_suits_but_takes_any_letter_of_the_pack() {
        let mut bench = Bench::classic();
        let potion = bench.board.give(ItemClass::Potion, "healing");
        let quaff = Order::from(Verb::Quaff);
        bench.open(ItemPrompt::for_order(quaff, &bench.cx()));
        assert_eq!(bench.list().entries.len(), 1);
        assert_eq!(bench.keys("z"), [Intent::say("You have no item z.")]);
        assert_eq!(bench.keys("<Enter>"), [quaff.with(potion).into()]);
        let food = bench.open(ItemPrompt::for_order(quaff, &bench.cx())).keys("a");
        assert_eq!(food, [quaff.with('a').into()]);
    }
}
