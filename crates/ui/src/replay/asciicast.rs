//! A replay as asciicast v2, which asciinema and many web pages play.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::json;

use super::ReplaySource;
use crate::{Theme, repaint};

const SCREEN: Rect = Rect::new(0, 0, 80, 24);
/// How long a frame stays, without a message to read and with one.
const MILLISECONDS: [u64; 2] = [100, 500];

/// Writes a whole replay as asciicast v2. `started` is in seconds since 1970, and `progress` is
/// told the frames written so far.
pub fn write_asciicast(
    source: &mut dyn ReplaySource,
    title: &str,
    started: i64,
    theme: Theme,
    mut out: impl Write,
    mut progress: impl FnMut(usize),
) -> io::Result<()> {
    let header = json!({
        "version": 2,
        "width": SCREEN.width,
        "height": SCREEN.height,
        "timestamp": started,
        "title": title,
    });
    writeln!(out, "{header}")?;
    let mut shown = Buffer::empty(SCREEN);
    let mut clock = 0;
    for number in 0..=source.last() {
        source.seek(number).map_err(io::Error::other)?;
        let picture = source.frame().picture;
        let mut buffer = Buffer::empty(SCREEN);
        picture.draw(&mut buffer, theme);
        let start = if number == 0 { "\x1b[0m\x1b[2J\x1b[?25l" } else { "" };
        let end = if number == source.last() { "\x1b[0m\x1b[24;1H\x1b[?25h" } else { "" };
        let output = format!("{start}{}{end}", repaint(&shown, &buffer));
        writeln!(out, "{}", json!([clock as f64 / 1000.0, "o", output]))?;
        clock += MILLISECONDS[usize::from(!picture.messages.is_empty())];
        shown = buffer;
        progress(number + 1);
    }
    out.flush()
}
