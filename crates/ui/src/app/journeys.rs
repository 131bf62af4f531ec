//! Walks that end in a command: beside a door, or on another level. And the list of levels.

use yendor_engine::rules::{Fixture, Site};
use yendor_engine::{Command, KnownLevel, Pos};
use yendor_pilot::Errand;

use super::App;
use super::state::{Choice, Entry, FollowUp, Menu, MenuKind, Mode, Order, letters};
use crate::draw::Place;
use crate::style::{Ink, pad};
use crate::words::{level_name, level_note};

impl App {
    /// Walks up to a cell if need be, and aims an order at it.
    pub(super) fn approach(&mut self, cell: Pos, order: Order) {
        let here = self.game.view().hero_at();
        match here.line_to(cell) {
            Some(way) if here.touches(cell) => self.pursue(order.toward(way)),
            _ => self.set_out(Errand::Approach(cell), FollowUp::Order(cell, order)),
        }
    }

    pub(super) fn make_for(&mut self, goal: Site) {
        let view = self.game.view();
        if view.site() == Some(goal) {
            return self.say("You are there.");
        }
        match view.stairs_toward(goal) {
            Some(stairs) => self.set_out(Errand::Travel(stairs), FollowUp::Onward(goal)),
            None => self.say("You have not found the stairs that lead that way."),
        }
    }

    fn set_out(&mut self, errand: Errand, follow_up: FollowUp) {
        self.start_errand(errand);
        self.follow_up = Some(follow_up);
    }

    pub(super) fn go_on_to(&mut self, follow_up: FollowUp) {
        match follow_up {
            FollowUp::Order(cell, order) => self.approach(cell, order),
            FollowUp::Onward(goal) => {
                let left = self.game.view().site();
                self.give(if self.is_on(Fixture::StairsUp) {
                    Command::Ascend
                } else {
                    Command::Descend
                });
                let view = self.game.view();
                let beset = view.monsters().any(|it| !it.is_friendly() && it.seen_awake);
                if view.site() != left && view.ending().is_none() && !beset {
                    self.make_for(goal);
                }
            }
        }
    }

    pub(super) fn open_overview(&mut self) {
        let levels = self.game.view().known_levels();
        let here = self.game.view().site();
        let entry = |(key, level): (char, &KnownLevel)| {
            let mut entry = Entry::new(
                Some(key.into()),
                pad(&level_name(level), 22),
                Choice::Level(level.site),
            );
            entry.row.push(level_note(level), Ink::Faint);
            entry.row.push(if Some(level.site) == here { "  you are here" } else { "" }, Ink::Good);
            entry
        };
        let entries = letters().zip(&levels).map(entry).collect();
        let mut menu = Menu::new("Travel to which level?", entries, Place::Middle, MenuKind::Plain);
        menu.cursor = levels.iter().position(|level| Some(level.site) == here).unwrap_or(0);
        self.mode = Mode::Menu(menu);
    }
}
