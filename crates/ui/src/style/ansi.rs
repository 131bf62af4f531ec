//! Cells as the text that makes a terminal show them.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// The ANSI text that turns one screen into another. It leaves the last cell's style in force.
pub fn repaint(before: &Buffer, after: &Buffer) -> String {
    let mut text = String::new();
    let mut cursor = None;
    let mut style = None;
    for (x, y, cell) in before.diff_iter(after) {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            let _ = write!(text, "\x1b[{};{}H", y + 1, x + 1);
        }
        if style.replace(cell.style()) != Some(cell.style()) {
            set_style(&mut text, cell);
        }
        text.push_str(cell.symbol());
    }
    text
}

/// It starts from a reset, as a VT100 has no other way to turn an attribute off. Themes use only
/// these attributes, and only indexed colours.
fn set_style(text: &mut String, cell: &Cell) {
    text.push_str("\x1b[0");
    for (modifier, code) in
        [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")]
    {
        if cell.modifier.contains(modifier) {
            text.push_str(code);
        }
    }
    for (base, color) in [(30, cell.fg), (40, cell.bg)] {
        let Color::Indexed(index) = color else { continue };
        // A terminal with only the first colours knows them only by their classic codes.
        let _ = match index {
            0..8 => write!(text, ";{}", base + index),
            8..16 => write!(text, ";{}", base + 60 + index - 8),
            _ => write!(text, ";{};5;{index}", base + 8),
        };
    }
    text.push('m');
}
