//! The map as glyphs, kept up to date from one command to the next.

use std::ops::Range;

use yendor_engine::{Event, Game, Glimpse, HEIGHT, Pos, Rect, Tile, View, WIDTH, prefetch};

use super::glyphs::{self, Glyph};
use crate::ids::Ids;

/// The cells of the map.
pub const CELLS: usize = (WIDTH * HEIGHT) as usize;

/// The ground that the screen shows in each cell. What covers it is drawn when it is written out.
pub struct GlyphMap {
    /// Its glyphs all fit in a byte.
    ground: Box<[[u8; COLUMNS]; ROWS]>,
    /// A bit for each row that is not all blank.
    drawn_rows: u32,
    /// A bit for each row that may differ from what [`Self::rewrite`] last wrote.
    stale_rows: u32,
}

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;
const EVERY_ROW: u32 = (1 << ROWS) - 1;

/// A copy has been written nowhere yet.
impl Clone for GlyphMap {
    fn clone(&self) -> Self {
        Self { ground: self.ground.clone(), drawn_rows: self.drawn_rows, stale_rows: EVERY_ROW }
    }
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
    game.events().iter().flat_map(glimpsed_in).copied()
}

#[inline]
fn glimpsed_in(event: &Event) -> &[(Pos, Glimpse)] {
    if let Event::Detected { marks, .. } = event { marks } else { &[] }
}

/// Draws whatever hides the ground, from the bottom up.
#[inline]
fn cover(game: &Game, ids: &Ids, mut draw: impl FnMut(Pos, Glyph)) {
    let view = game.view();
    for &(at, mark) in view.marks().iter().rev() {
        draw(at, glyphs::of_glimpse(ids, mark));
    }
    for event in game.events() {
        for &(at, mark) in glimpsed_in(event) {
            draw(at, glyphs::of_glimpse(ids, mark));
        }
    }
    for monster in view.monsters() {
        draw(monster.at, glyphs::of_monster(ids, &monster));
    }
    draw(view.hero_at(), glyphs::HERO);
}

#[inline]
fn widen(bytes: &[u8], glyphs: &mut [Glyph]) {
    for (glyph, &byte) in glyphs.iter_mut().zip(bytes) {
        *glyph = byte.into();
    }
}

/// The same for a short row, where a loop would take longer to set up than to run.
#[inline]
fn widen_few(bytes: &[u8], glyphs: &mut [Glyph]) {
    let glyphs = &mut glyphs[..bytes.len()];
    if let Some(first) = bytes.first_chunk::<8>()
        && let Some(last) = bytes.last_chunk::<8>()
        && bytes.len() <= 16
    {
        glyphs[..8].copy_from_slice(&first.map(Glyph::from));
        glyphs[bytes.len() - 8..].copy_from_slice(&last.map(Glyph::from));
    } else {
        widen(bytes, glyphs);
    }
}

impl GlyphMap {
    /// The map of a game as it stands.
    pub fn of(game: &Game) -> Self {
        let ground = Box::new([[0; COLUMNS]; ROWS]);
        let mut map = Self { ground, drawn_rows: 0, stale_rows: EVERY_ROW };
        for (at, tile) in game.view().known_tiles() {
            map.set(at, tile);
        }
        map
    }

    /// Takes in a game's last step. It must have taken in all those before.
    #[inline]
    pub fn follow(&mut self, game: &Game) {
        let view = game.view();
        for at in view.changed_cells() {
            self.set(at, view.tile(at));
        }
    }

    #[inline(always)]
    fn set(&mut self, at: Pos, tile: Tile) {
        let glyph = glyphs::of_tile(tile);
        self.ground[at.y() as usize][at.x() as usize] = glyph as u8;
        self.drawn_rows |= u32::from(glyph != 0) << at.y();
        self.stale_rows |= 1 << at.y();
    }

    /// The cells outside these are blank, and need not be read.
    #[inline]
    fn drawn(&self) -> Range<usize> {
        let end = (u32::BITS - self.drawn_rows.leading_zeros()) as usize * COLUMNS;
        end.min(self.drawn_rows.trailing_zeros() as usize * COLUMNS)..end
    }

    /// Begins to bring it into the cache.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(&self.ground.as_flattened()[self.drawn()]);
    }

    /// Every cell of the game that it has followed, in reading order.
    pub fn glyphs(&self, game: &Game, ids: &Ids) -> [Glyph; CELLS] {
        let mut all = [0; CELLS];
        self.write(game, ids, &mut all);
        all
    }

    /// Writes out the same.
    #[inline]
    pub fn write(&self, game: &Game, ids: &Ids, all: &mut [Glyph]) {
        let Range { start, end } = self.drawn();
        all[..start].fill(0);
        widen(&self.ground.as_flattened()[start..end], &mut all[start..end]);
        all[end..].fill(0);
        cover(game, ids, |at, glyph| all[place_of(at)] = glyph);
    }

    /// The same, over what it wrote the last time, which nothing else may have changed.
    #[inline]
    pub fn rewrite(&mut self, game: &Game, ids: &Ids, all: &mut [Glyph]) {
        while self.stale_rows != 0 {
            let y = self.stale_rows.trailing_zeros() as usize;
            widen(&self.ground[y], &mut all[y * COLUMNS..][..COLUMNS]);
            self.stale_rows &= self.stale_rows - 1;
        }
        cover(game, ids, |at, glyph| {
            all[place_of(at)] = glyph;
            self.stale_rows |= 1 << at.y();
        });
    }

    /// Writes out the square of this side round the hero. What lies off the map is nothing.
    pub fn crop(&self, game: &Game, ids: &Ids, side: usize, square: &mut [Glyph]) {
        let center = game.view().hero_at();
        let reach = side as i32 / 2;
        let seen = Rect::around(center, reach);
        let place = |x: i32, y: i32| {
            ((y - center.y() + reach) * side as i32 + x - center.x() + reach) as usize
        };
        if seen.area() as usize != square.len() {
            square.fill(0);
        }
        let (left, width) = (seen.min.x(), seen.width() as usize);
        for y in seen.min.y()..seen.max.y() + 1 {
            widen_few(
                &self.ground[y as usize][left as usize..][..width],
                &mut square[place(left, y)..],
            );
        }
        cover(game, ids, |at, glyph| {
            if seen.contains(at) {
                square[place(at.x(), at.y())] = glyph;
            }
        });
    }
}

fn place_of(at: Pos) -> usize {
    (at.y() * WIDTH + at.x()) as usize
}
