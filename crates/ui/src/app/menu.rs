//! A list with a cursor.

use yendor_engine::Command;
use yendor_pilot::Errand;
use yendor_variants::interface::Action;

use super::App;
use super::saved_games::is_removal;
use super::state::{Choice, Entry, Menu, MenuKind, Mode, Order};
use crate::input::Key;

impl App {
    pub(super) fn menu_key(&mut self, mut menu: Menu, key: Key) {
        let filtered = matches!(menu.kind, MenuKind::Filtered(_));
        let asks_item = matches!(menu.kind, MenuKind::Item(_));
        let cancel_key = self.interface().cancel_keys.iter().any(|&c| key == c.into());
        let chosen = if key.accepts() {
            menu.shown().get(menu.cursor).copied()
        } else {
            menu.entries.iter().find(|entry| entry.key == Some(key) && !filtered)
        };
        if let Some(entry) = chosen {
            return self.choose(entry.choice.clone());
        }
        if key.cancels() || (asks_item && cancel_key) {
            return self.close_menu(menu);
        }
        if let Some(cursor) = menu.moved(key, menu.popup().page_length(&self.layout())) {
            menu.cursor = cursor;
        } else {
            match &mut menu.kind {
                MenuKind::Filtered(field) => {
                    field.edit(key);
                    menu.cursor = 0;
                }
                MenuKind::Item(_) => return self.item_key(menu, key),
                MenuKind::Strict => return self.refuse_cheat(),
                MenuKind::Games(_) if is_removal(key) => return self.remove_game(menu),
                MenuKind::Plain | MenuKind::Games(_) if key.typed() == Some(' ') => return,
                MenuKind::Plain | MenuKind::Games(_) | MenuKind::Branch => {}
            }
        }
        self.mode = Mode::Menu(menu);
    }

    fn close_menu(&mut self, menu: Menu) {
        self.repeat = None;
        if !matches!(menu.kind, MenuKind::Branch)
            && let Some(question) = self.game.view().question()
        {
            self.decline(question);
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Order(order) => self.pursue(order),
            Choice::Item(letter) => self.open_item_menu(letter),
            Choice::Answer(letter) => self.give(Command::Answer(Some(letter))),
            Choice::Travel(to) => self.start_errand(Errand::Travel(to)),
            Choice::Approach(cell, order) => self.approach(cell, order),
            Choice::Level(site) => self.make_for(site),
            Choice::Name(at) => self.ask_monster_name(at),
            Choice::Look(at) => self.look_at(at),
            Choice::Command(command) => self.give(command),
            Choice::Class(class) => self.choose_class(class),
            Choice::Branch(branch) => self.follow(branch),
            Choice::Create(kind) => self.create_kind(kind),
            Choice::Bot(help) => self.ask_for(help),
            Choice::Request(request) => self.requests.push(request),
        }
    }

    /// An entry that gives an order, under the key of its command.
    pub(super) fn order_entry(
        &self,
        words: impl Into<String>,
        order: impl Into<Order>,
    ) -> Option<Entry> {
        let order: Order = order.into();
        let key = self
            .keymap
            .key(order.action)
            .filter(|key| !key.accepts() && !matches!(order.action, Action::Step(_)));
        self.keymap.offers(order.action).then(|| Entry::new(key, words, Choice::Order(order)))
    }
}
