//! The known part of the map, with its coordinates and a legend.

use std::collections::BTreeMap;

use yendor_engine::rules::Terrain;
use yendor_engine::{Drawn, Event, Glimpse, Pos, Rect};

use super::Reporter;

/// The ruler has a number over every so many columns.
const RULER_STEP: usize = 5;

/// What a detection showed for a moment.
pub fn glimpses(events: &[Event]) -> impl Iterator<Item = (Pos, Glimpse)> {
    events.iter().flat_map(|event| match event {
        Event::Detected { marks, .. } => marks.iter().copied(),
        _ => [].iter().copied(),
    })
}

impl Reporter<'_> {
    /// A ruler of x, each row that is not blank after its y, and what the symbols stand for.
    pub fn map(self, events: &[Event]) -> String {
        let cells = self.symbols(events);
        let left = cells.keys().map(|&(_, x)| x).min().unwrap_or(0) / RULER_STEP * RULER_STEP;
        let right = cells.keys().map(|&(_, x)| x).max().unwrap_or(0);
        let marks = (left..=right).step_by(RULER_STEP).map(|x| format!("{x:<RULER_STEP$}"));
        let mut lines = vec![format!(" x={}", marks.collect::<String>().trim_end())];

        let mut rows = BTreeMap::<usize, String>::new();
        let mut legend = BTreeMap::<char, Vec<&str>>::new();
        for (&(y, x), (symbol, name)) in &cells {
            let row = rows.entry(y).or_default();
            *row = format!("{row:<width$}{symbol}", width = x - left);
            let names = legend.entry(*symbol).or_default();
            let name =
                ["a ", "an ", "the "].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        lines.extend(rows.iter().map(|(y, row)| format!("{y:>2} {row}")));
        let legend =
            legend.iter().map(|(symbol, names)| format!("{symbol} {}", names.join(" or ")));
        lines.push(format!("Legend: {}", legend.collect::<Vec<_>>().join(", ")));
        lines.join("\n")
    }

    /// The symbol and the name of each cell that is not blank, by row and column.
    fn symbols(self, events: &[Event]) -> BTreeMap<(usize, usize), (char, String)> {
        let view = self.view();
        let spots = self.voice.spots();
        let mut cells = BTreeMap::new();
        let mut draw = |at: Pos, symbol: char, name: String| {
            if symbol != ' ' {
                cells.insert((at.y() as usize, at.x() as usize), (symbol, name));
            }
        };
        for at in Rect::MAP.cells() {
            let tile = view.tile(at);
            if let Some(mark) = view.mark_at(at) {
                draw(at, spots.glimpse(mark).glyph, self.voice.glimpse_words(mark));
            } else if let Some(class) = tile.item
                && !tile.boulder
            {
                let name =
                    if tile.corpse { "corpse".into() } else { self.voice.class_words(class) };
                draw(at, spots.glyphs.item(class), name);
            } else if let Drawn::Terrain(_) = tile.drawn()
                && tile.terrain == Terrain::Floor
            {
                // A player remembers the floor that has faded from his screen.
                draw(at, spots.glyphs.floor, "floor".into());
            } else if tile.drawn() != Drawn::Terrain(Terrain::Rock) {
                draw(at, spots.ground(at).glyph, self.voice.ground_at(at));
            }
        }
        for (at, mark) in glimpses(events) {
            draw(at, spots.glimpse(mark).glyph, self.voice.glimpse_words(mark));
        }
        for monster in view.monsters() {
            draw(monster.at, spots.monster(monster).glyph, self.voice.monster_label(monster));
        }
        draw(view.hero_at(), spots.glyphs.hero, "you".into());
        cells
    }
}
