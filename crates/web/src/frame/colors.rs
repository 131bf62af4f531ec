//! The part of a terminal that turns a theme's numbered colours into light.

use ratatui::style::{Color, Modifier, Style};
use serde::Serialize;
use yendor_ui::Theme;

/// For the themes that leave them to the terminal.
const FOREGROUND: u32 = 0xdedbd2;
const BACKGROUND: u32 = 0x0e0e14;

/// Each is `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Colors {
    pub fg: u32,
    pub bg: u32,
    pub bold: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub underlined: bool,
}

impl Colors {
    pub fn of(style: Style, theme: Theme) -> Self {
        // Its middle tones allow for any background, but this one is known to be dark.
        let lifted = theme == Theme::COLOR;
        let light = |color, usual| match color {
            Some(Color::Indexed(index)) => indexed(index, lifted),
            _ => usual,
        };
        let fg = light(style.fg, FOREGROUND);
        let bg = light(style.bg, BACKGROUND);
        let has = |modifier| style.add_modifier.contains(modifier);
        let (fg, bg) = if has(Modifier::REVERSED) { (bg, fg) } else { (fg, bg) };
        Self { fg, bg, bold: has(Modifier::BOLD), underlined: has(Modifier::UNDERLINED) }
    }
}

/// The colour cube and the greys of xterm. No theme uses the first sixteen.
fn indexed(index: u8, lifted: bool) -> u32 {
    let levels = if lifted { [72, 135, 190, 215, 240, 255] } else { [0, 95, 135, 175, 215, 255] };
    let [red, green, blue] = match index.saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(|level| levels[usize::from(level)]),
    };
    u32::from_be_bytes([0, red, green, blue])
}
