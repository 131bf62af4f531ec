//! A cursor on the map, for looking and for choosing where to go.

use yendor_engine::rules::Fixture;
use yendor_engine::{Command, HEIGHT, Pos, WIDTH};
use yendor_pilot::{Errand, Thing, interests};
use yendor_variants::interface::Action;

use super::App;
use super::state::{Aim, Cursor, Mode};
use crate::draw::{Layout, Place, Popup};
use crate::input::{Key, KeyCode};
use crate::settings::Setting;
use crate::style::{Ink, Row, wrap};
use crate::words::{bearing, capitalized};

/// How far a running key moves the cursor.
const LEAP: i32 = 8;

impl App {
    pub(super) fn look(&mut self) {
        let view = self.game.view();
        self.look_at(interests(view).first().map_or(view.hero_at(), |first| first.at));
    }

    pub(super) fn look_at(&mut self, at: Pos) {
        self.mode = Mode::Cursor(Cursor { at, aim: Aim::Look });
    }

    pub(super) fn aim_cursor(&mut self, aim: Aim) {
        let view = self.game.view();
        let here = view.hero_at();
        let at = if aim == Aim::NameMonster {
            view.monsters()
                .map(|it| it.at)
                .min_by_key(|at| at.squared_distance(here))
                .unwrap_or(here)
        } else {
            here
        };
        self.mode = Mode::Cursor(Cursor { at, aim });
    }

    pub(super) fn cursor_key(&mut self, cursor: Cursor, key: Key) {
        let view = self.game.view();
        let action = self.keymap.action(key);
        let moved = |direction: yendor_engine::Direction, cells: i32| {
            let (dx, dy) = direction.offset();
            Pos::new(
                (cursor.at.x() + dx * cells).clamp(0, WIDTH - 1),
                (cursor.at.y() + dy * cells)
                    .clamp(1, HEIGHT - 1 - self.interface().status.len() as i32),
            )
        };
        let places = interests(view);
        let current = places.iter().position(|place| place.at == cursor.at);
        let nth = |index: usize| {
            places.get(index % places.len().max(1)).map_or(cursor.at, |place| place.at)
        };
        let goes = key.accepts()
            || matches!(key.typed(), Some('.' | ','))
            || action == Some(Action::Travel);
        if key.cancels() {
            if matches!(cursor.aim, Aim::Teleport | Aim::Describe) {
                self.choose_cell(cursor.aim, view.hero_at());
            }
            return;
        }
        if goes {
            return self.choose_cell(cursor.aim, cursor.at);
        }
        let at = match (action, key.typed()) {
            (_, Some('*')) => {
                self.say("The direction keys move the cursor, Tab jumps it, and Enter chooses.");
                cursor.at
            }
            _ if key.code == KeyCode::Tab && key.shift => {
                nth(current.unwrap_or(0) + places.len().max(1) - 1)
            }
            _ if key.code == KeyCode::Tab => nth(current.map_or(0, |index| index + 1)),
            (Some(Action::Step(way)), _) => moved(way, 1),
            (Some(Action::Run(way) | Action::RunCarefully(way)), _) => moved(way, LEAP),
            (Some(Action::Look), _) | (_, Some(' ' | '+')) => {
                nth(current.map_or(0, |index| index + 1))
            }
            (_, Some('-')) => nth(current.unwrap_or(0) + places.len().max(1) - 1),
            (_, Some(sign @ ('>' | '<' | '%'))) => {
                let other_way = if sign == '<' { Fixture::StairsDown } else { Fixture::StairsUp };
                let stairs = places.iter().filter(|it| it.thing == Thing::Stairs).map(|it| it.at);
                let mut stairs = stairs.filter(|&at| view.tile(at).fixture != Some(other_way));
                stairs.find(|&at| at != cursor.at).unwrap_or(cursor.at)
            }
            (_, Some('@')) => view.hero_at(),
            (_, Some('q')) => return,
            _ => cursor.at,
        };
        self.mode = Mode::Cursor(Cursor { at, ..cursor });
    }

    fn choose_cell(&mut self, aim: Aim, at: Pos) {
        match aim {
            Aim::Look | Aim::Travel => self.start_errand(Errand::Travel(at)),
            Aim::Describe => self.say(format!("{}.", capitalized(&self.voice().thing_at(at)))),
            Aim::NameMonster => self.ask_monster_name(at),
            Aim::Teleport => self.give(Command::AnswerCell(at)),
        }
    }

    pub(super) fn cursor_row(&self, cursor: Cursor) -> Row {
        let mut thing = capitalized(&self.voice().thing_at(cursor.at));
        if self.settings.on(Setting::ScreenReader) {
            thing = format!("{thing}, {}", bearing(self.game.view().hero_at(), cursor.at));
        }
        let (question, keys) = match cursor.aim {
            Aim::Look => ("", "Enter: go  Esc"),
            Aim::Travel => ("Go where? ", "Enter: go  Esc"),
            Aim::Describe => ("", "Enter: done"),
            Aim::NameMonster => ("Name which? ", "Enter: name  Esc"),
            Aim::Teleport => ("Teleport where? ", "Enter: go  Esc: stay"),
        };
        Row::new(question, Ink::Title)
            .and(format!("{thing}."), Ink::Text)
            .and(format!("  Tab: next  {keys}"), Ink::Faint)
    }

    /// What is known of the thing in a cell, beside it.
    pub(super) fn card(&self, at: Pos, layout: &Layout) -> Option<Popup> {
        let voice = self.voice();
        let hovering = self.hover.is_some();
        let cells = (usize::from(layout.main.width) / 2 - 6).max(30);
        let lore = voice.lore_at(at);
        let mut rows: Vec<_> = lore
            .iter()
            .flat_map(|text| wrap(text, cells))
            .map(|line| Row::new(line, Ink::Text))
            .collect();
        let title = capitalized(&voice.thing_at(at));
        if rows.is_empty() && hovering && self.game.view().tile(at).item.is_some() {
            rows.push(Row::new("You know no more from here.", Ink::Faint));
        }
        // It keeps to the side away from the hero, so that he is not hidden.
        let leftwards = at.x() < self.game.view().hero_at().x();
        let place = Place::Beside { at: layout.place_of(at)?, leftwards };
        (!rows.is_empty()).then(|| Popup::new(place, title, rows))
    }
}
