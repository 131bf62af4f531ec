//! Choosing a class, and sharing out the points of its attributes.

use yendor_engine::rules::{Attribute, Class};
use yendor_engine::{Command, WizardCommand};

use super::App;
use super::state::{Allocation, Choice, Entry, Menu, MenuKind, Mode};
use crate::draw::{Place, Popup};
use crate::input::Key;
use crate::style::{Ink, Row, pad};
use crate::words::{capitalized, with_article};

impl App {
    /// Lets a wizard skip his allocation and the starting post, and start in great strength. It
    /// does nothing for anyone else, or in a game without classes.
    pub fn make_super_wizard(&mut self) {
        self.super_wizard = self.game.view().is_wizard();
        self.settle();
    }

    pub(super) fn equip_super_wizard_if_due(&mut self) {
        if std::mem::take(&mut self.super_wizard) && self.is_in_starting_post() {
            self.give(Command::Wizard(WizardCommand::SuperWizard));
            self.top_line.clear();
        }
    }

    pub(super) fn ask_class(&mut self) {
        let Some(rules) = &self.game.view().rules().classes else { return };
        let entry = |(key, class): (char, &'static Class)| {
            let mut entry = Entry::new(Some(key.into()), pad(class.name, 10), Choice::Class(class));
            entry.row.push(class.summary, Ink::Faint);
            entry.note = format!(
                "{} lives by {}, gains 1d{} hit points a level and starts with {} gold.",
                capitalized(&with_article(class.name)),
                class.priorities[0].name(),
                class.hit_die,
                class.gold
            );
            entry
        };
        let entries = ('1'..='9').zip(rules.classes).map(entry).collect();
        let title = format!("{}: choose your class", self.variant().title());
        self.mode = Mode::Menu(Menu::new(title, entries, Place::Cleared, MenuKind::Plain));
    }

    pub(super) fn choose_class(&mut self, class: &'static Class) {
        let Some(rules) = &self.game.view().rules().classes else { return };
        if self.super_wizard {
            return self
                .give(Command::Begin { class: class.name.into(), scores: rules.suggest(class) });
        }
        self.mode = Mode::Allocation(Allocation { rules, class, chosen: Vec::new(), tens: None });
    }

    pub(super) fn allocation_key(&mut self, mut sheet: Allocation, key: Key) {
        let class = sheet.class.name.to_owned();
        match (sheet.scores(), key.typed()) {
            (Some(scores), typed) if key.accepts() || matches!(typed, Some('y' | 'Y')) => {
                return self.give(Command::Begin { class, scores });
            }
            (Some(_), _) => sheet.chosen.clear(),
            _ if key.accepts() => {
                return self
                    .give(Command::Begin { class, scores: sheet.rules.suggest(sheet.class) });
            }
            _ if key.cancels() => {
                sheet.tens = None;
                while sheet.scores().is_none() {
                    sheet.accept(sheet.limits().1);
                }
            }
            _ if key.erases() => {
                if sheet.tens.take().is_none() && !sheet.step_back() {
                    return;
                }
            }
            (_, typed) => {
                let (least, most) = sheet.limits();
                let digit = typed.and_then(|typed| typed.to_digit(10));
                if !digit.is_some_and(|digit| sheet.type_digit(digit as u8)) {
                    self.say(format!("Type a number from {least} to {most}."));
                }
            }
        }
        self.mode = Mode::Allocation(sheet);
    }

    pub(super) fn allocation_popup(&self, sheet: &Allocation) -> Popup {
        let Allocation { rules, class, chosen, .. } = sheet;
        let (least, most) = sheet.limits();
        let line = |(index, (attribute, suggested)): (usize, (Attribute, u8))| {
            let name = Row::new(pad(&capitalized(attribute.name()), 13), Ink::Text)
                .and(format!("{suggested:>9}   "), Ink::Faint);
            match chosen.get(index) {
                Some(value) => name.and(format!("{value:>2}"), Ink::Good),
                None if index == chosen.len() => {
                    let typed = sheet.tens.map_or(" _".into(), |tens| format!("{tens}_"));
                    name.and(typed, Ink::Selected).and(format!("  {least} to {most}"), Ink::Key)
                }
                None => name,
            }
        };
        let left = chosen.iter().copied().fold(rules.points, u8::saturating_sub);
        let mut rows = vec![Row::new(format!("{}Suggested   Yours", pad("", 13)), Ink::Faint)];
        rows.extend(Attribute::ALL.into_iter().zip(rules.suggest(class)).enumerate().map(line));
        let key = |key: &str, words: &str| Row::new(pad(key, 10), Ink::Key).and(words, Ink::Text);
        match sheet.scores() {
            Some(scores) => {
                let bonus =
                    class.constitution_bonus(scores[Attribute::Constitution as usize].into());
                let hp = self.game.view().rules().hero.hit_points + class.hit_die + bonus;
                rows.extend([
                    Row::new(format!("Hit points: {hp}  Gold: {}", class.gold), Ink::Title),
                    Row::default(),
                    key("y", "begin"),
                    key("any other", "start again"),
                ]);
            }
            None => rows.extend([
                Row::new(format!("Points left: {left}"), Ink::Title),
                key("Enter", "begin with the suggested ones"),
                key("digits", "type your own"),
                key("Backspace", "go back"),
                key("Esc", "give each its most in turn"),
            ]),
        }
        if self.layout().main.height > 14 {
            rows.insert(7, Row::default());
            rows.insert(9, Row::default());
            rows.dedup();
        }
        Popup::new(Place::Cleared, format!("The scores of your {}", class.name), rows)
    }
}
