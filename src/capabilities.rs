//! What the terminal can do, by its terminfo entry and the locale.

use std::env;
use std::sync::LazyLock;

use termini::{BoolCapability, NumberCapability, StringCapability, TermInfo};
use yendor_ui::{ColorDepth, Display};

/// Those of the terminal that the environment names.
pub static TERMINAL: LazyLock<Capabilities> = LazyLock::new(Capabilities::detect);

pub struct Capabilities {
    pub display: Display,
    pub alternate_screen: bool,
    pub hides_cursor: bool,
    pub mouse: bool,
    pub bracketed_paste: bool,
    /// Whether writing in the bottom right corner scrolls the screen.
    pub last_cell_scrolls: bool,
}

impl Capabilities {
    fn detect() -> Self {
        let name = env::var("TERM").unwrap_or_default();
        let mut terminal = match TermInfo::from_name(&name) {
            Ok(entry) => Self::of_entry(&entry),
            Err(_) => Self::of_name(&name),
        };
        let display = &mut terminal.display;
        // Many emulators call themselves `xterm`, and tell the rest here.
        let true_color = matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit"));
        if true_color && display.colors != ColorDepth::Monochrome {
            display.colors = ColorDepth::Ansi256;
        }
        // A Windows console is written to in UTF-16, whatever the locale.
        display.unicode = cfg!(windows) || supports_unicode::supports_unicode();
        display.prefers_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        terminal
    }

    fn of_entry(entry: &TermInfo) -> Self {
        let has = |capability| entry.raw_string_cap(capability).is_some();
        let colors = if !has(StringCapability::SetAnsiForeground) {
            ColorDepth::Monochrome
        } else {
            match entry.number_cap(NumberCapability::MaxColors) {
                Some(256..) => ColorDepth::Ansi256,
                Some(16..) => ColorDepth::Ansi16,
                Some(8..) => ColorDepth::Ansi8,
                _ => ColorDepth::Monochrome,
            }
        };
        let mouse = has(StringCapability::KeyMouse);
        Self {
            display: Display { colors, ..Display::FULL },
            alternate_screen: has(StringCapability::EnterAlternativeMode),
            hides_cursor: has(StringCapability::CursorInvisible),
            mouse,
            // Only recent entries list it, and without it a paste is played as commands.
            bracketed_paste: mouse || entry.extended_cap("BE").is_some(),
            last_cell_scrolls: entry.flag_cap(BoolCapability::AutoRightMargin)
                && !entry.flag_cap(BoolCapability::EatNewlineGlitch),
        }
    }

    /// A terminal with no entry is most likely newer than the database. The old names are for a
    /// machine that has no database.
    fn of_name(name: &str) -> Self {
        let colors = match name {
            "vt100" | "vt102" | "vt220" | "vt320" => ColorDepth::Monochrome,
            "ansi" | "linux" | "screen" | "xterm" => ColorDepth::Ansi8,
            _ => ColorDepth::Ansi256,
        };
        let is_emulator = colors != ColorDepth::Monochrome;
        Self {
            display: Display { colors, ..Display::FULL },
            alternate_screen: is_emulator,
            hides_cursor: is_emulator,
            mouse: is_emulator,
            bracketed_paste: is_emulator,
            last_cell_scrolls: false,
        }
    }
}
