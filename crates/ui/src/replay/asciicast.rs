//! A replay as asciicast v2, which asciinema and many web pages play.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::json;
use yendor_record::Playhead;

use crate::{Picture, Theme, repaint};

const SCREEN: Rect = Rect::new(0, 0, 80, 24);
/// How long a frame stays, without a message to read and with one.
const MILLISECONDS: [u64; 2] = [100, 500];

/// Writes a whole replay as asciicast v2. `progress` is told the frames written so far.
pub fn write_asciicast(
    playhead: &mut Playhead,
    theme: Theme,
    mut out: impl Write,
    mut progress: impl FnMut(usize),
) -> io::Result<()> {
    let info = &playhead.replay().info;
    let header = json!({
        "version": 2,
        "width": SCREEN.width,
        "height": SCREEN.height,
        "timestamp": info.started,
        "title": format!("{}, {}, seed {}", info.name, info.variant.title(), info.setup.seed),
    });
    writeln!(out, "{header}")?;
    let (mut shown, mut clock) = (Buffer::empty(SCREEN), 0);
    for number in 0..=playhead.last() {
        let picture = Picture::from(&playhead.seek(number).map_err(io::Error::other)?.scene);
        let mut buffer = Buffer::empty(SCREEN);
        picture.draw(&mut buffer, theme);
        let start = if number == 0 { "\x1b[0m\x1b[2J\x1b[?25l" } else { "" };
        let end = if number == playhead.last() { "\x1b[0m\x1b[24;1H\x1b[?25h" } else { "" };
        let output = format!("{start}{}{end}", repaint(&shown, &buffer));
        writeln!(out, "{}", json!([clock as f64 / 1000.0, "o", output]))?;
        clock += MILLISECONDS[usize::from(!picture.messages.is_empty())];
        shown = buffer;
        progress(number + 1);
    }
    out.flush()
}
