//! Telling the player things, and `--More--`.

use super::App;
use super::state::{EndingStage, Mode};
use crate::draw::{MORE, UNSAVED};
use crate::input::Key;
use crate::pages::history_rows;
use crate::settings::Setting;
use crate::style::Ink;
use crate::words::Message;

impl App {
    /// Tells the player something.
    pub fn notify(&mut self, text: &str) {
        self.say(text);
        self.fit_messages();
    }

    /// Tells the player that something has gone wrong.
    pub fn warn(&mut self, text: &str) {
        self.post(Message::new(text, Ink::Warning));
        self.fit_messages();
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.post(Message::new(text, Ink::Text));
    }

    pub(super) fn post(&mut self, message: Message) {
        let new = self.history.push(message.clone(), self.game.view().turn());
        self.fresh = (self.fresh + usize::from(new)).max(1);
        self.top_line.push(message);
    }

    pub(super) fn clear_top_line(&mut self) {
        self.top_line.clear();
        self.fresh = 0;
        self.listing = false;
    }

    pub(super) fn one_at_a_time(&self) -> bool {
        self.listing || self.settings.on(Setting::More)
    }

    pub(super) fn line_cells(&self) -> usize {
        let marker = if self.unsaved { UNSAVED.len() + 1 } else { 0 };
        usize::from(self.layout().main.width).saturating_sub(marker).max(2 * MORE.len())
    }

    /// The room for messages on a line that ends in `--More--`.
    pub(super) fn cells_before_more(&self) -> usize {
        self.line_cells() - MORE.len() - 1
    }

    /// Whether there are messages to page through before anything else can happen.
    pub(super) fn more_is_waiting(&self) -> bool {
        if self.context.scripted || self.is_busy() {
            return false;
        }
        match self.mode {
            Mode::Play => !self.top_line.fits(self.line_cells(), self.one_at_a_time()),
            Mode::Glimpse(_) | Mode::Over(EndingStage::LastWords) => {
                !self.top_line.fits(self.cells_before_more(), self.one_at_a_time())
            }
            // A prompt goes under its messages, so that keys typed ahead reach it.
            Mode::Prompt(_) | Mode::Text(_) => self.one_at_a_time() && !self.top_line.is_empty(),
            _ => false,
        }
    }

    /// Escape skips the rest. Under `more` only the original's keys go on; otherwise any key does.
    pub(super) fn more_key(&mut self, key: Key) {
        if key.cancels() {
            self.top_line.clear();
        } else if key.dismisses() || !self.one_at_a_time() {
            self.top_line.take_line(self.cells_before_more(), self.one_at_a_time());
        }
    }

    /// Spares the player `--More--` where the log pane shows everything, and a script always.
    pub(super) fn fit_messages(&mut self) {
        let closing = matches!(self.mode, Mode::Glimpse(_) | Mode::Over(EndingStage::LastWords));
        let cells = if closing { self.cells_before_more() } else { self.line_cells() };
        if self.top_line.fits(cells, false) || !(closing || matches!(self.mode, Mode::Play)) {
            return;
        }
        let logged = self.layout().log.is_some_and(|log| {
            history_rows(&self.history, self.fresh, self.fresh, log.width.into()).len()
                <= log.height.into()
        });
        if self.context.scripted || (logged && !self.one_at_a_time()) {
            self.top_line.make_room(cells, usize::MAX);
            while !self.top_line.fits(cells, false) {
                self.top_line.take_line(cells, false);
            }
        }
    }
}
