//! What the page is to paint, say and offer. `site/engine/frame.js` has the same types.

mod colors;
mod map;
mod text;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use serde::{Deserialize, Serialize};
use yendor_ui::{Controls, Cue, Hint, Ink, Stance, Theme, Viewport};

use colors::Colors;
pub(crate) use map::MapFrame;
use text::TextRun;

/// No screen has more columns or rows.
const MOST_CELLS: u16 = 500;

/// The page's screen. Sizes are in device pixels.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct PageMetrics {
    /// The columns and rows of text.
    pub grid: (u16, u16),
    /// The size of a cell of text.
    pub glyph: (u16, u16),
    /// The size of a cell of the map.
    pub cell: (u16, u16),
    /// How far the map has been dragged from the hero.
    pub pan: (i16, i16),
    /// Whether the map is in tiles.
    pub tiles: bool,
    /// Whether it is worked by a finger.
    pub touch: bool,
}

impl Default for PageMetrics {
    fn default() -> Self {
        Self {
            grid: (80, 24),
            glyph: (1, 1),
            cell: (1, 1),
            pan: (0, 0),
            tiles: false,
            touch: false,
        }
    }
}

impl PageMetrics {
    pub(crate) fn viewport(self) -> Viewport {
        Viewport::new(self.glyph, self.cell).panned(self.pan.0, self.pan.1)
    }

    pub(crate) fn area(self) -> Rect {
        Rect::new(0, 0, self.grid.0.min(MOST_CELLS), self.grid.1.min(MOST_CELLS))
    }
}

/// How much there is to lose of the game on the page.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stake {
    Untouched,
    Played,
    /// It has left its first level, and is not over.
    Deep,
}

/// One state of the screen. It is read in its serialized form.
#[derive(Debug, Serialize)]
pub struct ScreenFrame {
    #[serde(rename = "viewport")]
    metrics: PageMetrics,
    colors: Colors,
    rows: Vec<Vec<TextRun>>,
    pub(crate) map: Option<MapFrame>,
    caret: Option<(u16, u16)>,
    stance: &'static str,
    replies: Vec<String>,
    pub(crate) speech: Vec<String>,
    pub(crate) cue: Option<Cue>,
    pub(crate) stake: Stake,
}

impl ScreenFrame {
    pub(crate) fn new(
        metrics: PageMetrics,
        buffer: &Buffer,
        theme: Theme,
        caret: Option<Position>,
        controls: &Controls,
    ) -> Self {
        Self {
            metrics,
            colors: Colors::of(theme.style(Ink::Text), theme),
            rows: text::runs(buffer, theme),
            map: None,
            caret: caret.map(Into::into),
            stance: match controls.stance {
                Stance::Playing => "playing",
                Stance::Answering => "answering",
                Stance::Reading => "reading",
                Stance::Listing => "listing",
                Stance::Typing => "typing",
            },
            replies: controls.buttons.iter().map(Hint::button).collect(),
            speech: Vec::new(),
            cue: None,
            stake: Stake::Untouched,
        }
    }
}
