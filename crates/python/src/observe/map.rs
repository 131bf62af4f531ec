//! The map as glyphs, kept up to date from one command to the next.

use yendor_engine::{Event, Game, Glimpse, HEIGHT, Pos, Rect, View, WIDTH};

use super::glyphs::{self, Glyph};
use crate::ids::Ids;

/// The cells of the map.
pub const CELLS: usize = (WIDTH * HEIGHT) as usize;

/// What the screen shows in each cell, in reading order.
#[derive(Clone)]
pub struct GlyphMap {
    glyphs: Box<[Glyph; CELLS]>,
    /// The cells in which something hides the ground.
    covered: Vec<Pos>,
}

fn place_of(at: Pos) -> usize {
    (at.y() * WIDTH + at.x()) as usize
}

/// A cell without whoever stands in it.
#[inline(always)]
pub fn ground(view: View<'_>, ids: &Ids, at: Pos) -> Glyph {
    match view.mark_at(at) {
        Some(mark) => glyphs::of_glimpse(ids, mark),
        None => glyphs::of_tile(view.tile(at)),
    }
}

/// What a detection showed for a moment in the last step.
pub fn glimpses(game: &Game) -> impl Iterator<Item = (Pos, Glimpse)> {
    game.events().iter().flat_map(|event| match event {
        Event::Detected { marks, .. } => marks.iter().copied(),
        _ => [].iter().copied(),
    })
}

impl GlyphMap {
    /// The map of a game as it stands.
    pub fn of(game: &Game, ids: &Ids) -> Self {
        let mut map = Self { glyphs: Box::new([0; CELLS]), covered: Vec::new() };
        map.redraw(game, ids, Rect::MAP.cells());
        map
    }

    /// Takes in a game's last step. It must have taken in all those before.
    pub fn follow(&mut self, game: &Game, ids: &Ids) {
        self.redraw(game, ids, game.view().changed_cells());
    }

    fn redraw(&mut self, game: &Game, ids: &Ids, changed: impl Iterator<Item = Pos>) {
        let view = game.view();
        let Self { glyphs, covered } = self;
        for at in covered.drain(..).chain(changed) {
            glyphs[place_of(at)] = ground(view, ids, at);
        }
        let mut cover = |at, glyph| {
            glyphs[place_of(at)] = glyph;
            covered.push(at);
        };
        for (at, mark) in glimpses(game) {
            cover(at, glyphs::of_glimpse(ids, mark));
        }
        for monster in view.monsters() {
            cover(monster.at, glyphs::of_monster(ids, &monster));
        }
        cover(view.hero_at(), glyphs::HERO);
    }

    /// Every cell.
    pub fn glyphs(&self) -> &[Glyph; CELLS] {
        &self.glyphs
    }

    /// Copies the square of this side round a cell. What lies off the map is nothing.
    pub fn crop(&self, center: Pos, side: usize, square: &mut [Glyph]) {
        square.fill(0);
        let reach = side as i32 / 2;
        let seen = Rect::around(center, reach);
        for y in seen.min.y()..=seen.max.y() {
            let row = &self.glyphs[place_of(Pos::new(seen.min.x(), y))..][..seen.width() as usize];
            let start = (y - center.y() + reach) * side as i32 + seen.min.x() - center.x() + reach;
            square[start as usize..][..row.len()].copy_from_slice(row);
        }
    }
}
