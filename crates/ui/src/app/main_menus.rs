//! The command menu, and the menu of new games.

use yendor_engine::Drawn;
use yendor_variants::Variant;
use yendor_variants::interface::Action;

use super::App;
use super::orders::takes_item;
use super::state::{Choice, Entry, Help, Menu, MenuKind, Mode, Request};
use crate::draw::Place;
use crate::input::{Group, describe};
use crate::style::{Ink, pad, width};

impl App {
    pub(super) fn open_command_menu(&mut self) {
        let entry = |action| {
            let entry = self.order_entry(describe(action).words, action)?;
            Some(Entry { applies: self.applies(action), ..entry })
        };
        let entries =
            self.keymap.offered().filter(|&action| self.is_available(action)).filter_map(entry);
        self.offer_filtered("Commands", entries.chain(Help::entries()).collect());
    }

    fn is_available(&self, action: Action) -> bool {
        let context = self.context;
        match action {
            Action::Menu | Action::Nothing | Action::Count | Action::MentionPad => false,
            Action::Save | Action::NewGame | Action::Games | Action::Scores => context.can_save,
            Action::Export => context.can_save && !context.restricted,
            Action::Shell => context.can_shell && !context.restricted,
            Action::ToggleWizard => !context.restricted,
            Action::Cheat(_) => self.game.view().is_wizard(),
            _ => describe(action).group != Group::Directions,
        }
    }

    /// Whether a command is of any use just now.
    pub(super) fn applies(&self, action: Action) -> bool {
        let view = self.game.view();
        if self.obstacle(action).is_some() {
            return false;
        }
        match action {
            Action::BuyKit => self.is_in_starting_post() && view.pack().len() == 0,
            Action::Quote | Action::Buy | Action::PickUpSome => view.pile().next().is_some(),
            Action::Fire => yendor_pilot::aim(view).is_ok(),
            Action::Fight | Action::FightToDeath => {
                view.monsters().any(|it| it.at.touches(view.hero_at()) && !it.is_friendly())
            }
            Action::PickUp => matches!(view.tile(view.hero_at()).drawn(), Drawn::Item(_)),
            Action::RestartPuzzle => view.in_puzzle(),
            Action::Eat if self.food_underfoot(0).is_some() => true,
            Action::Ascend if view.site().is_some() => true,
            Action::Ascend => {
                view.has_amulet() || !view.rules().levels.climbing_needs_amulet && view.depth() > 0
            }
            Action::Again => self.last_order.is_some(),
            _ if takes_item(action) || matches!(action, Action::TakeOff | Action::RemoveRing) => {
                view.pack().any(|item| self.suits(action, &item))
            }
            _ => true,
        }
    }

    pub(super) fn open_variant_menu(&mut self) {
        let titles = Variant::ALL.iter().map(|variant| width(variant.title())).max().unwrap_or(0);
        let entry = |&variant: &Variant| {
            let mut entry = Entry::new(
                None,
                pad(variant.title(), titles + 2),
                Choice::Request(Request::NewGame(variant)),
            );
            entry.row.push(variant.summary(), Ink::Faint);
            entry
        };
        let mut menu = Menu::new(
            "New game (this one is kept)",
            Variant::ALL.iter().map(entry).collect(),
            Place::Middle,
            MenuKind::Plain,
        );
        menu.cursor =
            Variant::ALL.iter().position(|&variant| variant == self.variant()).unwrap_or(0);
        self.mode = Mode::Menu(menu);
    }
}
