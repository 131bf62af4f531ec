//! A box of rows, drawn over the game.

use ratatui::layout::{Margin, Position, Rect};

use super::{Canvas, Layout};
use crate::style::{Ink, Row, width, wrap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In place of the map, with no frame.
    Cleared,
    /// Alone in the middle of the screen, with no frame and no title.
    Stage,
    /// Framed, at the right of the map, from this line down.
    TopRight(u16),
    /// Framed, in the middle of the map.
    Middle,
    /// Framed, next to a cell of the screen: on its left if `leftwards` and there is room.
    Beside { at: Position, leftwards: bool },
}

#[derive(Clone, Debug)]
pub struct Popup {
    pub place: Place,
    pub title: String,
    /// Whether the top line is taken, so that a title with no frame goes on the next.
    pub is_under_prompt: bool,
    pub rows: Vec<Row>,
    pub cursor: Option<usize>,
    /// The first row to show, if there is no cursor.
    pub scroll: usize,
    /// Prose that goes below the rows, if there is room.
    pub note: String,
    /// The lines that are kept for it, however many rows there are.
    pub note_room: u16,
    /// The least width at which its notes read well.
    pub note_width: u16,
    /// The keys that work.
    pub hint: String,
}

impl Popup {
    pub fn new(place: Place, title: impl Into<String>, rows: Vec<Row>) -> Self {
        Self {
            place,
            title: title.into(),
            is_under_prompt: false,
            rows,
            cursor: None,
            scroll: 0,
            note: String::new(),
            note_room: 0,
            note_width: 0,
            hint: String::new(),
        }
    }

    /// The area that it covers, and the area of its rows.
    fn areas(&self, layout: &Layout) -> (Rect, Rect) {
        let small = |n: usize| n.min(1000) as u16;
        let main = layout.main;
        let lines = small(self.rows.len());
        let widest = small(self.rows.iter().map(Row::width).max().unwrap_or(0));
        let wide =
            (widest.max(small(width(&self.title).max(width(&self.hint)))) + 4).min(main.width);
        // A popup beside a cell is not widened or deepened for its note.
        let grows = matches!(self.place, Place::Middle | Place::TopRight(_));
        let noted = grows && !self.note.is_empty();
        let wide = if grows { wide.max(self.note_width).min(main.width) } else { wide };
        let note_lines =
            if noted { small(self.notes(wide.saturating_sub(2)).len() + 1) } else { 0 };
        let lines = lines + note_lines.max(self.note_room);
        let framed = |x: u16, y: u16, top: u16| {
            // The status line stays in sight, unless there is more room below it.
            let height = if layout.log.is_some_and(|log| log.x == main.x) {
                main.height
            } else {
                layout.status.y - main.y
            };
            let room = Rect { y: main.y + top, height: height.saturating_sub(top), ..main };
            let outer = Rect::new(x, y, wide, lines + 2).clamp(room);
            (outer, outer.inner(Margin::new(1, 1)))
        };
        match self.place {
            Place::Cleared => {
                // A blank line under the title, where it costs nothing.
                let top = if lines + 1 == main.height && !self.is_under_prompt { 1 } else { 2 };
                (main, Rect { y: main.y + top, height: main.height.saturating_sub(top), ..main })
            }
            Place::Stage => {
                let screen = layout.screen;
                let height = lines.min(screen.height.saturating_sub(1));
                let (x, y) = (
                    screen.width.saturating_sub(widest) / 2,
                    screen.height.saturating_sub(height + 1) / 2,
                );
                (screen, Rect::new(screen.x + x, screen.y + y, screen.width - x, height))
            }
            Place::TopRight(top) => {
                framed(layout.map.right().saturating_sub(wide), main.y + top, top)
            }
            Place::Middle => {
                framed(main.x + layout.map.width.saturating_sub(wide) / 2, main.y + 2, 1)
            }
            Place::Beside { at, leftwards } => {
                let fits_left = at.x > main.x + wide;
                let fits_right = at.x + 2 + wide <= main.right();
                let centred = at.x.saturating_sub(wide / 2);
                let level = at.y.saturating_sub(1);
                if fits_left && (leftwards || !fits_right) {
                    framed(at.x - 1 - wide, level, 1)
                } else if fits_right && !leftwards {
                    framed(at.x + 2, level, 1)
                } else if at.y > lines + 3 {
                    framed(centred, at.y - lines - 2, 1)
                } else {
                    framed(centred, at.y + 1, 1)
                }
            }
        }
    }

