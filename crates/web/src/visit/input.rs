//! Keys, clicks, buttons and the passing of time.

use std::time::Duration;

use serde::Deserialize;
use yendor_engine::Pos;
use yendor_ui::{Control, Device, Hint, Input, Key, Mouse, Stance, Target};

use super::{Press, Show, Visit};

/// Something that the player did to the page.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageInput {
    /// He pressed a key.
    Key(Press),
    /// An input method gave these characters, each of which is taken as a key.
    Write(String),
    /// He pasted this.
    Paste(String),
    /// He moved the mouse on to something.
    Hover(Place),
    /// He clicked or tapped it.
    Click(Place),
    /// He asked for its menu.
    Menu(Place),
    /// He pressed the button with these words.
    Button(String),
    /// He pressed the main button, while it had these.
    Main(String),
    /// He gave the field with this number a value.
    Fill(usize, String),
    /// He chose the command with this name in `config.toml` from the page's own menu.
    Command(String),
    /// He used the browser's way back.
    Back(()),
}

/// What the pointer is on. It may be on nothing.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Place {
    /// The column and row of a cell of the map.
    pub cell: Option<(i32, i32)>,
    /// An entry of a list.
    pub entry: Option<usize>,
    /// The letter of an item beside the map.
    pub item: Option<char>,
}

impl Place {
    fn pointed(self, action: Mouse) -> Input {
        let cell = self.cell.map(|(x, y)| Pos::new(x, y)).filter(|at| at.is_on_map());
        Input::Point(action, Target { cell, entry: self.entry, item: self.item })
    }
}

impl Visit {
    /// Acts on what the player did to a [`screen`](Self::screen), and tells whether that was for the
    /// game. What was aimed at a screen that has since gone must not land on the next, but keys may
    /// be typed ahead.
    pub fn take(&mut self, input: PageInput, screen: &str, device: Device) -> bool {
        use PageInput::*;
        let is_typed = matches!(input, Key(_) | Write(_) | Paste(_));
        let is_for_game = !self.is_welcoming() || matches!(input, Command(_));
        if !is_for_game || !is_typed && screen != self.screen() {
            return false;
        }
        let is_hover = matches!(input, Hover(_));
        let inputs: Vec<Input> = match input {
            Key(press) => self.key_of(&press).map(Input::Key).into_iter().collect(),
            Write(text) => text.chars().map(Input::from).collect(),
            Paste(text) => vec![Input::Paste(text)],
            Hover(place) => vec![place.pointed(Mouse::Move)],
            Click(place) => vec![place.pointed(Mouse::Left)],
            Menu(place) => vec![place.pointed(Mouse::Right)],
            Button(words) => pressing(self.buttons(), &words),
            Main(words) => self.pressing_main(&words),
            Fill(field, text) => vec![Input::Fill { field, text }],
            Command(name) => self.commanding(&name),
            Back(()) => vec![Input::Press(Control::Back)],
        };
        if inputs.is_empty() {
            return false;
        }
        if !is_hover {
            self.use_device(device);
        }
        for input in inputs {
            self.handle(input);
        }
        true
    }

    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        match &mut self.show {
            Some(Show::Replay(watched)) => watched.viewer.handle(input),
            Some(Show::Demo(demo, _)) => demo.handle(input),
            None => self.session.app_mut().handle(input),
        }
        self.settle();
    }

    fn key_of(&self, press: &Press) -> Option<Key> {
        let stance =
            if self.show.is_some() { Stance::Answering } else { self.app().controls().stance };
        press.read(stance, |key| self.show.is_none() && self.app().takes_key(key))
    }

    fn buttons(&self) -> Vec<Hint> {
        let shown = self.presentation();
        match (shown.panel, shown.banner) {
            (Some(panel), _) => panel.controls().buttons,
            (None, Some(banner)) => banner.buttons,
            (None, None) => shown.bar,
        }
    }

    /// During a walk the button keeps the words that it had, and does as the bar's would.
    fn pressing_main(&self, words: &str) -> Vec<Input> {
        if !self.app().is_busy() {
            return pressing(self.presentation().main_action, words);
        }
        let on_bar = pressing(self.presentation().bar, words);
        if on_bar.is_empty() { vec![Input::Press(Control::Back)] } else { on_bar }
    }

    /// It leaves any replay or demo, and stops a walk or the bot.
    fn commanding(&mut self, name: &str) -> Vec<Input> {
        self.show = None;
        let stop = self.app().is_busy().then_some(Control::Back);
        stop.into_iter().chain(self.app().command_named(name)).map(Input::Press).collect()
    }

    /// Whether the command with this name can be given just now.
    pub fn takes_command(&self, name: &str) -> bool {
        self.app().command_named(name).is_some_and(|control| self.app().takes(control))
    }

    /// Hints are worded for whatever the player used last.
    pub(super) fn use_device(&mut self, device: Device) {
        self.device = device;
        self.session.app_mut().use_device(device);
    }

    /// How long to wait for input before calling [`tick`](Self::tick).
    pub fn wake_in(&self) -> Option<Duration> {
        match &self.show {
            Some(Show::Replay(watched)) => watched.viewer.wake_in(),
            Some(Show::Demo(demo, _)) => demo.wake_in(),
            None => self.app().wake_in(),
        }
    }

    /// Advances animation and automatic play.
    pub fn tick(&mut self) {
        match &mut self.show {
            Some(Show::Replay(watched)) => watched.viewer.tick(),
            Some(Show::Demo(demo, _)) => demo.tick(),
            None => self.session.app_mut().tick(),
        }
        self.settle();
    }
}

/// Nothing, if no button on offer has those words any more.
fn pressing(offered: impl IntoIterator<Item = Hint>, words: &str) -> Vec<Input> {
    let found = offered.into_iter().find(|hint| hint.button() == words);
    found.map(|hint| Input::Press(hint.control)).into_iter().collect()
}
