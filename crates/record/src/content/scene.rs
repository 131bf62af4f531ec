//! What the player saw, and the difference between one sight and the next.

use serde::{Deserialize, Serialize};
use yendor_engine::{HEIGHT, WIDTH};

const CELLS: usize = (WIDTH * HEIGHT) as usize;
const BLANK: (char, u8) = (' ', 0);

/// What the player saw after a step. An ink is the interface's lasting code for what something
/// means, so that a replay can be watched in any theme.
///
/// One that comes from a file may hold any characters, so clean them before they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The glyph and ink of each of the 80×24 cells, in reading order.
    pub map: Box<[(char, u8); CELLS]>,
    /// The interface's lasting code for the look of the whole map.
    pub map_style: u8,
    /// The hero's column and row.
    pub hero: (u8, u8),
    /// The text and ink of each of the step's messages.
    pub messages: Vec<(String, u8)>,
    /// The status line, or lines.
    pub status: Vec<String>,
}

/// Neighbouring cells in one ink: how many unchanged cells lie before them, their glyphs, the ink.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CellRun(u16, String, u8);

/// What turns one scene into the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    /// Whether it starts from a blank scene.
    #[serde(rename = "w", skip_serializing_if = "std::ops::Not::not")]
    pub whole: bool,
    #[serde(rename = "r", skip_serializing_if = "Vec::is_empty")]
    runs: Vec<CellRun>,
    #[serde(rename = "l", skip_serializing_if = "Option::is_none")]
    map_style: Option<u8>,
    /// How far the hero moved.
    #[serde(rename = "h", skip_serializing_if = "Option::is_none")]
    hero: Option<(i8, i8)>,
    #[serde(rename = "m", skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<(String, u8)>,
    #[serde(rename = "s", skip_serializing_if = "Option::is_none")]
    status: Option<Vec<String>>,
}

impl Default for Scene {
    fn default() -> Self {
        let map = Box::new([BLANK; CELLS]);
        Self { map, map_style: 0, hero: (0, 0), messages: Vec::new(), status: Vec::new() }
    }
}

impl Scene {
    /// The change that leads here from `before`, or from anything if there is none.
    pub(crate) fn change_from(&self, before: Option<&Self>) -> Change {
        let Some(before) = before else {
            return Change { whole: true, ..self.change_from(Some(&Self::default())) };
        };
        let mut runs: Vec<CellRun> = Vec::new();
        let mut gap = 0;
        for (&(glyph, ink), &old) in self.map.iter().zip(before.map.iter()) {
            if (glyph, ink) == old {
                gap += 1;
                continue;
            }
            match runs.last_mut() {
                Some(CellRun(_, glyphs, last)) if gap == 0 && *last == ink => glyphs.push(glyph),
                _ => runs.push(CellRun(std::mem::take(&mut gap), glyph.into(), ink)),
            }
        }
        let offset = |now: u8, then| now.wrapping_sub(then).cast_signed();
        let moved = (offset(self.hero.0, before.hero.0), offset(self.hero.1, before.hero.1));
        Change {
            whole: false,
            runs,
            map_style: Some(self.map_style).filter(|&map_style| map_style != before.map_style),
            hero: Some(moved).filter(|&moved| moved != (0, 0)),
            messages: self.messages.clone(),
            status: (self.status != before.status).then(|| self.status.clone()),
        }
    }

    /// Whatever in the change lies off the map is left out.
    pub(crate) fn apply(&mut self, change: &Change) {
        if change.whole {
            *self = Self::default();
        }
        let mut cells = &mut self.map[..];
        for CellRun(gap, glyphs, ink) in &change.runs {
            let mut rest = cells.get_mut(usize::from(*gap)..).unwrap_or_default().iter_mut();
            for (glyph, cell) in glyphs.chars().zip(&mut rest) {
                *cell = (glyph, *ink);
            }
            cells = rest.into_slice();
        }
        self.map_style = change.map_style.unwrap_or(self.map_style);
        let (right, down) = change.hero.unwrap_or_default();
        self.hero = (self.hero.0.wrapping_add_signed(right), self.hero.1.wrapping_add_signed(down));
        self.messages.clone_from(&change.messages);
        if let Some(status) = &change.status {
            self.status.clone_from(status);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::container::{decode, encode};

    fn scenes() -> impl Strategy<Value = Scene> {
        let runs = prop::collection::vec((0..CELLS, 1..5_usize, any::<char>(), 0..3_u8), 0..60);
        let lines = || prop::collection::vec("[ab]?", 0..3);
        (runs, any::<(u8, u8)>(), lines(), lines()).prop_map(|(runs, hero, told, status)| {
            let messages = told.into_iter().zip(0..).collect();
            let mut scene =
                Scene { hero, map_style: hero.0 % 3, messages, status, ..Scene::default() };
            for (start, length, glyph, ink) in runs {
                scene.map[start..CELLS.min(start + length)].fill((glyph, ink));
            }
            scene
        })
    }

    proptest! {
        #[test]
        fn a_change_leads_to_the_next_scene(before in scenes(), after in scenes()) {
            for change in [after.change_from(Some(&before)), after.change_from(None)] {
                let mut scene = before.clone();
                scene.apply(&decode(&mut encode(&change).as_slice()).unwrap());
                prop_assert_eq!(&scene, &after);
            }
        }
    }

    #[test]
    fn a_forged_change_stays_on_the_map() {
        let runs = [1919, 0, u16::MAX].map(|gap| CellRun(gap, "abc".into(), 1)).into();
        let mut scene = Scene::default();
        scene.apply(&Change { runs, ..Change::default() });
        assert_eq!(scene.map[1918..], [BLANK, ('a', 1)]);
    }
}
