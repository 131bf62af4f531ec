//! How a screen is shared out.

use ratatui::layout::{Position, Rect};
use yendor_engine::{HEIGHT, Pos, WIDTH};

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
    /// The rows that the whole map has.
    map_rows: u16,
    /// Where on the screen the map's column 0, row 0 is.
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
        Self { screen, main, map, status, sidebar, log, map_rows, corner: (0, 0) }
    }

    /// The same, with a cell kept in view if the map must scroll.
    pub fn focused(self, focus: Pos) -> Self {
        let map = self.map;
        let left = scroll(focus.x(), map.width, FULL.0);
        let top = 1 + scroll(focus.y() - 1, map.height, self.map_rows);
        Self { corner: (i32::from(map.x) - left, i32::from(map.y) - top), ..self }
    }

    pub fn is_too_small(&self) -> bool {
        self.screen.width < LEAST.0 || self.screen.height < LEAST.1
    }

    /// The cell of the map that is at a place on the screen.
    pub fn cell_at(&self, place: Position) -> Option<Pos> {
        let (x, y) = (i32::from(place.x) - self.corner.0, i32::from(place.y) - self.corner.1);
        self.map.contains(place).then(|| Pos::new(x, y))
    }

    /// The place on the screen of a cell of the map.
    pub fn place_of(&self, at: Pos) -> Option<Position> {
        let x = u16::try_from(self.corner.0 + at.x()).ok()?;
        let y = u16::try_from(self.corner.1 + at.y()).ok()?;
        Some(Position::new(x, y)).filter(|&place| self.map.contains(place))
    }
}

/// Where a window on the map begins. It moves in jumps, so that the map does not slide at each step.
fn scroll(focus: i32, window: u16, whole: u16) -> i32 {
    let window = i32::from(window);
    let whole = i32::from(whole);
    let jump = (window / 4).max(1);
    (focus / jump * jump + jump / 2 - window / 2).clamp(0, (whole - window).max(0))
}
