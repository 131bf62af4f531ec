//! The cells of text, in runs of one style.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use serde::Serialize;
use yendor_ui::Theme;

use super::Colors;

/// The map shows wherever there is no run.
#[derive(Debug, Serialize)]
pub struct TextRun {
    x: usize,
    colors: Colors,
    /// One for each cell. A wide symbol is followed by an empty one.
    symbols: Vec<String>,
}

pub fn runs(buffer: &Buffer, theme: Theme) -> Vec<Vec<TextRun>> {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
    rows.map(|cells| row(cells, theme)).collect()
}

fn row(cells: &[Cell], theme: Theme) -> Vec<TextRun> {
    let mut runs = Vec::<TextRun>::new();
    let mut x = 0;
    while let Some(cell) = cells.get(x) {
        if cell.symbol().is_empty() {
            x += 1;
            continue;
        }
        let colors = Colors::of(cell.style(), theme);
        let width = usize::from(cell.cell_width().max(1));
        let symbols =
            [cell.symbol()].into_iter().chain(std::iter::repeat("")).take(width).map(Into::into);
        match runs.last_mut() {
            Some(run) if run.colors == colors && run.x + run.symbols.len() == x => {
                run.symbols.extend(symbols)
            }
            _ => runs.push(TextRun { x, colors, symbols: symbols.collect() }),
        }
        x += width;
    }
    runs
}
