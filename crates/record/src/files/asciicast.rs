//! A replay as asciicast v2, which asciinema and many web pages play.

use std::fmt::Write as _;
use std::io::{self, Write};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::Playhead;
use crate::content::{Cell, Color, Picture, Style};

const FRAMES_A_SECOND: f64 = 10.0;

/// Writes a whole replay as asciicast v2. `progress` is told the frames written so far.
pub fn write_asciicast(
    playhead: &mut Playhead,
    mut out: impl Write,
    mut progress: impl FnMut(usize),
) -> io::Result<()> {
    let info = &playhead.replay().info;
    let header = json!({
        "version": 2,
        "width": Picture::WIDTH,
        "height": Picture::HEIGHT,
        "timestamp": info.started,
        "title": format!("{}, {}, seed {}", info.name, info.variant.title(), info.setup.seed),
        "env": { "TERM": "xterm-256color" },
    });
    writeln!(out, "{header}")?;
    let mut shown = Picture::default();
    for number in 0..=playhead.last() {
        let picture = &playhead.seek(number).map_err(io::Error::other)?.picture;
        let clear = if number == 0 { "\x1b[0m\x1b[2J" } else { "" };
        let output = clear.to_owned() + &repaint(&shown, picture);
        writeln!(out, "{}", json!([number as f64 / FRAMES_A_SECOND, "o", output]))?;
        shown.clone_from(picture);
        progress(number + 1);
    }
    out.flush()
}

/// The ANSI text that turns one picture into another.
fn repaint(before: &Picture, after: &Picture) -> String {
    let mut text = String::new();
    let mut style = None;
    for (y, (old, new)) in before.rows().zip(after.rows()).enumerate() {
        let (mut cursor, mut covered_to, mut uncovered_to) = (None, 0, 0);
        for (x, (old, new)) in old.iter().zip(new).enumerate() {
            let width = |cell: &Cell| cell.text().width().max(1);
            let stale = old != new || x < uncovered_to;
            if stale && x >= covered_to {
                if cursor != Some(x) {
                    move_to(&mut text, x, y);
                }
                if style.replace(new.style) != Some(new.style) {
                    set_style(&mut text, new.style);
                }
                text.push_str(new.text());
                cursor = Some(x + width(new));
                uncovered_to = uncovered_to.max(x + width(old));
            }
            covered_to = covered_to.max(x + width(new));
        }
    }
    if let Some((x, y)) = after.cursor {
        move_to(&mut text, x.into(), y.into());
    }
    text + if after.cursor.is_some() { "\x1b[?25h" } else { "\x1b[?25l" }
}

fn move_to(text: &mut String, x: usize, y: usize) {
    let _ = write!(text, "\x1b[{};{}H", y + 1, x + 1);
}

fn set_style(text: &mut String, style: Style) {
    text.push_str("\x1b[0");
    for attribute in (1..=9).filter(|n| style.attributes >> (n - 1) & 1 == 1) {
        let _ = write!(text, ";{attribute}");
    }
    for (code, color) in [(38, style.foreground), (48, style.background)] {
        let _ = match color {
            Some(Color::Indexed(index)) => write!(text, ";{code};5;{index}"),
            Some(Color::Rgb(red, green, blue)) => write!(text, ";{code};2;{red};{green};{blue}"),
            None => Ok(()),
        };
    }
    text.push('m');
}
