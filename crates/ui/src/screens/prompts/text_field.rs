//! A line of text being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::grammar::printable;
use crate::input::Key;
use crate::panel::TextInput;

pub struct TextField {
    pub text: String,
    limit: usize,
    /// The text is still the one that was offered, and typing replaces it.
    untouched: bool,
    overflowed: bool,
}

impl TextField {
    pub fn new(offered: &str, limit: usize) -> Self {
        Self { text: printable(offered), limit, untouched: true, overflowed: false }
    }

    pub fn edit(&mut self, key: Key) {
        let keep = if key.erases() {
            self.text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at)
        } else if key.is_ctrl('w') {
            self.text.trim_end().rfind(' ').map_or(0, |gap| gap + 1)
        } else if key.is_ctrl('u') {
            0
        } else {
            if let Some(c) = key.typed() {
                self.paste(c.encode_utf8(&mut [0; 4]));
            }
            return;
        };
        self.text.truncate(keep);
        self.untouched = false;
        self.overflowed = false;
    }

    pub fn paste(&mut self, text: &str) {
        let text = printable(&text.chars().take(2 * self.limit).collect::<String>());
        // A space pressed by habit, for a --More-- that never came, is not the start of a name.
        let text = if self.untouched || self.text.is_empty() { text.trim_start() } else { &text };
        if text.is_empty() {
            return;
        }
        if std::mem::take(&mut self.untouched) {
            self.text.clear();
        }
        let room = self.limit.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room));
        self.overflowed = text.chars().count() > room;
    }

    /// Replaces all of the text.
    pub fn fill(&mut self, text: &str) {
        *self = Self { untouched: false, ..Self::new("", self.limit) };
        self.paste(text);
    }

    pub fn notice(&self) -> Option<String> {
        self.overflowed.then(|| format!("The text was cut to {} characters.", self.limit))
    }

    pub fn input(&self) -> TextInput {
        TextInput { text: self.text.clone(), is_selected: self.untouched }
    }
}
