//! Words, in the few tones that the page's style sheet has colours for.

use serde::Serialize;
use yendor_ui::{Ink, Row, Span};

pub type Text = Vec<Words>;

#[derive(Debug, Serialize)]
pub struct Words {
    text: String,
    tone: &'static str,
}

impl Words {
    pub fn new(text: &str, ink: Ink) -> Self {
        Self { text: text.into(), tone: tone(ink) }
    }

    pub fn of(span: &Span) -> Self {
        Self::new(&span.text, span.ink)
    }
}

pub fn of_row(row: &Row) -> Text {
    of_spans(&row.0)
}

pub fn of_spans(spans: &[Span]) -> Text {
    spans.iter().filter(|span| !span.text.is_empty()).map(Words::of).collect()
}

/// The inks of things on the map are plain here, since their pictures stand beside them.
pub fn tone(ink: Ink) -> &'static str {
    match ink {
        Ink::Faint | Ink::Border => "faint",
        Ink::Title | Ink::Selected => "title",
        Ink::Key => "key",
        Ink::Good => "good",
        Ink::Bad => "bad",
        Ink::Warning => "warning",
        Ink::Alarm => "alarm",
        Ink::Gold | Ink::Amulet => "gold",
        Ink::Magic => "magic",
        _ => "plain",
    }
}
