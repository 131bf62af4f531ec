//! Drawing whatever is in front.

use ratatui::buffer::Buffer;
use yendor_ui::{Input, Theme};

use super::{Show, Visit};
use crate::frame::{Frame, Map, Stake, Viewport};

impl Visit {
    /// Takes note of the page's screen.
    pub fn look(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        let area = viewport.area();
        self.session.app_mut().handle(Input::Resize { width: area.width, height: area.height });
    }

    pub(super) fn theme(&self) -> Theme {
        self.app().settings().theme()
    }

    /// The screen as it stands, with whatever is to be heard since the last frame.
    pub fn frame(&mut self) -> Frame {
        let lens = self.viewport.lens();
        let mut buffer = Buffer::empty(self.viewport.area());
        let app = self.session.app_mut();
        let mut caret = None;
        let (vista, variant) = match &mut self.show {
            Some(Show::Replay(viewer, variant)) => {
                (Some(viewer.draw_through(lens, &mut buffer)), *variant)
            }
            Some(Show::Demo(demo, variant)) => (demo.draw_through(lens, &mut buffer), *variant),
            None => {
                let drawn = app.draw_through(lens, &mut buffer);
                caret = drawn.as_ref().and_then(|(_, caret)| *caret);
                (drawn.map(|(vista, _)| vista), app.variant())
            }
        };
        let theme = self.theme();
        let tiles = self.viewport.tiles.then_some(variant);
        let mut frame = Frame::new(self.viewport, &buffer, theme, caret, &self.controls());
        frame.map = vista.map(|vista| Map::new(&vista, theme, tiles));
        frame.speech = self.speech.take();
        frame.cue = self.cue.take();
        frame.stake = self.stake();
        frame
    }

    fn stake(&self) -> Stake {
        let view = self.app().game().view();
        if self.session.is_untouched() {
            Stake::Untouched
        } else if view.max_depth() > 1 && !view.is_over() {
            Stake::Deep
        } else {
            Stake::Played
        }
    }
}
