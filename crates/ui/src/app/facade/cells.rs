//! What there is to show, in cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::App;
use crate::app::controller::Controller;
use crate::draw::{GameScreen, Picture};
use crate::screens::Role;

impl App {
    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.fit_to(buffer);
        match &self.viewer {
            Some(viewer) => viewer.draw(buffer),
            None => self.game_screen().draw(buffer),
        }
    }

    /// The map, the status and the messages of the last step.
    pub fn picture(&self) -> Picture {
        Picture::of(self.game(), self.settings(), self.controller.runner.step_messages.clone())
    }

    fn fit_to(&mut self, buffer: &Buffer) {
        if buffer.area != self.controller.runner.console.layout().screen {
            self.resize(buffer.area);
        }
    }

    pub(super) fn game_screen(&self) -> GameScreen<'_> {
        let Controller { runner, map, .. } = &self.controller;
        let pauses = self.controller.role() == Some(Role::Pause) && !runner.console.host.scripted;
        let bare = runner.game_screen(self.controller.is_paging() || pauses);
        GameScreen {
            panel: self.panel(),
            tip: self.tip(),
            count: map.count,
            hover: map.hover,
            ..bare
        }
        .focused()
    }
}
