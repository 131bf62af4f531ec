//! What the player saw, and the difference between one sight and the next.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

const CELLS: usize = Picture::WIDTH as usize * Picture::HEIGHT as usize;

/// In a run's text, it joins the next character to the cell before.
const JOINER: char = '\0';

/// A colour other than the terminal's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub enum Color {
    /// One of the terminal's 256.
    Indexed(u8),
    /// Red, green and blue.
    Rgb(u8, u8, u8),
}

/// How a cell is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// The colour of its text.
    pub foreground: Option<Color>,
    /// The colour behind it.
    pub background: Option<Color>,
    /// Bit `n` is set for the ANSI attribute `n + 1`: bold, dim, italic, underlined, and so on.
    pub attributes: u16,
}

/// One cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    text: ArrayString<12>,
    /// How it is drawn.
    pub style: Style,
}

/// An 80×24 screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    cells: Vec<Cell>,
    /// The column and row of the cursor, if it shows.
    pub cursor: Option<(u8, u8)>,
}

/// Neighbouring cells of one style: the first's place in reading order, their text, foreground,
/// background and attributes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run(u16, String, Option<Color>, Option<Color>, u16);

/// What turns one picture into the next: whether to start from a blank one, the cells that
/// differ, and the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change(bool, Vec<Run>, Option<(u8, u8)>);

impl Cell {
    /// A cell with one character and any marks that combine with it.
    pub fn new(text: &str, style: Style) -> Self {
        let mut cell = Self { text: ArrayString::new(), style };
        text.chars().for_each(|c| cell.join(c));
        if cell.text.is_empty() {
            cell.join(' ');
        }
        cell
    }

    /// What it shows. It is never empty, and holds no control character.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn join(&mut self, c: char) {
        // A longer pile of marks than fits is shown without the last.
        let _ = self.text.try_push(if c.is_control() { '?' } else { c });
    }
}

impl Default for Picture {
    fn default() -> Self {
        Self { cells: vec![Cell::new(" ", Style::default()); CELLS], cursor: None }
    }
}

impl Picture {
    /// Its columns.
    pub const WIDTH: u16 = 80;
    /// Its rows.
    pub const HEIGHT: u16 = 24;

    /// The picture with these cells, by column and row, and no cursor.
    pub fn from_fn(mut cell: impl FnMut(u16, u16) -> Cell) -> Self {
        let cells = (0..CELLS as u16).map(|n| cell(n % Self::WIDTH, n / Self::WIDTH));
        Self { cells: cells.collect(), cursor: None }
    }

    /// Its rows, from the top. The cell after a wide character is a space that does not show.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(Self::WIDTH.into())
    }

    /// The change that leads here from `before`, or from anything if there is none.
    pub(crate) fn change_from(&self, before: Option<&Self>) -> Change {
        let blank = Cell::new(" ", Style::default());
        let mut runs: Vec<Run> = Vec::new();
        let mut run_goes_on = None;
        for (place, cell) in self.cells.iter().enumerate() {
            if cell == before.map_or(&blank, |before| &before.cells[place]) {
                continue;
            }
            if run_goes_on != Some((place, cell.style)) {
                let Style { foreground, background, attributes } = cell.style;
                runs.push(Run(place as u16, String::new(), foreground, background, attributes));
            }
            run_goes_on = Some((place + 1, cell.style));
            let last = runs.len() - 1;
            for (offset, c) in cell.text.char_indices() {
                runs[last].1.extend((offset > 0).then_some(JOINER).into_iter().chain([c]));
            }
        }
        Change(before.is_none(), runs, self.cursor)
    }

    /// Whatever in the change lies off the picture is left out.
    pub(crate) fn apply(&mut self, Change(whole, runs, cursor): &Change) {
        if *whole {
            *self = Self::default();
        }
        for &Run(start, ref text, foreground, background, attributes) in runs {
            let style = Style { foreground, background, attributes };
            let mut chars = text.chars().peekable();
            for cell in self.cells.iter_mut().skip(start.into()) {
                let Some(first) = chars.next() else { break };
                *cell = Cell::new(first.encode_utf8(&mut [0; 4]), style);
                while let Some(mark) = chars.next_if_eq(&JOINER).and_then(|_| chars.next()) {
                    cell.join(mark);
                }
            }
        }
        self.cursor =
            cursor.filter(|&(x, y)| u16::from(x) < Self::WIDTH && u16::from(y) < Self::HEIGHT);
    }
}

impl From<u32> for Color {
    fn from(number: u32) -> Self {
        match number.to_be_bytes() {
            [0, _, _, index] => Self::Indexed(index),
            [_, red, green, blue] => Self::Rgb(red, green, blue),
        }
    }
}

impl From<Color> for u32 {
    fn from(color: Color) -> Self {
        match color {
            Color::Indexed(index) => index.into(),
            Color::Rgb(red, green, blue) => Self::from_be_bytes([1, red, green, blue]),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::container::{decode, encode};

    fn pictures() -> impl Strategy<Value = Picture> {
        let color = proptest::option::of(any::<u32>().prop_map(|n| Color::from(n >> 7)));
        let text = prop::sample::select(vec![" ", "@", "勇", "e\u{301}", "\x1b", "\0", ""]);
        prop::collection::vec((0..CELLS, 1..5_usize, text, color, 0..2_u16), 0..60).prop_map(
            |runs| {
                let mut picture = Picture::default();
                for (start, length, text, foreground, attributes) in runs {
                    let cell = Cell::new(text, Style { foreground, background: None, attributes });
                    picture.cells[start..CELLS.min(start + length)].fill(cell);
                }
                picture
            },
        )
    }

    proptest! {
        #[test]
        fn a_change_leads_to_the_next_picture(before in pictures(), after in pictures()) {
            for change in [after.change_from(Some(&before)), after.change_from(None)] {
                let mut picture = before.clone();
                picture.apply(&decode(&mut encode(&change).as_slice()).unwrap());
                prop_assert_eq!(&picture, &after);
            }
        }
    }

    #[test]
    fn a_forged_change_neither_overflows_nor_holds_control_characters() {
        let run = |start| Run(start, "\x1b[2J\0\u{9b}".into(), None, None, 0);
        let mut picture = Picture::default();
        picture.apply(&Change(false, vec![run(0), run(1919), run(u16::MAX)], Some((80, 0))));
        let text: String = picture.cells.iter().map(Cell::text).filter(|t| *t != " ").collect();
        assert_eq!((text.as_str(), picture.cursor), ("?[2J??", None));
    }
}
