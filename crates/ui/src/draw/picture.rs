use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_engine::{Game, Pos, WIDTH};

use super::{Canvas, Layout, TopLine};
use crate::settings::Settings;
use crate::style::{Ink, Row, Spot, Theme};
use crate::words::{Message, Voice, printable};

/// What the player saw after a step, without menus and before any theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The 80×24 cells of the map, in reading order.
    pub map: Vec<Spot>,
    /// The hero's column and row.
    pub hero: (u16, u16),
    /// The step's messages.
    pub messages: Vec<Message>,
    /// The status line, or lines.
    pub status: Vec<String>,
}

impl Picture {
    /// The picture of a game as it stands, with these messages.
    pub fn of(game: &Game, settings: &Settings, messages: Vec<Message>) -> Self {
        let (voice, at) = (Voice::new(game.view(), settings), game.view().hero_at());
        let status = voice.status_rows(WIDTH as usize).iter().map(Row::plain).collect();
        Self { map: voice.spots().map(), hero: (at.x() as u16, at.y() as u16), messages, status }
    }

    /// Draws it over the whole buffer, scrolled to the hero if that is small, and returns the
    /// hero's cell. Messages that do not fit on the top line run on over the map.
    pub fn draw(&self, buffer: &mut Buffer, theme: Theme) -> Option<Position> {
        const MOST_LINES: usize = 3;
        let hero = Pos::new(self.hero.0.into(), self.hero.1.into());
        let layout = Layout::new(buffer.area, self.status.len(), hero, true);
        let mut canvas = Canvas::new(buffer, theme);
        canvas.map(&layout, &self.map, |_| true);
        let status: Vec<_> =
            self.status.iter().map(|line| Row::new(printable(line), Ink::Text)).collect();
        canvas.rows(layout.status, &status);
        let mut top = TopLine::default();
        self.messages.iter().for_each(|message| top.push(Message::new(&message.text, message.ink)));
        let lines = top.lines(usize::from(layout.main.width).max(2));
        canvas.rows(layout.main, &lines[lines.len().saturating_sub(MOST_LINES)..]);
        layout.place_of(hero)
    }
}
