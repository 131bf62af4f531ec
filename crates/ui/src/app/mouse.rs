//! Clicks, hovering and the wheel.

use std::mem;

use ratatui::layout::Position;
use yendor_engine::Pos;

use super::App;
use super::state::{Mode, Prompt, Topic};
use crate::draw::Viewport;
use crate::input::{KeyCode, Mouse};

impl App {
    pub(super) fn mouse(&mut self, action: Mouse, at: Position) {
        if self.settings.mouse() {
            self.pointer(action, at, self.layout().cell_at((at.x.into(), at.y.into())));
        }
    }

    /// Acts on a mouse or a finger at a pixel of a screen that is
    /// [drawn through a viewport](Self::draw_through). The host heeds the `mouse` option.
    pub fn point_through(&mut self, viewport: Viewport, action: Mouse, pixel: (i32, i32)) {
        let layout = self.layout().through(viewport);
        if !layout.is_too_small()
            && let Some(at) = viewport.place_at(pixel)
        {
            self.pointer(action, at, layout.cell_at(pixel));
        }
    }

    fn pointer(&mut self, action: Mouse, at: Position, cell: Option<Pos>) {
        let layout = self.layout();
        self.clicked = Some(at);
        let row = || self.popup(&layout)?.row_at(&layout, at);
        let row = if matches!(self.mode, Mode::Menu(_) | Mode::Options(_)) { row() } else { None };
        match action {
            Mouse::Move => self.point(cell, row),
            Mouse::WheelUp | Mouse::WheelDown => self.wheel(action == Mouse::WheelUp),
            _ if self.is_busy() || self.more_is_waiting() => self.key(KeyCode::Enter.into()),
            Mouse::Left => self.click(cell, row),
            Mouse::Right => match (&self.mode, cell) {
                (Mode::Play | Mode::Cursor(_), Some(cell))
                    if self.game.view().question().is_none() =>
                {
                    self.take_click();
                    self.open_context_menu(cell);
                }
                _ => self.click_away(),
            },
        }
    }

    fn point(&mut self, cell: Option<Pos>, row: Option<usize>) {
        match (&mut self.mode, cell, row) {
            (Mode::Play, ..) => self.hover = cell,
            (Mode::Cursor(cursor), Some(cell), _) => cursor.at = cell,
            (Mode::Menu(menu), _, Some(row)) if row < menu.shown().len() => menu.cursor = row,
            _ => {}
        }
    }

    fn wheel(&mut self, up: bool) {
        let key = if up { KeyCode::Up } else { KeyCode::Down }.into();
        match self.mode {
            Mode::Play if up && !self.is_busy() && !self.more_is_waiting() => {
                self.take_click();
                self.open_page(Topic::History);
            }
            Mode::Page(_) => {
                for _ in 0..3 {
                    self.key(key);
                }
            }
            Mode::Menu(_) | Mode::Options(_) => self.key(key),
            _ => {}
        }
    }

    fn click(&mut self, cell: Option<Pos>, row: Option<usize>) {
        let here = self.game.view().hero_at();
        match (&self.mode, cell, row) {
            (Mode::Menu(_), _, Some(_)) => {
                self.point(cell, row);
                self.key(KeyCode::Enter.into());
            }
            (Mode::Allocation(_), ..) => self.key(KeyCode::Enter.into()),
            (Mode::Options(_), _, Some(row)) => self.click_option(row),
            (Mode::Cursor(_), Some(_), _) => {
                self.point(cell, row);
                self.key(KeyCode::Enter.into());
            }
            (&Mode::Prompt(Prompt::Direction(order)), Some(cell), _) => {
                if let Some(direction) = here.line_to(cell) {
                    self.take_click();
                    self.pursue(order.toward(direction));
                }
            }
            (Mode::Play, Some(cell), _) => {
                self.take_click();
                self.go_to(cell);
            }
            _ => self.click_away(),
        }
        // A key has settled everything already; doing so again would hurry a walk by a step.
        if self.pilot.errand().is_none() || self.context.scripted {
            self.settle();
        }
    }

    /// A click on nothing in particular moves on or cancels, but never wastes a scroll.
    fn click_away(&mut self) {
        match self.mode {
            Mode::Play => {}
            Mode::Over(_) | Mode::Glimpse(_) | Mode::Page(_) => self.key(' '.into()),
            _ if self.game.view().question().is_some() => {}
            _ => self.key(KeyCode::Escape.into()),
        }
    }

    /// Clears the decks as a key would.
    pub(super) fn take_click(&mut self) {
        mem::take(&mut self.mode);
        self.frames.clear();
        self.clear_top_line();
        self.count = None;
        self.hover = None;
        self.acting_key = None;
        self.barred_key = None;
    }
}
