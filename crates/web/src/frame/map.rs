//! The map, in letters or in tiles.

use serde::Serialize;
use yendor_engine::Pos;
use yendor_ui::{MapStyle, PixelMap, Sight, Spot, Theme};
use yendor_variants::Variant;

use super::Colors;
use crate::tiles::Tiles;

#[derive(Debug, Serialize)]
pub struct MapFrame {
    /// The column, row, width and height of the cells of text that it lies behind.
    window: [u16; 4],
    corner: (i32, i32),
    pan: (i32, i32),
    focus: (i32, i32),
    cursor: Option<(i32, i32)>,
    tiles: bool,
    cells: Vec<MapCell>,
}

#[derive(Debug, Serialize)]
struct MapCell {
    x: i32,
    y: i32,
    glyph: char,
    colors: Colors,
    seen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ground: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    badge: Option<usize>,
}

impl MapFrame {
    /// `tiles` has the variant to draw in tiles, if that is wanted.
    pub fn new(pixel_map: &PixelMap, theme: Theme, tiles: Option<Variant>) -> Self {
        let PixelMap { window, corner, pan, focus, cursor, ref sights, .. } = *pixel_map;
        // A level in the manner of the oldest game has nothing but its letters.
        let tiles = if sights.iter().all(|it| it.spot.map_style != MapStyle::Ancient) {
            tiles
        } else {
            None
        };
        let pair = |at: Pos| (at.x(), at.y());
        let spot_at = |x, y| {
            let found = sights.binary_search_by_key(&(y, x), |sight| (sight.at.y(), sight.at.x()));
            found.map_or(Spot::BLANK, |index| sights[index].spot)
        };
        let cell = |sight: &Sight| {
            let (x, y) = pair(sight.at);
            let pictures = tiles.map(|variant| Tiles::get().of(sight, spot_at(x, y + 1), variant));
            let [ground, tile, badge] = pictures.unwrap_or_default();
            let glyph = sight.glyph;
            let colors = Colors::of(sight.style, theme);
            MapCell {
                x,
                y,
                glyph,
                colors,
                seen: sight.in_sight,
                ground: if ground != tile { ground } else { None },
                tile,
                badge,
            }
        };
        Self {
            window: [window.x, window.y, window.width, window.height],
            corner,
            pan,
            focus: pair(focus),
            cursor: cursor.map(pair),
            tiles: tiles.is_some(),
            cells: sights.iter().map(cell).collect(),
        }
    }
}
