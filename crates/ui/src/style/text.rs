//! Inked text, measured in screen cells.

#![allow(missing_docs, reason = "the names say it all")]

use std::borrow::Cow;

use textwrap::WordSplitter;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::Ink;

/// Some words in one ink.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub ink: Ink,
}

/// A line of text, in inks that say what its parts mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(pub Vec<Span>);

impl Row {
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        Self::default().and(text, ink)
    }

    pub fn and(mut self, text: impl Into<String>, ink: Ink) -> Self {
        self.push(text, ink);
        self
    }

    pub fn push(&mut self, text: impl Into<String>, ink: Ink) {
        self.0.push(Span { text: text.into(), ink });
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|span| width(&span.text)).sum()
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }

    /// Itself on as many lines as it takes.
    pub fn wrapped(&self, cells: usize) -> Vec<Self> {
        let plain = self.plain();
        let mut end = 0;
        let part = |line: Cow<'_, str>| {
            let start = end + plain[end..].find(&*line).unwrap_or(0);
            end = start + line.len();
            self.slice(start, end)
        };
        wrap(&plain, cells).into_iter().map(part).collect()
    }

    /// The part between two bytes of its text.
    fn slice(&self, start: usize, end: usize) -> Self {
        let mut part = Self::default();
        let mut before = 0;
        for Span { text, ink } in &self.0 {
            let [from, to] = [start, end].map(|byte| byte.saturating_sub(before).min(text.len()));
            part.push(&text[from..to], *ink);
            before += text.len();
        }
        part
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self::new(self.plain(), ink)
    }

    /// The row cut or padded to exactly this many cells.
    pub fn fitted(mut self, cells: usize) -> Self {
        let mut left = cells;
        for span in &mut self.0 {
            let whole = width(&span.text);
            span.text.truncate(clip(&span.text, left).len());
            left = left.saturating_sub(whole);
        }
        let short = cells.saturating_sub(self.width());
        self.and(" ".repeat(short), Ink::Text)
    }

    pub fn centred(self, cells: usize) -> Self {
        Self::new(" ".repeat(cells.saturating_sub(self.width()) / 2), Ink::Text).then(self)
    }
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// As much of the start of the text as fits in so many cells.
pub fn clip(text: &str, cells: usize) -> &str {
    text.unicode_truncate(cells).0
}

/// The text with spaces after it, to fill at least so many cells.
pub fn pad(text: &str, cells: usize) -> String {
    format!("{text}{}", " ".repeat(cells.saturating_sub(width(text))))
}

/// Breaks text into lines of at most so many cells, between words where it can.
pub fn wrap(text: &str, cells: usize) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, textwrap::Options::new(cells).word_splitter(WordSplitter::NoHyphenation))
}
