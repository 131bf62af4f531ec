//! The map for a host that paints in pixels, and so can give it cells of another size than text's.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use yendor_engine::Pos;

use crate::style::{Ink, Spot, Theme};

/// How a host that paints in pixels looks at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub(super) glyph: (i32, i32),
    pub(super) cell: (i32, i32),
    pub(super) pan: (i32, i32),
}

impl Viewport {
    /// The width and height in pixels of a cell of text, and of a cell of the map.
    pub fn new(glyph: (u16, u16), cell: (u16, u16)) -> Self {
        let size = |(width, height): (u16, u16)| (width.max(1).into(), height.max(1).into());
        Self { glyph: size(glyph), cell: size(cell), pan: (0, 0) }
    }

    /// Looks so many pixels to the right of the hero, and below him.
    #[must_use]
    pub fn panned(self, right: i16, down: i16) -> Self {
        Self { pan: (right.into(), down.into()), ..self }
    }

    /// The cell of text that holds a pixel.
    pub fn place_at(self, (x, y): (i32, i32)) -> Option<Position> {
        let index = |pixel: i32, size| u16::try_from(pixel.div_euclid(size)).ok();
        Some(Position::new(index(x, self.glyph.0)?, index(y, self.glyph.1)?))
    }
}

/// A map to be painted behind the text. It shows wherever a cell of the buffer has no symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PixelMap {
    /// The cells of text that it lies behind.
    pub window: Rect,
    /// The pixel of the screen at which the map's column 0, row 0 begins.
    pub corner: (i32, i32),
    /// As much of the viewport's pan as the map's edges allow.
    pub pan: (i32, i32),
    /// The cell that the window follows.
    pub focus: Pos,
    /// The cell that is being pointed at.
    pub cursor: Option<Pos>,
    /// Every cell that is not blank, in reading order.
    pub sights: Vec<Sight>,
}

/// What one cell of the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The cell.
    pub at: Pos,
    /// The topmost thing in it.
    pub spot: Spot,
    /// Its character in the theme.
    pub glyph: char,
    /// Its colours in the theme.
    pub style: Style,
    /// The terrain that it is on; blank if that is not known.
    pub ground: Spot,
    /// The name of its species, if it is a monster and more than its letter is known.
    pub species: Option<&'static str>,
    /// Whether the hero sees the cell now.
    pub in_sight: bool,
}

impl Sight {
    /// The cells of a whole map that are not blank.
    pub(crate) fn all(map: &[Spot], theme: Theme, in_sight: impl Fn(Pos) -> bool) -> Vec<Self> {
        let shown = yendor_engine::Rect::MAP.cells().zip(map).filter(|&(_, &it)| it != Spot::BLANK);
        shown.map(|(at, &spot)| Self::new(at, spot, in_sight(at), theme)).collect()
    }

    /// Ground out of sight is dimmed.
    fn new(at: Pos, spot: Spot, in_sight: bool, theme: Theme) -> Self {
        let dim = matches!(spot.ink, Ink::Floor | Ink::Corridor) && !in_sight;
        // A picture may have come from a file.
        let glyph = if spot.glyph.is_ascii_graphic() { theme.glyph(spot) } else { ' ' };
        let style = theme.map_style(spot, dim);
        Self { at, spot, glyph, style, ground: Spot::BLANK, species: None, in_sight }
    }
}
