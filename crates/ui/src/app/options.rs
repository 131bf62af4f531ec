//! The options screen. It takes the original's keys, and arrows and clicks as well.

use yendor_engine::{Direction, TEXT_LIMIT};

use super::App;
use super::state::{Field, Mode, OptionsScreen, Request};
use crate::draw::{Place, Popup};
use crate::input::Key;
use crate::settings::{PATH_LIMIT, Setting, SettingChange, SettingKind};
use crate::style::{Ink, Row, pad};

const NAME_CELLS: usize = 15;
const VALUE_CELLS: usize = 15;

impl App {
    pub(super) fn open_options(&mut self) {
        self.mode = Mode::Options(OptionsScreen::default());
    }

    fn listed_options(&self) -> Vec<Setting> {
        self.settings
            .offered()
            .filter(|it| it.kind() != SettingKind::Path || !self.context.restricted)
            .collect()
    }

    pub(super) fn options_popup(&self, screen: &OptionsScreen) -> Popup {
        let options = self.listed_options();
        let room = usize::from(self.layout().main.width).saturating_sub(NAME_CELLS + 3);
        let row = |(index, &setting): (usize, &Setting)| {
            let name = Row::new(pad(setting.name(), NAME_CELLS), Ink::Key);
            let value = self.settings.text(setting);
            match &screen.editing {
                Some(field) if index == screen.cursor => {
                    name.then(field.row(room)).and("_", Ink::Text)
                }
                _ => name
                    .and(
                        pad(&format!("{value} "), VALUE_CELLS),
                        if value == "true" { Ink::Good } else { Ink::Text },
                    )
                    .and(setting.about(), Ink::Faint),
            }
        };
        let hint = if screen.editing.is_some() {
            "Enter keeps it, Esc drops it"
        } else {
            match options[screen.cursor].kind() {
                SettingKind::Switch => "Space, t or f: set  Enter: next  Esc: done",
                SettingKind::Choice(_) => "Space: change  Enter: next  Esc: done",
                _ => "type: replace  Space: edit  Enter: next  Esc: done",
            }
        };
        let mut popup =
            Popup::new(Place::Cleared, "Options", options.iter().enumerate().map(row).collect());
        popup.cursor = Some(screen.cursor);
        let view = self.game.view();
        popup.rows.extend(view.quest().map(|kind| {
            Row::new(pad("quested item", NAME_CELLS), Ink::Faint)
                .and(view.rules().kind(kind).name, Ink::Text)
        }));

        popup.hinted(hint)
    }

    pub(super) fn options_key(&mut self, mut screen: OptionsScreen, key: Key) {
        if key.cancels() {
            return;
        }
        let options = self.listed_options();
        let setting = options[screen.cursor];
        let count = options.len();
        let typed = if key.arrow().is_none() { key.typed() } else { None };
        let takes_letters =
            matches!(setting.kind(), SettingKind::Text | SettingKind::Path | SettingKind::Class)
                && !screen.by_letter;
        let mut next = screen.cursor;
        let mut by_letter = false;
        if let Some(mut field) = screen.editing.take() {
            if !key.accepts() {
                field.edit(key);
                screen.editing = Some(field);
            } else if self.change_option(setting, &field.text) {
                if let Some(notice) = field.notice() {
                    self.say(notice);
                }
                next += 1;
            }
        } else {
            if key.accepts() {
                next += 1;
            } else {
                match (typed, key.arrow()) {
                    (Some(letter @ ('j' | 'k')), _) if !takes_letters => {
                        next = (next + if letter == 'j' { 1 } else { count - 1 }) % count;
                        by_letter = true;
                    }
                    (_, Some(Direction::South)) => next = (next + 1) % count,
                    (_, Some(Direction::North)) => next = (next + count - 1) % count,
                    (Some('-'), _) => next = next.saturating_sub(1),
                    (_, Some(Direction::West)) => screen.editing = self.turn_option(setting, false),
                    (Some(' '), _) | (_, Some(Direction::East)) => {
                        screen.editing = self.turn_option(setting, true)
                    }
                    (Some(letter), _)
                        if matches!(
                            setting.kind(),
                            SettingKind::Switch | SettingKind::Choice(_)
                        ) =>
                    {
                        next += usize::from(self.change_option(setting, &letter.to_string()));
                    }
                    _ if typed.is_some() || key.erases() || key.is_ctrl('u') => {
                        screen.editing = self.field_for(setting);
                        if let Some(field) = &mut screen.editing {
                            field.edit(key);
                        }
                    }
                    _ => {}
                }
            }
        }
        if next < count {
            self.mode = Mode::Options(OptionsScreen { cursor: next, by_letter, ..screen });
        }
    }

    pub(super) fn click_option(&mut self, row: usize) {
        let Some(&setting) = self.listed_options().get(row) else { return };
        let editing = self.turn_option(setting, true);
        self.mode = Mode::Options(OptionsScreen { cursor: row, editing, by_letter: false });
    }

    pub(super) fn paste_option(&mut self, text: &str) {
        let Mode::Options(screen) = &self.mode else { return };
        let fresh = self.field_for(self.listed_options()[screen.cursor]);
        let Mode::Options(screen) = &mut self.mode else { return };
        screen.editing = screen.editing.take().or(fresh);
        if let Some(field) = &mut screen.editing {
            field.paste(text);
        }
    }

    /// Moves an option to its next value or its last; or, if it is typed, returns a field for it.
    fn turn_option(&mut self, setting: Setting, forwards: bool) -> Option<Field> {
        let values: &[&str] = match setting.kind() {
            SettingKind::Switch => &["false", "true"],
            SettingKind::Choice(choices) => choices,
            _ => return self.field_for(setting),
        };
        let now =
            values.iter().position(|value| *value == self.settings.text(setting)).unwrap_or(0);
        self.change_option(
            setting,
            values[(now + if forwards { 1 } else { values.len() - 1 }) % values.len()],
        );
        None
    }

    fn field_for(&self, setting: Setting) -> Option<Field> {
        let limit = match setting.kind() {
            SettingKind::Switch | SettingKind::Choice(_) => return None,
            SettingKind::Percent | SettingKind::Text | SettingKind::Class => TEXT_LIMIT,
            SettingKind::Path => PATH_LIMIT,
        };
        Some(Field::new(self.settings.text(setting), limit))
    }

    /// Returns whether the value was a good one.
    fn change_option(&mut self, setting: Setting, value: &str) -> bool {
        let before = self.settings.text(setting).to_owned();
        if let Err(warning) = self.settings.put(setting, value) {
            self.say(format!("The option {warning}."));
            return false;
        }
        let value = self.settings.text(setting).to_owned();
        if value != before {
            self.keymap = self.settings.keymap(self.game.view().is_wizard());
            self.requests.extend(
                self.context
                    .can_save
                    .then_some(Request::KeepSetting(SettingChange { setting, value })),
            );
        }
        true
    }
}
