//! The messages that share the top line.

use std::collections::VecDeque;

use crate::style::{Ink, Row, width, wrap};
use crate::words::Message;

pub const MORE: &str = "--More--";
/// It ends the top line of every screen for as long as saving fails.
pub const UNSAVED: &str = " NOT SAVED ";

/// Messages that the player has not yet put away.
#[derive(Clone, Debug, Default)]
pub struct TopLine {
    unread: VecDeque<Message>,
}

impl TopLine {
    pub fn push(&mut self, message: Message) {
        self.unread.push_back(message);
    }

    pub fn clear(&mut self) {
        self.unread.clear();
    }

    pub fn len(&self) -> usize {
        self.unread.len()
    }

    pub fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Whether everything can be shown at once.
    pub fn fits(&self, cells: usize, singly: bool) -> bool {
        self.fitting(cells, singly) == self.unread.len()
    }

    /// How many whole messages go on the first line.
    fn fitting(&self, cells: usize, singly: bool) -> usize {
        let mut used = 0;
        let fits = |message: &&Message| {
            used += width(&message.text) + 1;
            used <= cells + 1
        };
        self.unread.iter().take(if singly { 1 } else { usize::MAX }).take_while(fits).count()
    }

    /// Takes as much as goes on one line.
    pub fn take_line(&mut self, cells: usize, singly: bool) -> Row {
        let mut row = Row::default();
        let whole = self.fitting(cells, singly);
        for message in self.unread.drain(..whole) {
            if !row.0.is_empty() {
                row.push(" ", Ink::Text);
            }
            row.push(message.text, message.ink);
        }
        if whole == 0
            && let Some(long) = self.unread.front_mut()
        {
            let start = wrap(&long.text, cells)[0].to_string();
            long.text = long.text[start.len()..].trim_start().to_owned();
            row.push(start, long.ink);
        }
        row
    }

    pub fn first_line(&self, cells: usize, singly: bool) -> Row {
        // No line holds more messages than cells.
        Self { unread: self.unread.iter().take(cells).cloned().collect() }.take_line(cells, singly)
    }

    /// Everything, on as many lines as it takes.
    pub fn lines(&self, cells: usize) -> Vec<Row> {
        let mut rest = self.clone();
        std::iter::from_fn(|| (!rest.is_empty()).then(|| rest.take_line(cells, false))).collect()
    }

    /// Drops up to so many of the oldest messages, to make the rest fit.
    pub fn make_room(&mut self, cells: usize, most: usize) {
        for _ in 0..most {
            if self.unread.len() <= 1 || self.fits(cells, false) {
                return;
            }
            self.unread.pop_front();
        }
    }
}
