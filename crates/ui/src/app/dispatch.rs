//! Sends each input to whatever is waiting for it.

use std::mem;

use ratatui::layout::{Position, Rect};
use yendor_variants::interface::Action;

use super::App;
use super::state::{EndingStage, Mode, Prompt, Request};
use crate::input::{Input, Key};
use crate::settings::Setting;
use crate::style::Ink;
use crate::words::Message;

/// Where a variant sets no limit, a count stops growing here, so that it ends in moments.
const LARGEST_COUNT: u32 = 99_999;

impl App {
    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Resize { width, height } => self.resize(Rect::new(0, 0, width, height)),
            // Nobody should play blind, but the game can still be left.
            Input::Key(key) if self.layout().is_too_small() => {
                if key.is_ctrl('c') || self.keymap.action(key) == Some(Action::Save) {
                    self.save_and_exit();
                }
            }
            _ if self.layout().is_too_small() => {}
            Input::Key(key) => self.key(key),
            Input::Mouse { action, x, y } => self.mouse(action, Position::new(x, y)),
            Input::Paste(text) => self.paste(&text),
        }
    }

    pub(super) fn resize(&mut self, screen: Rect) {
        self.screen = screen;
        self.hover = None;
        self.fit_messages();
    }

    pub(super) fn key(&mut self, key: Key) {
        self.frames.clear();
        self.hover = None;
        self.clicked = None;
        self.acting_key = None;
        if self.barred_key == Some(key) {
            return self.hold_back();
        }
        self.barred_key = None;
        if self.is_busy() {
            self.interrupt();
        } else if key.is_ctrl('c') && !matches!(self.mode, Mode::Play | Mode::Over(_)) {
            self.break_out();
        } else if self.more_is_waiting() && !key.is_ctrl('c') {
            self.more_key(key);
        } else {
            // The last words stay up until they are dismissed.
            if !matches!(self.mode, Mode::Over(EndingStage::LastWords)) {
                self.clear_top_line();
            }
            self.mode_key(key);
        }
        self.settle();
    }

    /// Each handler puts its mode back if it is not finished.
    fn mode_key(&mut self, key: Key) {
        match mem::take(&mut self.mode) {
            Mode::Play => self.play_key(key),
            Mode::Prompt(prompt) => self.prompt_key(prompt, key),
            Mode::Text(prompt) => self.text_key(prompt, key),
            Mode::Menu(menu) => self.menu_key(menu, key),
            Mode::Page(page) => self.page_key(page, key),
            Mode::Cursor(cursor) => self.cursor_key(cursor, key),
            Mode::Options(screen) => self.options_key(screen, key),
            Mode::Allocation(sheet) => self.allocation_key(sheet, key),
            Mode::Over(stage) => self.ending_key(stage, key),
            // A script has its --More-- dismissed for it, so its key is meant for what comes next.
            Mode::Glimpse(_) if self.context.scripted && !key.dismisses() => {
                self.settle();
                self.mode_key(key);
            }
            Mode::Glimpse(_) => {}
        }
    }

    pub(super) fn play_key(&mut self, key: Key) {
        let action = self.keymap.action(key);
        // Under `number_pad` the digits move, so a count must open with 0.
        let counts =
            action.is_none() || (self.count.is_some() && self.settings.on(Setting::NumberPad));
        if counts && let Some(digit) = key.typed().and_then(|c| c.to_digit(10)) {
            let limit = self.interface().count_limit.unwrap_or(LARGEST_COUNT);
            self.count = Some((self.count.unwrap_or(0) * 10 + digit).min(limit));
            return;
        }
        match (self.count.take(), action) {
            (Some(count), _) if key.erases() && action.is_none() => {
                self.count = Some(count / 10).filter(|&n| n > 0)
            }
            _ if key.cancels() => {}
            (count, Some(action)) if self.takes_key(key) => {
                self.acting_key = Some(key);
                self.begin(action, count.unwrap_or(1));
            }
            _ => self.say(format!(
                "The key {key} is not a command; {} lists them.",
                self.keymap.mention(Action::Help)
            )),
        }
    }

    fn hold_back(&mut self) {
        if !self.more_is_waiting() {
            self.top_line.clear();
            self.top_line
                .push(Message::new("Low health! Let go of the key and think.", Ink::Alarm));
        }
    }

    /// Ctrl-C drops whatever is open and offers to quit. At that offer, it saves and leaves.
    fn break_out(&mut self) {
        self.clear_top_line();
        self.repeat = None;
        match mem::take(&mut self.mode) {
            Mode::Prompt(Prompt::Quit) => self.save_and_exit(),
            Mode::Text(prompt) if prompt.is_about_quitting() => self.save_and_exit(),
            _ => self.begin(Action::Quit, 1),
        }
    }

    pub(super) fn save_and_exit(&mut self) {
        if self.game.view().ending().is_some() {
            self.requests.push(Request::Exit);
        } else if self.context.can_save {
            self.requests.push(Request::SaveAndExit);
        } else {
            self.say("Games cannot be saved here.");
        }
    }

    fn paste(&mut self, text: &str) {
        let paging = self.more_is_waiting();
        match &mut self.mode {
            Mode::Text(prompt) => prompt.field.paste(text),
            Mode::Options(_) => self.paste_option(text),
            Mode::Play if !paging => {
                self.clear_top_line();
                self.say("Pasted text is not played as commands.");
            }
            _ => {}
        }
    }
}
