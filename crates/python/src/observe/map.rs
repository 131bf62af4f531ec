//! The map as glyphs, kept up to date from one command to the next.

use yendor_engine::{Event, Game, Glimpse, HEIGHT, Pos, Rect, Tile, View, WIDTH, prefetch};

use super::glyphs::{self, Glyph};
use crate::ids::Ids;

/// The cells of the map.
pub const CELLS: usize = (WIDTH * HEIGHT) as usize;

/// The ground that the screen shows in each cell. What covers it is drawn when it is written out.
///
/// It is kept in strips of a row, and only those in which something has been drawn.
pub struct GlyphMap {
    strips: Vec<Strip>,
    /// For each strip of the map, its place in that list, if it has one.
    places: [u8; STRIPS],
    /// A bit for each strip that may differ from what [`Self::rewrite`] last wrote.
    stale: u128,
}

#[derive(Clone, Copy)]
struct Strip {
    /// In reading order.
    number: u8,
    /// Those of the ground all fit in a byte.
    glyphs: [u8; STRIP],
}

const STRIP: usize = 16;
const STRIPS: usize = CELLS / STRIP;
const EVERY_STRIP: u128 = (1 << STRIPS) - 1;

/// A copy has been written nowhere yet.
impl Clone for GlyphMap {
    fn clone(&self) -> Self {
        Self { strips: self.strips.clone(), places: self.places, stale: EVERY_STRIP }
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

impl GlyphMap {
    /// The map of a game as it stands.
    pub fn of(game: &Game) -> Self {
        let mut map = Self { strips: Vec::new(), places: [u8::MAX; STRIPS], stale: EVERY_STRIP };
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
        let glyph = glyphs::of_tile(tile) as u8;
        let (number, offset) = (place_of(at) / STRIP, place_of(at) % STRIP);
        self.stale |= 1 << number;
        if let Some(strip) = self.strips.get_mut(usize::from(self.places[number])) {
            strip.glyphs[offset] = glyph;
        } else if glyph != 0 {
            let mut strip = Strip { number: number as u8, glyphs: [0; STRIP] };
            strip.glyphs[offset] = glyph;
            self.places[number] = self.strips.len() as u8;
            self.strips.push(strip);
        }
    }

    /// Begins to bring it into the cache.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(&*self.strips);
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
        all.fill(0);
        let (strips, _) = all.as_chunks_mut();
        for strip in &self.strips {
            strips[usize::from(strip.number)] = strip.glyphs.map(Glyph::from);
        }
        cover(game, ids, |at, glyph| all[place_of(at)] = glyph);
    }

    /// The same, over what it wrote the last time, which nothing else may have changed.
    #[inline]
    pub fn rewrite(&mut self, game: &Game, ids: &Ids, all: &mut [Glyph]) {
        let (strips, _) = all.as_chunks_mut();
        while self.stale != 0 {
            let number = self.stale.trailing_zeros() as usize;
            let strip = self.strips.get(usize::from(self.places[number]));
            strips[number] = strip.map_or([0; STRIP], |it| it.glyphs).map(Glyph::from);
            self.stale &= self.stale - 1;
        }
        cover(game, ids, |at, glyph| {
            all[place_of(at)] = glyph;
            self.stale |= 1 << (place_of(at) / STRIP);
        });
    }
}

/// Copies the square of this side round a cell of a whole map. What lies off the map is nothing.
pub fn crop(all: &[Glyph], center: Pos, side: usize, square: &mut [Glyph]) {
    square.fill(0);
    let reach = side as i32 / 2;
    let seen = Rect::around(center, reach);
    for y in seen.min.y()..seen.max.y() + 1 {
        let row = &all[place_of(Pos::new(seen.min.x(), y))..][..seen.width() as usize];
        let start = (y - center.y() + reach) * side as i32 + seen.min.x() - center.x() + reach;
        square[start as usize..][..row.len()].copy_from_slice(row);
    }
}

fn place_of(at: Pos) -> usize {
    (at.y() * WIDTH + at.x()) as usize
}
