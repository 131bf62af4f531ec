//! How a screen is shared out.

use ratatui::layout::{Position, Rect};
use yendor_engine::{HEIGHT, Pos, WIDTH};

const FULL: (u16, u16) = (WIDTH as u16, HEIGHT as u16);
const LEAST: (u16, u16) = (40, 12);
const PANEL: std::ops::RangeInclusive<u16> = 20..=60;

/// At 80×24 this is the original's layout, and a cell of the map is that cell of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub screen: Rect,
    /// Everything to the left of the panel.
    pub main: Rect,
    pub map: Rect,
    pub status: Rect,
    pub panel: Option<Rect>,
    pub log: Option<Rect>,
    /// The cell of the map at the top left of `map`.
    origin: (i32, i32),
}

impl Layout {
    /// `focus` is kept in view if the map must scroll. A `plain` layout has no panel and no log.
    pub fn new(screen: Rect, status_lines: usize, focus: Pos, plain: bool) -> Self {
        let status_lines = status_lines.min(4) as u16;
        let beside = screen.width.saturating_sub(FULL.0).min(*PANEL.end());
        let has_panel = !plain && PANEL.contains(&beside) && screen.height >= LEAST.1;
        let main = Rect { width: if has_panel { FULL.0 } else { screen.width }, ..screen };
        let map_rows = FULL.1 - 1 - status_lines.max(1);
        let map_height = screen.height.saturating_sub(1 + status_lines).min(map_rows);
        let map = Rect::new(screen.x, screen.y + 1, screen.width.min(FULL.0), map_height);
        let status = Rect::new(screen.x, map.bottom(), main.width, status_lines);
        let below = screen.bottom().saturating_sub(status.bottom());

        let mut panel = has_panel.then(|| Rect::new(main.right(), screen.y, beside, screen.height));
        let log = match &mut panel {
            _ if plain => None,
            Some(panel) if below < 4 && panel.height >= FULL.1 => {
                panel.height -= 9;
                Some(Rect::new(panel.x + 2, panel.bottom() + 1, panel.width - 2, 8))
            }
            // A rule goes above the log if there is a row to spare.
            _ if below >= 4 => {
                Some(Rect::new(screen.x, status.bottom() + 1, main.width, below - 1))
            }
            _ => (below > 0).then(|| Rect::new(screen.x, status.bottom(), main.width, below)),
        };
        let origin =
            (scroll(focus.x(), map.width, FULL.0), 1 + scroll(focus.y() - 1, map.height, map_rows));
        Self { screen, main, map, status, panel, log, origin }
    }

    pub fn is_too_small(&self) -> bool {
        self.screen.width < LEAST.0 || self.screen.height < LEAST.1
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let (x, y) =
            (i32::from(at.x) - i32::from(self.map.x), i32::from(at.y) - i32::from(self.map.y));
        self.map.contains(at).then(|| Pos::new(x + self.origin.0, y + self.origin.1))
    }

    pub fn place_of(&self, cell: Pos) -> Option<Position> {
        let x = u16::try_from(cell.x() - self.origin.0 + i32::from(self.map.x)).ok()?;
        let y = u16::try_from(cell.y() - self.origin.1 + i32::from(self.map.y)).ok()?;
        Some(Position::new(x, y)).filter(|&at| self.map.contains(at))
    }
}

/// Where a window on the map begins. It moves in jumps, so that the map does not slide at each step.
fn scroll(focus: i32, window: u16, whole: u16) -> i32 {
    let (window, whole) = (i32::from(window), i32::from(whole));
    let jump = (window / 4).max(1);
    (focus / jump * jump + jump / 2 - window / 2).clamp(0, (whole - window).max(0))
}
