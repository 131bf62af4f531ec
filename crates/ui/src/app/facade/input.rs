//! Input, and the passing of time.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use yendor_variants::interface::Action;

use super::{App, Press};
use crate::app::latch::RELEASE;
use crate::commands;
use crate::input::{Control, Device, Input, Stance};
use crate::request::Request;
use crate::screens::{Intent, Pointer};

const WALKING_PACE: Duration = Duration::from_millis(12);
const BOT_PACE: Duration = Duration::from_millis(60);

impl App {
    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        let press = match input {
            Input::Key(key) => Press::Key(key),
            Input::Press(_) => Press::Button,
            _ => return self.take(input),
        };
        if self.latch.holds_back(Some(press)) {
            return;
        }
        self.take(input);
        // A held key is typed ahead without end, so it is not enough to drop what is waiting.
        let requests = &self.controller.runner.console.requests;
        if requests.contains(&Request::DiscardTypeAhead)
            && (self.game().view().is_over() || self.controls().stance == Stance::AnyKey)
        {
            self.latch.catch(Some(press), RELEASE);
        }
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Resize { width, height } => self.resize(Rect::new(0, 0, width, height)),
            _ if self.viewer.is_some() => self.watch(input),
            // Nobody should play blind, but the game can still be left.
            Input::Key(key) if self.is_too_small() => {
                let cx = self.controller.runner.context();
                if key.is_ctrl('c') || cx.command_of(key) == Some(Action::Save) {
                    self.controller.apply(Intent::save_and_exit(&cx).into());
                }
            }
            _ if self.is_too_small() => {}
            Input::Key(key) => self.controller.key(key),
            Input::Press(Control::Command(action)) => self.controller.press_command(action),
            Input::Press(control) => self.controller.press(control),
            Input::Mouse { action, x, y } if self.settings().mouse() => {
                let target = self.game_screen().target(Position::new(x, y));
                self.controller.point(Pointer::new(action, target));
            }
            Input::Mouse { .. } => {}
            Input::Point(action, target) => self.controller.point(Pointer::new(action, target)),
            Input::Fill { field, text } => self.controller.fill(field, &text),
            Input::Paste(text) => self.controller.paste(&text),
        }
    }

    /// Says what the player now has in hand, so that hints name its keys, clicks or taps.
    pub fn use_device(&mut self, device: Device) {
        self.controller.runner.console.use_device(device);
    }

    /// The control that gives the command with this name in `config.toml`, if the game has one.
    pub fn command_named(&self, name: &str) -> Option<Control> {
        let mut offered = self.controller.runner.console.keymap.offered();
        offered.find(|&action| commands::name(action) == name).map(Control::Command)
    }

    /// Whether a press of this would do anything just now.
    pub fn takes(&self, control: Control) -> bool {
        let Control::Command(action) = control else { return true };
        self.viewer.is_none() && self.controller.takes_command(action)
    }

    /// Whether a walk, a count or the bot is playing on without input.
    pub fn is_busy(&self) -> bool {
        self.controller.is_busy()
    }

    /// How long to wait for input before calling [`tick`](Self::tick). Ask again after each call.
    pub fn wake_in(&self) -> Option<Duration> {
        if let Some(viewer) = &self.viewer {
            return viewer.wake_in();
        }
        let runner = &self.controller.runner;
        let pace = if runner.autoplay.bot_plays {
            BOT_PACE
        } else if self.controller.walks_visibly() {
            WALKING_PACE
        } else {
            Duration::ZERO
        };
        let frame = runner.animation.frame().map(|frame| frame.lasts);
        let release = runner.held_key.released_in().or(self.latch.released_in());
        frame.or(self.controller.is_busy().then_some(pace)).or(release)
    }

    /// Advances animation and automatic play.
    pub fn tick(&mut self) {
        if let Some(viewer) = &mut self.viewer {
            return viewer.tick();
        }
        if self.controller.runner.animation.frame().is_none() {
            self.latch.release();
        }
        if !self.controller.runner.animation.advance() {
            self.controller.runner.held_key.release();
            self.controller.settle();
        }
    }

    fn watch(&mut self, input: Input) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.handle(input);
        if let Some(viewer) = self.viewer.take_if(|viewer| viewer.is_closed()) {
            let requests = &mut self.controller.runner.console.requests;
            requests.extend(viewer.chosen_frame().map(Request::Practice));
            // What closed it must not go on to close the screen beneath.
            self.controller.runner.discard_type_ahead();
        }
    }

    fn is_too_small(&self) -> bool {
        self.controller.runner.console.layout().is_too_small()
    }

    pub(super) fn resize(&mut self, screen: Rect) {
        self.controller.runner.console.resize(screen);
        self.controller.map.hover = None;
        self.controller.fit_messages();
    }
}
