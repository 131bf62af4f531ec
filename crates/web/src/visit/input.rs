//! Keys, clicks, buttons and the passing of time.

use std::time::Duration;

use yendor_ui::{Controls, Input, KeyCode, Mouse};
use yendor_variants::interface::Action;

use super::{Playback, Press, Visit};

impl Visit {
    /// Acts on a key, unless it is the browser's, and tells whether it did.
    pub fn press(&mut self, press: &Press) -> bool {
        let takes_tab = self.app().takes_key(KeyCode::Tab.into());
        let key = press.read(self.controls().stance, takes_tab);
        key.map(|key| self.handle(key.into())).is_some()
    }

    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        match &mut self.show {
            Some(Playback::Replay(viewer, _)) => viewer.handle(input),
            Some(Playback::Demo(demo, _)) => demo.handle(input),
            None => self.session.app_mut().handle(input),
        }
        self.settle_input();
    }

    /// Acts on a mouse or a finger at a pixel. The `mouse` option does not bind a finger.
    pub fn point(&mut self, action: Mouse, pixel: (i32, i32), finger: bool) {
        if !finger && !self.app().settings().mouse() {
            return;
        }
        if self.show.is_some() {
            return self.handle(Input::Mouse { action, x: 0, y: 0 });
        }
        self.session.app_mut().point_through(self.metrics.viewport(), action, pixel);
        self.settle_input();
    }

    /// Gives the reply that has this word, if it is still on offer.
    pub fn reply(&mut self, word: &str) {
        let offered = self.controls().replies.into_iter().find(|(known, _)| *known == word);
        if let Some((_, key)) = offered {
            self.handle(key.into());
        }
    }

    /// Does what one of the page's buttons is named for, leaving any replay or demo.
    pub fn command(&mut self, name: &str) {
        self.show = None;
        let app = self.session.app_mut();
        match name {
            "explore" => app.command(Action::Explore),
            "rest" => app.rest(),
            "stairs" => app.take_stairs(),
            "pack" => app.command(Action::Inventory),
            "menu" => app.command(Action::Menu),
            "games" => app.command(Action::Games),
            "scores" => app.command(Action::Scores),
            "options" => app.command(Action::Options),
            "help" => app.command(Action::Help),
            "guide" => app.show_guide(),
            _ => {}
        }
        self.settle_input();
    }

    fn settle_input(&mut self) {
        if self.has_stepped() {
            self.speech.start_afresh();
        }
        self.settle();
    }

    pub(super) fn controls(&self) -> Controls {
        match &self.show {
            Some(Playback::Replay(viewer, _)) => viewer.controls(),
            Some(Playback::Demo(demo, _)) => demo.controls(),
            None => self.app().controls(),
        }
    }

    /// How long to wait for input before calling [`tick`](Self::tick).
    pub fn wake_in(&self) -> Option<Duration> {
        match &self.show {
            Some(Playback::Replay(viewer, _)) => viewer.wake_in(),
            Some(Playback::Demo(demo, _)) => demo.wake_in(),
            None => self.app().wake_in(),
        }
    }

    /// Advances animation and automatic play.
    pub fn tick(&mut self) {
        match &mut self.show {
            Some(Playback::Replay(viewer, _)) => viewer.tick(),
            Some(Playback::Demo(demo, _)) => demo.tick(),
            None => self.session.app_mut().tick(),
        }
        self.settle();
    }
}
