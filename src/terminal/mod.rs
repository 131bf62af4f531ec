//! The terminal, as a full screen and a source of input.

#[cfg(unix)]
mod decoder;
#[cfg(not(unix))]
mod events_other;
#[cfg(unix)]
mod events_unix;
mod platform_event;
mod screen;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod signals;
#[cfg(any(test, not(unix)))]
mod translation;

use std::io::{self, IsTerminal};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_ui::{Input, Key, KeyCode};

use crate::console;
use crate::environment::variable;
#[cfg(not(unix))]
use events_other::{Events, is_foreground};
#[cfg(unix)]
use events_unix::{Events, is_foreground};
use platform_event::PlatformEvent;
use screen::Screen;

/// What came of waiting.
#[derive(Debug)]
pub enum Event {
    Input(Input),
    /// The time is up.
    Idle,
    /// Ctrl-Z, or a signal like it. Answer with [`Terminal::suspend`].
    Suspend,
    /// The terminal has vanished, or the program has been told to end.
    Gone,
}

/// The terminal is put back as it was when this is dropped, and on a panic.
pub struct Terminal {
    screen: Screen,
    events: Events,
    /// Whether Ctrl-Z may lead back to the shell.
    suspends: bool,
    /// Whether Ctrl-Z is a key like any other just now.
    passes_suspend_key: bool,
    /// Whether the screen could not be taken back, or we were told to end while it was lent.
    gone: bool,
}

fn suspend_key() -> Key {
    Key::new(KeyCode::Char('z'), true, false)
}

/// Fails unless there is a terminal that can show a game.
pub fn require(remedy: &str) -> Result<()> {
    let lack = if !io::stdin().is_terminal() {
        "standard input is not a terminal"
    } else if !io::stdout().is_terminal() {
        "standard output is not a terminal"
    } else {
        match variable("TERM").as_deref() {
            None if cfg!(unix) => "TERM is not set",
            Some("dumb") => "this terminal cannot move its cursor (TERM is dumb)",
            _ => return Ok(()),
        }
    };
    Err(console::with_remedy(anyhow!(lack), remedy))
}

impl Terminal {
    pub fn open(suspends: bool) -> Result<Self> {
        let events = Events::new().context("cannot listen to the terminal")?;
        let screen = Screen::new();
        let mut terminal =
            Self { screen, events, suspends, passes_suspend_key: false, gone: false };
        terminal.take_screen().context("cannot set up the terminal")?;
        Ok(terminal)
    }

    /// The terminal's size, as an input.
    pub fn size(&self) -> Input {
        let area = screen::area();
        Input::Resize { width: area.width, height: area.height }
    }

    /// Leaves Ctrl-Z to the game for as long as that has a use for it.
    pub fn yield_keys(&mut self, wanted: impl Fn(Key) -> bool) {
        self.passes_suspend_key = wanted(suspend_key());
    }

    /// Waits for the next event, for ever if there is no timeout.
    pub fn next(&mut self, timeout: Option<Duration>) -> Event {
        if self.gone {
            return Event::Gone;
        }
        let suspends = self.suspends && !self.passes_suspend_key;
        match self.events.next(timeout.map(|timeout| Instant::now() + timeout)) {
            None => Event::Idle,
            Some(PlatformEvent::Gone) => Event::Gone,
            Some(PlatformEvent::Input(input)) if suspends && input == suspend_key().into() => {
                Event::Suspend
            }
            Some(PlatformEvent::Input(input)) => Event::Input(input),
            Some(PlatformEvent::Resized) => {
                self.screen.forget();
                Event::Input(self.size())
            }
            #[cfg(unix)]
            Some(PlatformEvent::Suspend) => Event::Suspend,
            #[cfg(unix)]
            Some(PlatformEvent::Continued) => self.resume(),
        }
    }

    /// Gives the terminal back to the shell, and stops until that brings us to the foreground.
    /// What follows is the terminal's size, or else `Gone`, which `next` then repeats.
    pub fn suspend(&mut self) -> Event {
        self.screen.give_back();
        self.events.stop_process();
        self.resume()
    }

    fn resume(&mut self) -> Event {
        if self.take_screen().is_err() {
            self.gone = true;
        }
        if self.gone { Event::Gone } else { Event::Input(self.size()) }
    }

    /// Setting modes from the background would stop us again, perhaps with a request to end unread.
    fn take_screen(&mut self) -> io::Result<()> {
        if self.events.wait_for_foreground() {
            self.screen.take()
        } else {
            self.gone = true;
            Ok(())
        }
    }

    /// Drops the keys that have been typed but not yet acted on.
    pub fn discard_type_ahead(&mut self) {
        if !self.gone {
            self.events.discard_keys();
        }
    }

    /// `paint` fills a blank buffer, and tells where the cursor belongs.
    pub fn draw(
        &mut self,
        mouse: bool,
        paint: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        if self.gone { Ok(()) } else { self.screen.draw(mouse, paint) }
    }

    /// Makes the next drawing start from a cleared screen.
    pub fn redraw(&mut self) {
        self.screen.forget();
    }

    /// Runs the player's shell until it ends. A request to end that comes meanwhile waits for that.
    pub fn shell(&mut self) -> Result<()> {
        let (name, usual) = if cfg!(windows) { ("COMSPEC", "cmd") } else { ("SHELL", "/bin/sh") };
        let shell = variable(name).unwrap_or_else(|| usual.to_owned());
        self.screen.give_back();
        let _ = console::print("Type `exit` to return to the dungeon.");
        let ran = Command::new(&shell).status();
        self.events.forget_keyboard_signals();
        if is_foreground() {
            self.resume();
        } else {
            // The shell was killed before it could hand the terminal back, and nobody else will.
            self.gone = true;
        }
        ran.map(drop).with_context(|| format!("Cannot run {shell}"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// It runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        const INNER: &str = "YENDOR_TEST_PANICS";
        if variable(INNER).is_some() {
            let mut terminal = Terminal::open(false).unwrap();
            terminal.draw(true, |_| None).unwrap();
            // Only the panic hook is left to restore it.
            std::mem::forget(terminal);
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores"]);
        command.env(INNER, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        let mut parser = vt100::Parser::new(50.try_into().unwrap(), 120.try_into().unwrap(), 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios().unwrap().local_flags, modes.local_flags);
    }
}