    /// The lines below the rows, in a body this wide. The row under the cursor is given again if it
    /// was cut short.
    fn notes(&self, wide: u16) -> Vec<String> {
        let chosen = self.cursor.and_then(|cursor| self.rows.get(cursor));
        let cut = chosen.filter(|row| row.width() >= wide.into()).map(Row::plain);
        let cells = usize::from(wide).saturating_sub(2);
        cut.iter()
            .chain([&self.note])
            .flat_map(|note| wrap(note, cells))
            .map(String::from)
            .collect()
    }

    /// How many rows are shown at once.
    pub fn page_length(&self, layout: &Layout) -> usize {
        usize::from(self.areas(layout).1.height.saturating_sub(self.note_room)).max(1)
    }

    fn first_row(&self, page: usize) -> usize {
        self.cursor.map_or(self.scroll.min(self.rows.len().saturating_sub(page)), |cursor| {
            cursor / page * page
        })
    }

    pub fn row_at(&self, layout: &Layout, at: Position) -> Option<usize> {
        let body = Some(self.areas(layout).1).filter(|body| body.contains(at))?;
        let (first, shown) = self.page(layout);
        let line = usize::from(at.y - body.y);
        (line < shown.len()).then_some(first + line)
    }

    /// The rows that are shown, and how many come before them.
    pub fn page(&self, layout: &Layout) -> (usize, &[Row]) {
        let length = self.page_length(layout);
        let first = self.first_row(length);
        (first, &self.rows[first.min(self.rows.len())..self.rows.len().min(first + length)])
    }

    /// Returns the start of the cursor's row.
    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout) -> Option<Position> {
        let (outer, body) = self.areas(layout);
        let (first, shown) = self.page(layout);
        let hint = match self.rows.len() {
            all if shown.len() < all => {
                format!("{}-{} of {all}  {}", first + 1, first + shown.len(), self.hint)
            }
            _ => self.hint.clone(),
        };
        self.draw_surround(canvas, outer, &hint);

        let margin = if self.place == Place::Stage { "" } else { " " };
        let widest = self.rows.iter().map(Row::width).max().unwrap_or(0);
        let bar = if self.place == Place::Cleared { widest + 2 } else { body.width.into() };
        for (line, row) in shown.iter().enumerate() {
            let row = Row::new(margin, Ink::Text).then(row.clone());
            let chosen = self.cursor == Some(first + line);
            canvas.row(
                body,
                line,
                &if chosen { row.fitted(bar).inked(Ink::Selected) } else { row },
            );
        }
        for (line, text) in self.notes(body.width).iter().enumerate() {
            canvas.row(body, shown.len() + 1 + line, &Row::new(format!(" {text}"), Ink::Faint));
        }
        self.cursor.map(|cursor| Position::new(body.x, body.y + (cursor - first) as u16))
    }

    fn draw_surround(&self, canvas: &mut Canvas<'_>, outer: Rect, hint: &str) {
        let cells = usize::from(outer.width);
        let last = usize::from(outer.height).saturating_sub(1);
        match self.place {
            Place::Cleared => {
                canvas.clear(outer);
                let title = Row::new(format!(" {}", self.title), Ink::Title);
                let hint = whole_phrases(hint, cells.saturating_sub(title.width() + 2));
                let gap = cells.saturating_sub(title.width() + width(hint) + 1).max(2);
                canvas.row(
                    outer,
                    self.is_under_prompt.into(),
                    &title.and(" ".repeat(gap), Ink::Text).and(hint, Ink::Faint),
                );
            }
            Place::Stage => {
                canvas.clear(outer);
                canvas.row(outer, last, &Row::new(hint, Ink::Faint).centred(cells));
            }
            Place::TopRight(_) | Place::Middle | Place::Beside { .. } => {
                canvas.frame(outer);
                let hint = whole_phrases(hint, cells.saturating_sub(4));
                for (line, text, ink) in
                    [(0, self.title.as_str(), Ink::Title), (last, hint, Ink::Faint)]
                {
                    if !text.is_empty() {
                        canvas.row(
                            outer.inner(Margin::new(1, 0)),
                            line,
                            &Row::new(format!(" {text} "), ink),
                        );
                    }
                }
            }
        }
    }
}

/// As many of a hint's phrases as fit. Two spaces end each.
fn whole_phrases(hint: &str, cells: usize) -> &str {
    let ends = hint.match_indices("  ").map(|(end, _)| end);
    let starts = ends.chain([hint.len()]).map(|end| &hint[..end]);
    starts.filter(|start| width(start) <= cells).max_by_key(|start| start.len()).unwrap_or("")
}
