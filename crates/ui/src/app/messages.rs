//! What the player has been told, and `--More--`.

use super::console::Console;
use crate::draw::{MORE, TopLine, UNSAVED, Unread, log_rows};
use crate::input::Key;
use crate::pages::message_log;
use crate::presentation::LogEntry;
use crate::screens::Role;
use crate::words::{History, Message};

/// Older messages are read in the history.
const LOG_LENGTH: usize = 50;

/// Its methods take the role of the screen on top. The map has none.
#[derive(Default)]
pub struct Messages {
    pub history: History,
    pub top_line: TopLine,
    /// How many entries of the history have come since the last command was typed.
    pub fresh: usize,
    /// How many it has gained since this interface was made.
    gained: u64,
    /// What is on show without an entry in it.
    echo: Option<Message>,
    /// Whether the top line is giving a list, one entry at a time.
    pub listing: bool,
    /// Whether the top line ends in a marker, because the host cannot save the game.
    pub unsaved: bool,
}

impl Messages {
    pub fn new(history: History) -> Self {
        Self { history, ..Self::default() }
    }

    pub fn post(&mut self, message: Message, turn: u64) {
        let new = self.history.push(message.clone(), turn);
        self.fresh = (self.fresh + usize::from(new)).max(1);
        self.gained += u64::from(new);
        self.top_line.push(message);
    }

    /// Shows again what was said on the latest turn, which is this one.
    pub fn recall(&mut self, turn: u64) {
        self.fresh = self.history.entries.iter().rev().take_while(|it| it.turn == turn).count();
        for entry in self.history.latest(self.fresh) {
            self.top_line.push(entry.told());
        }
    }

    /// Shows a message that the history is not to have.
    pub fn echo(&mut self, message: Message) {
        self.top_line.push(message.clone());
        self.echo = Some(message);
    }

    /// The latest messages, for a host that has a log of its own.
    pub fn log(&self) -> Vec<LogEntry> {
        // Even numbers are the history's, so that an echo has one between two of them.
        let newest = 2 * (self.gained + LOG_LENGTH as u64);
        let entries = self.history.latest(LOG_LENGTH).rev().enumerate();
        let mut log: Vec<_> = entries
            .map(|(age, entry)| LogEntry {
                number: newest - 2 * age as u64,
                message: entry.told(),
                is_fresh: age < self.fresh,
            })
            .collect();
        log.reverse();
        if let Some(message) = self.echo.clone() {
            log.push(LogEntry { number: newest + 1, message, is_fresh: true });
        }
        log
    }

    pub fn clear(&mut self) {
        self.top_line.clear();
        self.fresh = 0;
        self.echo = None;
        self.listing = false;
    }

    /// The cells of the top line.
    pub fn cells(&self, console: &Console) -> usize {
        let marker = if self.unsaved { UNSAVED.len() + 1 } else { 0 };
        usize::from(console.layout().main.width).saturating_sub(marker).max(2 * MORE.len())
    }

    fn cells_before_more(&self, console: &Console) -> usize {
        self.cells(console) - MORE.len() - 1
    }

    fn one_at_a_time(&self, console: &Console) -> bool {
        self.listing || console.settings.options.more
    }

    /// Drops up to so many of the oldest on the top line, to make the rest fit.
    pub fn make_room(&mut self, most: usize, console: &Console) {
        self.top_line.make_room(self.cells(console), most);
    }

    /// Whether there are messages to page through before anything else can happen.
    pub fn is_paging(&self, role: Option<Role>, console: &Console) -> bool {
        if console.host.scripted || console.host.reflows {
            return false;
        }
        let singly = self.one_at_a_time(console);
        match role {
            None => !self.top_line.fits(self.cells(console), singly),
            Some(Role::Pause) => !self.top_line.fits(self.cells_before_more(console), singly),
            // A prompt goes under its messages, so that keys typed ahead reach it.
            Some(Role::Prompt) => singly && !self.top_line.is_empty(),
            Some(Role::Window) => false,
        }
    }

    /// Escape skips the rest. Under `more` only the original's keys go on; otherwise any key does.
    pub fn page(&mut self, key: Key, console: &Console) {
        let singly = self.one_at_a_time(console);
        if key.cancels() {
            self.top_line.clear();
        } else if key.dismisses() || !singly {
            self.top_line.take_line(self.cells_before_more(console), singly);
        }
    }

    /// Spares the player `--More--` where the log shows everything, and a script always.
    pub fn fit(&mut self, role: Option<Role>, console: &Console) {
        let cells = match role {
            None => self.cells(console),
            Some(Role::Pause) => self.cells_before_more(console),
            Some(Role::Prompt | Role::Window) => return,
        };
        if self.top_line.fits(cells, false) {
            return;
        }
        let is_in_log =
            console.host.reflows || self.is_all_in_log(console) && !self.one_at_a_time(console);
        if console.host.scripted || is_in_log {
            self.top_line.make_room(cells, usize::MAX);
            while !self.top_line.fits(cells, false) {
                self.top_line.take_line(cells, false);
            }
        }
    }

    fn is_all_in_log(&self, console: &Console) -> bool {
        console.layout().log.is_some_and(|log| {
            let runs = message_log(&self.history, self.fresh, self.fresh);
            log_rows(&runs, log.width.into()).len() <= log.height.into()
        })
    }

    pub fn unread(&self, ends_in_more: bool, console: &Console) -> Unread {
        if ends_in_more {
            let cells = self.cells_before_more(console);
            Unread::More(self.top_line.first_line(cells, self.one_at_a_time(console)))
        } else {
            Unread::Lines(self.top_line.lines(self.cells(console)))
        }
    }
}
