//! Keys, clicks, buttons and the passing of time.

use std::time::Duration;

use yendor_ui::{Control, Controls, Device, Input, KeyCode, Mouse};

use super::{Playback, Press, Visit};

impl Visit {
    /// Acts on a key, unless it is the browser's, and tells whether it did.
    pub fn press(&mut self, press: &Press) -> bool {
        let takes_tab = self.app().takes_key(KeyCode::Tab.into());
        let Some(key) = press.read(self.controls().stance, takes_tab) else { return false };
        self.use_device(Device::Keyboard);
        self.handle(key.into());
        true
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
        if matches!(action, Mouse::Left | Mouse::Right) {
            self.use_device(if finger { Device::Touch } else { Device::Mouse });
        }
        if self.show.is_some() {
            return self.handle(Input::Mouse { action, x: 0, y: 0 });
        }
        self.session.app_mut().point_through(self.metrics.viewport(), action, pixel);
        self.settle_input();
    }

    /// Presses the button that has these words, if it is still on offer.
    pub fn reply(&mut self, words: &str) {
        if let Some(hint) = self.controls().buttons.into_iter().find(|hint| hint.button() == words)
        {
            self.press_button(hint.control);
        }
    }

    /// Gives the command with this name in `config.toml`, leaving any replay or demo.
    pub fn command(&mut self, name: &str) {
        self.show = None;
        if let Some(control) = self.app().command_named(name) {
            self.press_button(control);
        }
    }

    fn press_button(&mut self, control: Control) {
        self.use_device(if self.metrics.touch { Device::Touch } else { Device::Mouse });
        self.handle(Input::Press(control));
    }

    /// Hints are worded for whatever the player used last.
    pub(super) fn use_device(&mut self, device: Device) {
        self.device = device;
        self.session.app_mut().use_device(device);
        if let Some(Playback::Demo(demo, _)) = &mut self.show {
            demo.use_device(device);
        }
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
