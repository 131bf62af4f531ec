//! A tip, in a frame over the map.

use ratatui::layout::{Margin, Rect};
use yendor_engine::Pos;

use super::canvas::Canvas;
use super::layout::Layout;
use crate::panel::Tip;
use crate::style::{Ink, Row};

/// It lies at the foot of the map, or at its head if that is further from the `focus`.
pub fn draw_tip(tip: &Tip, canvas: &mut Canvas<'_>, layout: &Layout, focus: Pos) {
    let map = layout.map;
    let rows = tip.text.wrapped(usize::from(map.width).saturating_sub(4).max(2));
    let height = (rows.len() as u16 + 2).min(map.height);
    let foot = map.bottom() - height;
    let is_low = |y: u16| y + 3 >= foot && y > map.y + map.height / 2;
    let y = if layout.place_of(focus).is_some_and(|at| is_low(at.y)) { map.y } else { foot };
    let area = Rect { y, height, ..map };
    canvas.frame(area);
    canvas.row(area.inner(Margin::new(1, 0)), 0, &Row::new(format!(" {} ", tip.title), Ink::Title));
    canvas.rows(area.inner(Margin::new(2, 1)), &rows);
}
