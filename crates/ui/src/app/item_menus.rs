//! The inventory, what can be done with an item, and prompts for one.

use yendor_engine::rules::{ItemClass, Tool};
use yendor_engine::{ItemView, Slot, Verb};
use yendor_variants::interface::{Action, Cheat};

use super::App;
use super::state::{Choice, Entry, Menu, MenuKind, Mode, Order};
use crate::draw::Place;
use crate::input::Key;
use crate::style::{Ink, Row};
use crate::words::{Voice, capitalized};

impl App {
    /// Whether a prompt for this command lists the item. Any other may still be named.
    pub(super) fn suits(&self, action: Action, item: &ItemView) -> bool {
        if self.interface().prompts.lists_by_rules
            && let Some(verb) = rules_verb(action)
        {
            return self.game.view().suited(verb).iter().any(|it| it.letter == item.letter);
        }
        let spare = |class| item.class == class && item.slot.is_none();
        match action {
            Action::Quaff => item.class == ItemClass::Potion,
            Action::Read => item.class == ItemClass::Scroll,
            Action::Eat => item.class == ItemClass::Food,
            Action::Throw => {
                let feeds =
                    item.class == ItemClass::Food && self.game.view().rules().pets.is_some();
                item.class == ItemClass::Weapon || feeds
            }
            Action::Zap | Action::ZapAtRandom | Action::Cheat(Cheat::Recharge) => {
                item.class == ItemClass::Stick
            }
            Action::Apply => item.class == ItemClass::Tool,
            Action::Wield => {
                let digs = item.slot.is_none() && self.tool_of(item) == Some(Tool::Digger);
                spare(ItemClass::Weapon) || spare(ItemClass::Stick) || digs
            }
            Action::Wear => spare(ItemClass::Armor),
            Action::PutOn => spare(ItemClass::Ring),
            Action::TakeOff => item.slot == Some(Slot::Body),
            Action::RemoveRing => matches!(item.slot, Some(Slot::Finger(_))),
            Action::Call | Action::Name => self.can_be_named(item),
            _ => true,
        }
    }

    fn item_entries(
        &self,
        wanted: impl Fn(&ItemView) -> bool,
        choice: impl Fn(char) -> Choice,
    ) -> Vec<Entry> {
        let entry =
            |item: ItemView| Some(self.item_entry(item.letter?, &item, choice(item.letter?)));
        self.game.view().pack().filter(wanted).filter_map(entry).collect()
    }

    pub(super) fn item_entry(&self, key: char, item: &ItemView, choice: Choice) -> Entry {
        let row = self.voice().item_row(item);
        let note = self.voice().item_lore(item);
        Entry { key: Some(key.into()), row, note, applies: true, choice }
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
            MenuKind::Plain,
        ));
    }

    pub(super) fn open_item_menu(&mut self, letter: char) {
        const VERBS: [Action; 20] = {
            use Action::*;
            [
                Quaff,
                Read,
                Eat,
                Zap,
                ZapAtRandom,
                Use,
                Apply,
                WearAny,
                TakeOffAny,
                Wield,
                Wear,
                TakeOff,
                PutOn,
                RemoveRing,
                Throw,
                Drop,
                Dip,
                Sell,
                Call,
                Mark,
            ]
        };
        let Some(item) = self.game.view().item(letter) else { return };
        let finger = if let Some(Slot::Finger(finger)) = item.slot { Some(finger) } else { None };
        let applies = |&action: &Action| {
            (action == Action::Throw || self.suits(action, &item))
                && self.obstacle(action).is_none()
        };
        let entry = |action| {
            self.order_entry(verb(action), Order { finger, ..Order::from(action).with(letter) })
        };
        let mut entries: Vec<_> =
            VERBS.into_iter().chain([Action::Name]).filter(applies).filter_map(entry).collect();
        for entry in &mut entries {
            entry.note = self.voice().item_lore(&item);
        }
        self.mode = Mode::Menu(Menu::new(
            self.voice().pack_line(&item),
            entries,
            Place::Middle,
            MenuKind::Plain,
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
        self.mode = Mode::Menu(Menu::new(
            question,
            entries,
            Place::TopRight(1),
            MenuKind::Item(Some(order)),
        ));
    }

    pub(super) fn ask_for_answer(&mut self, question: &str, items: Vec<ItemView>) {
        let entries = self
            .item_entries(|item| items.iter().any(|it| it.letter == item.letter), Choice::Answer);
        self.mode =
            Mode::Menu(Menu::new(question, entries, Place::TopRight(1), MenuKind::Item(None)));
    }

    fn show_class(&mut self, class: ItemClass) {
        let items = self.game.view().pack().filter(|item| item.class == class);
        let rows: Vec<_> =
            items.map(|item| Row::new(self.voice().pack_line(&item), Ink::Text)).collect();
        if rows.is_empty() {
            self.say(format!("You have no {}.", Voice::all_of(class)))
        } else {
            self.present("", rows)
        }
    }

    /// A key at an item prompt that is not one of the listed letters.
    pub(super) fn item_key(&mut self, menu: Menu, key: Key) {
        let order = if let MenuKind::Item(order) = menu.kind { order } else { None };
        let shows_class = order.is_some_and(|order| order.action == Action::ShowItem)
            && self.interface().prompts.shows_classes;
        let class = key.typed().and_then(|glyph| self.interface().glyphs.class(glyph));
        if let Some(class) = class.filter(|&class| shows_class && class != ItemClass::Gold) {
            return self.show_class(class);
        }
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
        Action::Wear | Action::WearAny => "wear",
        Action::TakeOff | Action::TakeOffAny => "take off",
        Action::Use => "use",
        Action::Apply => "apply",
        Action::Dip => "dip",
        Action::Sell => "sell",
        Action::Mark => "mark",
        Action::PutOn => "put on",
        Action::RemoveRing => "remove",
        Action::Drop => "drop",
        Action::Throw => "throw",
        Action::Zap => "zap",
        Action::ZapAtRandom => "blindly zap",
        Action::Call | Action::Name => "name",
        Action::Cheat(Cheat::Identify) => "identify",
        Action::Cheat(Cheat::Recharge) => "recharge",
        _ => "show",
    }
}

fn rules_verb(action: Action) -> Option<Verb> {
    Some(match action {
        Action::Quaff => Verb::Quaff,
        Action::Read => Verb::Read,
        Action::Eat => Verb::Eat,
        Action::Zap => Verb::Zap,
        Action::Use => Verb::Use,
        Action::Dip => Verb::Dip,
        Action::Wield => Verb::Wield,
        Action::WearAny => Verb::Wear,
        Action::TakeOffAny => Verb::Remove,
        Action::Drop => Verb::Drop,
        Action::Throw => Verb::Throw,
        _ => return None,
    })
}
