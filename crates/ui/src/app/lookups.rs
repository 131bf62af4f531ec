//! Commands that only tell the player something.

use yendor_engine::rules::{Fixture, ItemClass};
use yendor_engine::{Command, Direction, Slot};
use yendor_variants::interface::Action;

use super::App;
use super::state::{Mode, Order, Prompt, Topic};
use crate::input::{Key, describe};
use crate::pages::{discoveries, explain_glyph};
use crate::style::Row;

impl App {
    /// The originals' free commands let the hero's neighbours stir. Yendor's own screens do not.
    pub(super) fn glance(&mut self) {
        self.give(Command::Glance);
    }

    pub(super) fn look_up(&mut self, order: Order) {
        match order.action {
            Action::Discoveries => self.mode = Mode::Prompt(Prompt::Discoveries),
            Action::Explain => self.mode = Mode::Prompt(Prompt::Explain),
            Action::Help => self.open_page(Topic::Help { explains: true }),
            Action::History => self.open_page(Topic::History),
            Action::Surroundings => {
                for line in self.voice().surroundings() {
                    self.say(line);
                }
            }
            action if self.interface().slow.contains(&action) => {
                self.consult(order);
                self.give(Command::Rest);
            }
            _ => {
                self.glance();
                self.consult(order);
            }
        }
    }

    fn consult(&mut self, order: Order) {
        let view = self.game.view();
        let voice = self.voice();
        let held = |slot, none: &str| {
            view.in_slot(slot).map_or(none.into(), |item| voice.pack_line(&item))
        };
        let lines = match order.action {
            Action::Inventory => return self.open_inventory(),
            Action::Options => return self.open_options(),
            Action::LastMessage => {
                let last = self.history.latest(1).map(|entry| entry.message.clone());
                for message in last {
                    self.top_line.push(message);
                }
                return;
            }
            Action::ShowItem => order
                .item
                .and_then(|it| view.item(it))
                .iter()
                .map(|it| voice.pack_line(it))
                .collect(),
            Action::ShowWeapon => vec![held(Slot::Hand, "Your hands are empty.")],
            Action::ShowArmor => vec![held(Slot::Body, "You have no armor on.")],
            Action::ShowRings => {
                vec![
                    held(Slot::Finger(0), "Your left hand is bare."),
                    held(Slot::Finger(1), "Your right hand is bare."),
                ]
            }
            Action::ShowStatus => voice
                .status_rows(usize::MAX)
                .iter()
                .map(|row| row.plain().trim_end().into())
                .collect(),
            Action::NameTrap => {
                order.direction.map(|way| self.trap_toward(way)).into_iter().collect()
            }
            _ => vec![format!(
                "Yendor {}, playing {}.",
                env!("CARGO_PKG_VERSION"),
                self.variant().title()
            )],
        };
        for line in lines {
            self.say(line);
        }
    }

    fn trap_toward(&self, direction: Direction) -> String {
        let view = self.game.view();
        match view.tile(view.hero_at().step(direction)).fixture {
            Some(Fixture::Trap(kind)) => format!("That is {}.", self.voice().trap_words(kind)),
            _ => "You know of no trap there.".into(),
        }
    }

    pub(super) fn explain(&mut self, key: Key) {
        self.glance();
        let meaning =
            key.typed().and_then(|glyph| explain_glyph(self.voice(), self.theme(), glyph));
        self.say(format!(
            "The symbol {key} stands for {}.",
            meaning.as_deref().unwrap_or("nothing here")
        ));
    }

    pub(super) fn explain_key(&mut self, key: Key) {
        let action = if self.takes_key(key) { self.keymap.action(key) } else { None };
        let words = action.map(|action| describe(action).words);
        self.say(format!("The key {key}: {}.", words.as_deref().unwrap_or("not a command")));
    }

    pub(super) fn list_discoveries(&mut self, classes: &[ItemClass]) {
        self.glance();
        let lists: Vec<_> = classes.iter().map(|&class| discoveries(self.voice(), class)).collect();
        self.present("Discoveries", lists.join(&Row::default()));
    }
}
