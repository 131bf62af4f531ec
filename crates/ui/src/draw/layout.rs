//! How a screen is shared out.

use ratatui::layout::{Position, Rect};
use yendor_engine::{HEIGHT, Pos, WIDTH};

use super::{PixelMap, Sight, Viewport};

const FULL: (u16, u16) = (WIDTH as u16, HEIGHT as u16);
const LEAST: (u16, u16) = (40, 12);
const SIDEBAR: std::ops::RangeInclusive<u16> = 20..=60;

/// At 80×24 this is the original's layout, and a cell of the map is that cell of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Rect,
    /// Everything to the left of the sidebar.
    pub main: Rect,
    pub map: Rect,
    pub status: Rect,
    pub sidebar: Option<Rect>,
    pub log: Option<Rect>,
    focus: Pos,
    /// The rows that the whole map has.
    map_rows: u16,
    /// In a terminal a cell of any kind is one pixel.
    viewport: Viewport,
    /// The pixel at which the map's column 0, row 0 begins.
    corner: (i32, i32),
}

impl Layout {
    /// A `plain` layout has no sidebar and no log.
    pub fn new(screen: Rect, status_lines: usize, plain: bool) -> Self {
        let status_lines = status_lines.min(4) as u16;
        let beside = screen.width.saturating_sub(FULL.0).min(*SIDEBAR.end());
        let has_sidebar = !plain && SIDEBAR.contains(&beside) && screen.height >= LEAST.1;
        let main = Rect { width: if has_sidebar { FULL.0 } else { screen.width }, ..screen };
        let map_rows = FULL.1 - 1 - status_lines.max(1);
        let map_height = screen.height.saturating_sub(1 + status_lines).min(map_rows);
        let map = Rect::new(screen.x, screen.y + 1, screen.width.min(FULL.0), map_height);
        let status = Rect::new(screen.x, map.bottom(), main.width, status_lines);
        let below = screen.bottom().saturating_sub(status.bottom());

        let mut sidebar =
            has_sidebar.then(|| Rect::new(main.right(), screen.y, beside, screen.height));
        let log = if plain {
            None
        } else {
            match &mut sidebar {
                Some(sidebar) if below < 4 && sidebar.height >= FULL.1 => {
                    sidebar.height -= 9;
                    Some(Rect::new(sidebar.x + 2, sidebar.bottom() + 1, sidebar.width - 2, 8))
                }
                // A rule goes above the log if there is a row to spare.
                _ if below >= 4 => {
                    Some(Rect::new(screen.x, status.bottom() + 1, main.width, below - 1))
                }
                _ => (below > 0).then(|| Rect::new(screen.x, status.bottom(), main.width, below)),
            }
        };
        let viewport = Viewport::new((1, 1), (1, 1));
        let focus = Pos::new(0, 1);
        Self { screen, main, map, status, sidebar, log, focus, map_rows, viewport, corner: (0, 0) }
    }

    /// The same, with a cell kept in view if the map must scroll.
    pub fn focused(self, focus: Pos) -> Self {
        let map = self.map;
        let left = scroll(focus.x(), map.width, FULL.0);
        let top = 1 + scroll(focus.y() - 1, map.height, self.map_rows);
        Self { focus, corner: (i32::from(map.x) - left, i32::from(map.y) - top), ..self }
    }

    /// The same, with a map that is seen through a viewport and keeps its focus in the middle.
    pub fn through(self, viewport: Viewport) -> Self {
        let Viewport { glyph, cell, pan } = viewport;
        let map = Rect { width: self.main.width, ..self.map };
        let pixels = |cells: u16, size: i32| i32::from(cells).saturating_mul(size);
        let left = follow(self.focus.x(), FULL.0, cell.0, pixels(map.width, glyph.0), pan.0);
        let top =
            follow(self.focus.y() - 1, self.map_rows, cell.1, pixels(map.height, glyph.1), pan.1);
        let corner = (pixels(map.x, glyph.0) - left, pixels(map.y, glyph.1) - top - cell.1);
        Self { map, viewport, corner, ..self }
    }

    pub fn pixel_map(&self, sights: Vec<Sight>, cursor: Option<Pos>) -> PixelMap {
        let corner = self.corner;
        let rest = self.through(self.viewport.panned(0, 0)).corner;
        let pan = (rest.0 - corner.0, rest.1 - corner.1);
        PixelMap { window: self.map, corner, pan, focus: self.focus, cursor, sights }
    }

    pub fn is_too_small(&self) -> bool {
        self.screen.width < LEAST.0 || self.screen.height < LEAST.1
    }

    /// The cell of the map that holds a pixel.
    pub fn cell_at(&self, (x, y): (i32, i32)) -> Option<Pos> {
        self.viewport.place_at((x, y)).filter(|&at| self.map.contains(at))?;
        let Self { viewport: Viewport { cell, .. }, corner, .. } = *self;
        let (x, y) = ((x - corner.0).div_euclid(cell.0), (y - corner.1).div_euclid(cell.1));
        ((0..WIDTH).contains(&x) && (1..=self.map_rows.into()).contains(&y)).then(|| Pos::new(x, y))
    }

    /// The cell of the screen that holds the middle of a cell of the map.
    pub fn place_of(&self, at: Pos) -> Option<Position> {
        let Self { viewport: Viewport { cell, .. }, corner, .. } = *self;
        let middle =
            (corner.0 + at.x() * cell.0 + cell.0 / 2, corner.1 + at.y() * cell.1 + cell.1 / 2);
        self.viewport.place_at(middle).filter(|&at| self.map.contains(at))
    }
}

/// The pixel at which a window begins, on a line of so many cells of such a size. A line that
/// fits is centred.
fn follow(focus: i32, cells: u16, size: i32, window: i32, pan: i32) -> i32 {
    let spare = i32::from(cells) * size - window;
    if spare <= 0 {
        return spare / 2;
    }
    ((focus * size + (size - window) / 2).clamp(0, spare) + pan).clamp(0, spare)
}

/// Where a window on the map begins. It moves in jumps, so that the map does not slide at each step.
fn scroll(focus: i32, window: u16, whole: u16) -> i32 {
    let window = i32::from(window);
    let whole = i32::from(whole);
    let jump = (window / 4).max(1);
    (focus / jump * jump + jump / 2 - window / 2).clamp(0, (whole - window).max(0))
}
