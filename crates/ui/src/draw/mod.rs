//! The game in cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_engine::Game;

use crate::{Message, Settings, Spot, Theme};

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
    pub fn of(_game: &Game, _settings: &Settings, messages: Vec<Message>) -> Self {
        Self { map: vec![Spot::BLANK; 80 * 24], hero: (0, 0), messages, status: Vec::new() }
    }

    /// Draws it over the whole buffer, scrolled to the hero if that is small, and returns the
    /// hero's cell.
    pub fn draw(&self, _buffer: &mut Buffer, _theme: Theme) -> Option<Position> {
        None
    }
}
