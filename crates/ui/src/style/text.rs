//! Inked text, measured in screen cells.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Ink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub ink: Ink,
}

/// One line of the screen.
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
        let part = |line: &str| {
            let start = end + plain[end..].find(line).unwrap_or(0);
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
    if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

/// As much of the start of the text as fits in so many cells.
pub fn clip(text: &str, cells: usize) -> &str {
    if text.is_ascii() {
        return &text[..text.len().min(cells)];
    }
    let mut used = 0;
    let overflows = |(_, grapheme): &(usize, &str)| {
        used += grapheme.width();
        used > cells
    };
    text.grapheme_indices(true).find(overflows).map_or(text, |(at, _)| &text[..at])
}

/// The text with spaces after it, to fill at least so many cells.
pub fn pad(text: &str, cells: usize) -> String {
    format!("{text}{}", " ".repeat(cells.saturating_sub(width(text))))
}

/// Breaks text into lines of at most so many cells, between words where it can.
pub fn wrap(mut text: &str, cells: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    loop {
        // Two cells hold any grapheme but the freakish, which gets a line to itself.
        let fits = Some(clip(text, cells)).filter(|fits| !fits.is_empty());
        let fits = fits.or_else(|| text.graphemes(true).next()).unwrap_or(text);
        if fits.len() == text.len() {
            lines.push(text);
            return lines;
        }
        let at_gap = text[fits.len()..].starts_with(' ');
        let end = fits.rfind(' ').filter(|&gap| gap > 0 && !at_gap).unwrap_or(fits.len());
        lines.push(text[..end].trim_end());
        text = text[end..].trim_start();
    }
}
