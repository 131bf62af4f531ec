//! The inventory, what can be done with an item, and prompts for one.

use enumset::EnumSet;
use yendor_engine::rules::ItemClass;
use yendor_engine::{ItemView, Slot};
use yendor_variants::interface::{Action, Cheat};

use super::menu::{Choice, Entry, Kind, Menu};
use super::orders::Order;
use super::{App, Mode};
use crate::draw::Place;
use crate::input::Key;
use crate::style::{Ink, Row};
use crate::words::capitalized;

impl App {
    /// Whether a prompt for this command lists the item. Any other may still be named.
    pub(super) fn suits(&self, action: Action, item: &ItemView) -> bool {
        let spare = |class| item.class == class && item.slot.is_none();
        match action {
            Action::Quaff => item.class == ItemClass::Potion,
            Action::Read => item.class == ItemClass::Scroll,
            Action::Eat => item.class == ItemClass::Food,
            Action::Throw => item.class == ItemClass::Weapon,
            Action::Zap | Action::ZapAtRandom | Action::Cheat(Cheat::Recharge) => {
                item.class == ItemClass::Stick
            }
            Action::Wield => spare(ItemClass::Weapon) || spare(ItemClass::Stick),
            Action::Wear => spare(ItemClass::Armor),
            Action::PutOn => spare(ItemClass::Ring),
            Action::TakeOff => item.slot == Some(Slot::Body),
            Action::RemoveRing => matches!(item.slot, Some(Slot::Finger(_))),
            Action::Call => self.can_be_named(item),
            _ => true,
        }
    }

    fn item_entries(
        &self,
        wanted: impl Fn(&ItemView) -> bool,
        choice: impl Fn(char) -> Choice,
    ) -> Vec<Entry> {
        let entry = |item: ItemView| {
            let (letter, voice) = (item.letter?, self.voice());
            let (row, note) = (voice.item_row(&item), voice.item_lore(&item));
            Some(Entry {
                key: Some(letter.into()),
                row,
                note,
                applies: true,
                choice: choice(letter),
            })
        };
        self.game.view().pack().filter(wanted).filter_map(entry).collect()
    }

    pub(super) fn open_inventory(&mut self) {
        let view = self.game.view();
        if view.pack().len() == 0 {
            return self.say("Your pack is empty.");
        }
        let Some(place) = self.list_place() else {
            let lines = view.pack().map(|item| Row::new(self.voice().pack_line(&item), Ink::Text));
            return self.present("", lines.collect());
        };
        let title = format!("Pack {}/{}", view.slots_used(), view.rules().items.pack_slots);
        self.mode = Mode::Menu(Menu::new(
            title,
            self.item_entries(|_| true, Choice::Item),
            place,
            Kind::Plain,
        ));
    }

    pub(super) fn open_item_menu(&mut self, letter: char) {
        const VERBS: [Action; 12] = {
            use Action::*;
            [
                Quaff,
                Read,
                Eat,
                Zap,
                ZapAtRandom,
                Wield,
                Wear,
                TakeOff,
                PutOn,
                RemoveRing,
                Throw,
                Drop,
            ]
        };
        let Some(item) = self.game.view().item(letter) else { return };
        let finger = if let Some(Slot::Finger(finger)) = item.slot { Some(finger) } else { None };
        let applies = |&action: &Action| action == Action::Throw || self.suits(action, &item);
        let entry = |action| {
            self.order_entry(verb(action), Order { finger, ..Order::from(action).with(letter) })
        };
        let mut entries: Vec<_> =
            VERBS.into_iter().chain([Action::Call]).filter(applies).filter_map(entry).collect();
        entries.iter_mut().for_each(|entry| entry.note = self.voice().item_lore(&item));
        self.mode = Mode::Menu(Menu::new(
            self.voice().pack_line(&item),
            entries,
            Place::Middle,
            Kind::Plain,
        ));
    }

    pub(super) fn ask_item(&mut self, order: Order) {
        if self.game.view().pack().len() == 0 {
            self.repeat = None;
            return self.say("Your pack is empty.");
        }
        let entries = self.item_entries(
            |item| self.suits(order.action, item),
            |letter| Choice::Order(order.with(letter)),
        );
        let verb = verb(order.action);
        let question = match entries.len() {
            0 => format!("{} what? You have nothing suitable (Esc cancels).", capitalized(verb)),
            _ => format!("{} what?", capitalized(verb)),
        };
        self.mode =
            Mode::Menu(Menu::new(question, entries, Place::TopRight(1), Kind::Item(Some(order))));
    }

    pub(super) fn ask_what_to_identify(&mut self, offered: EnumSet<ItemClass>) {
        let entries = self.item_entries(|item| offered.contains(item.class), Choice::Answer);
        self.mode =
            Mode::Menu(Menu::new("Identify what?", entries, Place::TopRight(1), Kind::Item(None)));
    }

    /// A key at an item prompt that is not one of the listed letters.
    pub(super) fn item_key(&mut self, menu: Menu, key: Key) {
        let order = if let Kind::Item(order) = menu.kind { order } else { None };
        match key.typed() {
            Some(letter) if self.game.view().item(letter).is_some() => {
                return self.choose(
                    order.map_or(Choice::Answer(letter), |order| Choice::Order(order.with(letter))),
                );
            }
            _ if menu.entries.is_empty()
                && order.is_some()
                && (key.accepts() || key.typed() == Some('*')) =>
            {
                self.repeat = None;
                return self.say("You have nothing suitable.");
            }
            // The list is up already, and stays.
            Some('*' | '?' | ' ') => {}
            _ => self.say(format!("You have no item {key}.")),
        }
        self.mode = Mode::Menu(menu);
    }
}

fn verb(action: Action) -> &'static str {
    match action {
        Action::Quaff => "quaff",
        Action::Read => "read",
        Action::Eat => "eat",
        Action::Wield => "wield",
        Action::Wear => "wear",
        Action::TakeOff => "take off",
        Action::PutOn => "put on",
        Action::RemoveRing => "remove",
        Action::Drop => "drop",
        Action::Throw => "throw",
        Action::Zap => "zap",
        Action::ZapAtRandom => "blindly zap",
        Action::Call => "name",
        Action::Cheat(Cheat::Identify) => "identify",
        Action::Cheat(Cheat::Recharge) => "recharge",
        _ => "show",
    }
}
