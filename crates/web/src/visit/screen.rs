//! Drawing whatever is in front.

use ratatui::buffer::Buffer;
use yendor_ui::{Input, Theme};

use super::{Playback, Visit};
use crate::frame::{MapFrame, PageMetrics, ScreenFrame, Stake};

impl Visit {
    /// Takes note of the page's screen.
    pub fn look(&mut self, metrics: PageMetrics) {
        self.metrics = metrics;
        let area = metrics.area();
        self.session.app_mut().handle(Input::Resize { width: area.width, height: area.height });
    }

    pub(super) fn theme(&self) -> Theme {
        self.app().settings().theme()
    }

    /// The screen as it stands, with whatever is to be heard since the last frame.
    pub fn frame(&mut self) -> ScreenFrame {
        let viewport = self.metrics.viewport();
        let mut buffer = Buffer::empty(self.metrics.area());
        let app = self.session.app_mut();
        let mut caret = None;
        let (pixel_map, variant) = match &mut self.show {
            Some(Playback::Replay(viewer, variant)) => {
                (Some(viewer.draw_through(viewport, &mut buffer)), *variant)
            }
            Some(Playback::Demo(demo, variant)) => {
                (demo.draw_through(viewport, &mut buffer), *variant)
            }
            None => {
                let drawn = app.draw_through(viewport, &mut buffer);
                caret = drawn.as_ref().and_then(|(_, caret)| *caret);
                (drawn.map(|(pixel_map, _)| pixel_map), app.variant())
            }
        };
        let theme = self.theme();
        let tiles = self.metrics.tiles.then_some(variant);
        let mut frame = ScreenFrame::new(self.metrics, &buffer, theme, caret, &self.controls());
        frame.map = pixel_map.map(|pixel_map| MapFrame::new(&pixel_map, theme, tiles));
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
