//! What the program that hosts the interface may ask of it.

mod controls;
mod voice;

use super::App;
use super::state::{Mode, Topic};
use crate::draw::Place;
use crate::guide::guide;

impl App {
    /// Puts a marker on every screen, or takes it off, to say that the game is not being saved.
    pub fn mark_unsaved(&mut self, unsaved: bool) {
        self.unsaved = unsaved;
    }

    /// Opens the guide with which the help ends, unless the game is over.
    pub fn show_guide(&mut self) {
        if self.is_busy() {
            self.interrupt();
        }
        if !matches!(self.mode, Mode::Over(_)) {
            self.take_click();
            let cells = usize::from(self.layout().main.width).saturating_sub(2).max(2);
            let rows = guide(self.voice(), &self.keymap, cells);
            self.open_page(Topic::List { title: "Guide".into(), rows, place: Place::Cleared });
        }
    }
}
