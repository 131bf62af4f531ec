//! The map, and the blows that are struck on it.

use serde::Serialize;
use yendor_engine::Pos;
use yendor_ui::{Blow, BlowOutcome, Ink, MapView, Sight};

use super::colors::Colors;
use super::painter::{Figure, Painter};

#[derive(Debug, Serialize)]
pub struct MapFrame {
    hero: (i32, i32),
    cursor: Option<(i32, i32)>,
    tiles: bool,
    /// Those of an empty cell.
    colors: Colors,
    cells: Vec<MapCell>,
}

#[derive(Debug, Serialize)]
struct MapCell {
    at: (i32, i32),
    figure: Figure,
    seen: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    aimed: bool,
}

#[derive(Debug, Serialize)]
pub struct BlowFrame {
    at: (i32, i32),
    from: Option<(i32, i32)>,
    outcome: &'static str,
    damage: Option<i32>,
}

pub fn pair(at: Pos) -> (i32, i32) {
    (at.x(), at.y())
}

impl MapFrame {
    pub fn new(map: &MapView, painter: &Painter<'_>) -> Self {
        // The page marks a line of fire in its own way.
        let cell = |sight: &Sight| MapCell {
            at: pair(sight.at),
            figure: painter.figure(&Sight { in_line: false, ..*sight }, map.below(sight.at)),
            seen: sight.in_sight,
            aimed: sight.in_line,
        };
        Self {
            hero: pair(map.hero),
            cursor: map.cursor.map(pair),
            tiles: painter.tiles,
            colors: Colors::of(painter.theme.style(Ink::Text), painter.theme),
            cells: map.sights.iter().map(cell).collect(),
        }
    }
}

impl BlowFrame {
    pub fn new(blow: &Blow) -> Self {
        let (outcome, damage) = match blow.outcome {
            BlowOutcome::Miss => ("miss", None),
            BlowOutcome::Hit => ("hit", None),
            BlowOutcome::Kill => ("kill", None),
            BlowOutcome::Wound(damage) => ("wound", Some(damage)),
        };
        Self { at: pair(blow.at), from: blow.from.map(pair), outcome, damage }
    }
}
