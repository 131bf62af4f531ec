//! A buffer and a theme.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Block, Widget};

use super::Layout;
use crate::presentation::Sight;
use crate::style::{Ink, Row, Theme, wrap};

/// Whatever falls outside the buffer is left out.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
}

impl<'a> Canvas<'a> {
    /// Clears the buffer to the theme's background.
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        let area = buffer.area;
        let mut canvas = Self { buffer, theme };
        canvas.clear(area);
        canvas
    }

    pub fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.theme.style(Ink::Text));
        for at in area.intersection(self.buffer.area).positions() {
            self.buffer[at] = blank.clone();
        }
    }

    /// Writes on one line of an area, and returns the cell after the last one written.
    pub fn row(&mut self, area: Rect, line: usize, row: &Row) -> Position {
        let area = area.intersection(self.buffer.area);
        if line >= usize::from(area.height) || area.is_empty() {
            return area.as_position();
        }
        let (mut x, y) = (area.x, area.y + line as u16);
        for span in &row.0 {
            let room = usize::from(area.right() - x);
            x = self.buffer.set_stringn(x, y, &span.text, room, self.theme.style(span.ink)).0;
        }
        Position::new(x.min(area.right() - 1), y)
    }

    pub fn rows(&mut self, area: Rect, rows: &[Row]) {
        for (line, row) in rows.iter().take(area.height.into()).enumerate() {
            self.row(area, line, row);
        }
    }

    pub fn frame(&mut self, area: Rect) {
        self.clear(area);
        let block = Block::bordered().border_set(self.theme.border());
        block.border_style(self.theme.style(Ink::Border)).render(area, self.buffer);
    }

    /// Draws the part of the map that is in the window.
    pub fn map(&mut self, layout: &Layout, sights: &[Sight]) {
        for sight in sights {
            if let Some(cell) = layout.place_of(sight.at).and_then(|at| self.buffer.cell_mut(at)) {
                let (glyph, style) = sight.drawn_in(self.theme);
                cell.set_char(glyph).set_style(style);
            }
        }
    }

    pub fn highlight(&mut self, at: Position) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_style(self.theme.style(Ink::Selected));
        }
    }

    pub fn too_small(&mut self) {
        let area = self.buffer.area;
        let lines = wrap("Too small. Yendor needs 40x12.", area.width.into());
        self.rows(
            area,
            &lines.into_iter().map(|line| Row::new(line, Ink::Text)).collect::<Vec<_>>(),
        );
    }
}
