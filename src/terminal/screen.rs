//! The full screen. It does without ratatui's `Terminal`, which panics when it is dropped after the
//! terminal has vanished, and its backend, which writes every colour as one of 256.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use yendor_ui::repaint;

#[cfg(not(unix))]
use super::events_other::is_foreground;
#[cfg(unix)]
use super::events_unix::is_foreground;
use crate::capabilities::TERMINAL;

/// Whether the terminal is in our modes. It is global so that the panic hook can tell.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// What the terminal shows, and where its cursor is, if we know.
    shown: Option<(Buffer, Option<Position>)>,
    mouse: bool,
}

/// A serial line may report no size, and nothing is gained by drawing on a vast one.
pub fn area() -> Rect {
    match terminal::size() {
        Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width.min(500), height.min(200)),
        _ => Rect::new(0, 0, 80, 24),
    }
}

/// Each step is tried whatever becomes of the others, as the terminal may be gone.
fn give_back() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    if TERMINAL.mouse {
        let _ = execute!(out, DisableMouseCapture);
    }
    if TERMINAL.bracketed_paste {
        let _ = execute!(out, DisableBracketedPaste);
    }
    let _ = execute!(out, SetAttribute(Attribute::Reset));
    let _ = if TERMINAL.alternate_screen {
        execute!(out, LeaveAlternateScreen)
    } else {
        execute!(out, Clear(ClearType::All), cursor::MoveTo(0, 0))
    };
    if TERMINAL.hides_cursor {
        let _ = execute!(out, cursor::Show);
    }
    // In the background the modes are the shell's, and setting them would stop us.
    if is_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

fn last_cell(area: Rect) -> Position {
    Position::new(area.width - 1, area.height - 1)
}

/// The theme keeps to ASCII, but names need not. Each keeps its width, so that columns stay aligned.
fn spell_in_ascii(buffer: &mut Buffer) {
    for index in 0..buffer.content.len() {
        let cell = &buffer.content[index];
        if cell.symbol().is_ascii() {
            continue;
        }
        let width = usize::from(cell.cell_width());
        let style = cell.style();
        let letter = match deunicode::deunicode(cell.symbol()).chars().next() {
            Some(letter) if width == 1 && letter.is_ascii_graphic() => letter,
            _ => '?',
        };
        for cell in buffer.content[index..].iter_mut().take(width.max(1)) {
            cell.set_char(letter).set_style(style);
        }
    }
}

impl Screen {
    pub fn new() -> Self {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        Self { shown: None, mouse: false }
    }

    /// Puts the terminal in our modes.
    pub fn take(&mut self) -> io::Result<()> {
        // After a SIGSTOP we still hold it, but the shell may have reset it.
        give_back();
        self.shown = None;
        self.mouse = false;
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        if TERMINAL.alternate_screen {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        if TERMINAL.bracketed_paste {
            // The old Windows console has no such mode.
            let _ = execute!(io::stdout(), EnableBracketedPaste);
        }
        Ok(())
    }

    /// Puts the terminal back as it was.
    pub fn give_back(&mut self) {
        give_back();
    }

    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn draw(
        &mut self,
        mouse: bool,
        paint: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let area = self.shown.as_ref().map_or_else(area, |(shown, _)| shown.area);
        let mut buffer = Buffer::empty(area);
        let cursor = paint(&mut buffer);
        if !TERMINAL.display.unicode {
            spell_in_ascii(&mut buffer);
        }
        if TERMINAL.last_cell_scrolls {
            buffer[last_cell(area)] = Cell::EMPTY;
        }
        let mouse = mouse && TERMINAL.mouse;
        let frame = (buffer, cursor);
        if self.shown.as_ref() == Some(&frame) && self.mouse == mouse {
            return Ok(());
        }

        // One write for the whole frame keeps it from tearing.
        let mut bytes = Vec::new();
        match (std::mem::replace(&mut self.mouse, mouse), mouse) {
            (false, true) => queue!(bytes, EnableMouseCapture)?,
            (true, false) => queue!(bytes, DisableMouseCapture)?,
            _ => {}
        }
        if TERMINAL.hides_cursor {
            queue!(bytes, cursor::Hide)?;
        }
        let before = match self.shown.take() {
            Some((before, _)) => before,
            None => queue!(bytes, Clear(ClearType::All)).map(|()| Buffer::empty(area))?,
        };
        queue!(bytes, Print(repaint(&before, &frame.0)), SetAttribute(Attribute::Reset))?;
        // A cursor that cannot be hidden waits in the corner.
        let Position { x, y } = cursor.unwrap_or(last_cell(area));
        queue!(bytes, cursor::MoveTo(x, y))?;
        if cursor.is_some() && TERMINAL.hides_cursor {
            queue!(bytes, cursor::Show)?;
        }
        self.shown = Some(frame);
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}
