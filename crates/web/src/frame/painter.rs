//! How things look on this page: in which theme, and in tiles or in letters.

use serde::{Deserialize, Serialize};
use yendor_engine::Pos;
use yendor_ui::panel::Icon;
use yendor_ui::{App, Control, Hint, MapStyle, Sight, Spot, Theme, Tiles};
use yendor_variants::Variant;

use super::colors::Colors;

/// How the player and his system like the page.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// Whether the map is in tiles.
    pub tiles: bool,
    /// Whether the system is in its light mode.
    pub prefers_light: bool,
}

pub struct Painter<'a> {
    /// The player's own game, whose keys these are.
    app: &'a App,
    pub variant: Variant,
    pub tiles: bool,
    pub is_light: bool,
    /// That of the map.
    pub theme: Theme,
}

/// A cell of the map, or the picture beside a name.
#[derive(Debug, Serialize)]
pub struct Figure {
    glyph: char,
    colors: Colors,
    /// In place of the glyph.
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ground: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    badge: Option<usize>,
}

#[derive(Debug, Serialize)]
pub struct Button {
    label: String,
    kind: &'static str,
    key: Option<String>,
}

impl<'a> Painter<'a> {
    /// `variant` is that of the game on show.
    pub fn new(app: &'a App, variant: Variant, look: Look) -> Self {
        let chosen = app.settings().theme();
        let is_light = chosen == Theme::LIGHT || chosen == Theme::COLOR && look.prefers_light;
        let theme = match (is_light, look.tiles) {
            (false, _) => chosen,
            // Tiles are drawn for the dark.
            (true, true) => Theme::COLOR,
            (true, false) => Theme::LIGHT,
        };
        Self { app, variant, tiles: look.tiles, is_light, theme }
    }

    /// A wall looks different if there is another `below` it.
    pub fn figure(&self, sight: &Sight, below: Spot) -> Figure {
        // A level in the manner of the oldest game has nothing but its letters.
        let [ground, tile, badge] = if self.tiles && sight.icon.spot.map_style != MapStyle::Ancient
        {
            Tiles::get().of(sight, below, self.variant)
        } else {
            [None; 3]
        };
        let (glyph, style) = sight.drawn_in(self.theme);
        let ground = if ground == tile { None } else { ground };
        Figure { glyph, colors: Colors::of(style, self.theme), tile, ground, badge }
    }

    pub fn icon(&self, icon: Icon) -> Figure {
        self.figure(&Sight { icon, ..Sight::new(Pos::new(1, 1), icon.spot) }, Spot::BLANK)
    }

    pub fn button(&self, hint: &Hint) -> Button {
        let kind = match hint.control {
            Control::Accept | Control::More => "accept",
            Control::Back => "back",
            Control::Point(_) => "direction",
            Control::Answer(_) if is_no(hint) => "back",
            _ => "other",
        };
        let key = self.app.key_for(hint.control).map(|key| key.to_string());
        Button { label: hint.button(), kind, key }
    }

    pub fn buttons(&self, hints: &[Hint]) -> Vec<Button> {
        hints.iter().map(|hint| self.button(hint)).collect()
    }
}

pub fn is_no(hint: &Hint) -> bool {
    hint.label == "no"
}
