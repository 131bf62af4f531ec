//! The full screen. It draws through ratatui's backend but not its `Terminal`, which panics when
//! it is dropped after the terminal has vanished.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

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

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The old Windows console has no such mode.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever becomes of the others, as the terminal may be gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        // The theme has taken `NO_COLOR` into account, and one that was asked for outranks it.
        style::force_color_output(true);
        let screen = Self { shown: None, mouse: false };
        take()?;
        Ok(screen)
    }

    /// Puts the terminal back as it was for the length of a task.
    pub fn lend<T>(&mut self, task: impl FnOnce() -> T) -> io::Result<T> {
        give_back();
        (self.shown, self.mouse) = (None, false);
        let result = task();
        take().map(|()| result)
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
        queue!(bytes, cursor::Hide)?;
        let before = match self.shown.take() {
            Some((before, _)) => before,
            None => queue!(bytes, Clear(ClearType::All)).map(|()| Buffer::empty(area))?,
        };
        CrosstermBackend::new(&mut bytes).draw(before.diff_iter(&frame.0))?;
        if let Some(Position { x, y }) = cursor {
            queue!(bytes, cursor::MoveTo(x, y), cursor::Show)?;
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
