//! The live key map: a variant's keys, with the player's changes.

use yendor_engine::{Direction, Verb};
use yendor_variants::interface::{Action, Interface};

use crate::commands;
use crate::grammar::third_person;
use crate::input::{Device, Key, KeyCode};
use crate::style::{Ink, Row};

/// The keys that a player has given to a command, in place of its usual ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rebinding {
    pub command: String,
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug)]
pub struct Keymap {
    bound: Vec<(Key, Action)>,
    /// The commands that this game has, whether or not they have a key.
    offered: Vec<Action>,
    number_pad: bool,
    /// What the player has in hand, which decides how a command is mentioned.
    pub device: Device,
}

impl Keymap {
    pub fn new(
        interface: &Interface,
        rebindings: &[Rebinding],
        number_pad: bool,
        device: Device,
    ) -> Self {
        let keys = match interface.pad_keys {
            Some(keys) if number_pad => keys,
            _ => interface.keys,
        };
        let mut bound: Vec<(Key, Action)> =
            keys.all().into_iter().map(|(key, action)| (key.into(), action)).collect();
        let has_key = |action| bound.iter().any(|&(_, has)| has == action);
        let offered: Vec<_> = commands::all()
            .filter(|&action| commands::spec(action).in_every_game || has_key(action))
            .collect();
        for Rebinding { command, keys } in rebindings {
            if let Some(&action) =
                offered.iter().find(|&&action| commands::name(action) == *command)
            {
                bound.retain(|(key, old)| *old != action && !keys.contains(key));
                bound.extend(keys.iter().map(|&key| (key, action)));
            }
        }
        Self { bound, offered, number_pad, device }
    }

    /// Where a cheat and another command have one key, leaves it to the one that suits the mode.
    pub fn for_mode(mut self, wizard: bool) -> Self {
        let all = self.bound.clone();
        let shared = |key: Key| all.iter().filter(|(other, _)| *other == key).count() > 1;
        self.bound
            .retain(|&(key, action)| !shared(key) || matches!(action, Action::Cheat(_)) == wizard);
        self
    }

    /// Unbinds the keys that the host keeps for itself. Their commands stay in the menu.
    pub fn without(mut self, is_kept: impl Fn(Key) -> bool) -> Self {
        self.bound.retain(|&(key, _)| !is_kept(key));
        self
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        if let Some(&(_, action)) = self.bound.iter().find(|(bound, _)| *bound == key) {
            return Some(action);
        }
        let key = match key.code {
            KeyCode::Char(digit @ '1'..='9') if self.number_pad && !key.ctrl => {
                KeyCode::Keypad(digit as u8 - b'0').into()
            }
            _ => key,
        };
        match key.arrow() {
            Some(direction) if key.ctrl || key.shift => Some(Action::RunCarefully(direction)),
            Some(direction) => Some(Action::Step(direction)),
            None if key.code == KeyCode::Keypad(5) => {
                let five = self.bound.iter().find(|(bound, _)| *bound == '5'.into());
                Some(five.map_or(Action::Do(Verb::Rest), |&(_, action)| action))
            }
            None if key.code == KeyCode::Function(1) => Some(Action::Help),
            None => None,
        }
    }

    /// The direction that a key gives at a prompt.
    pub fn direction(&self, key: Key) -> Option<Direction> {
        match self.action(key)? {
            Action::Step(direction) | Action::Run(direction) => Some(direction),
            _ => key.arrow(),
        }
    }

    pub fn key(&self, action: Action) -> Option<Key> {
        self.keys(action).next()
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.bound.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// Whether the player has keys in hand, and so may be told of them.
    pub fn has_keys(&self) -> bool {
        self.device == Device::Keyboard
    }

    /// What gives a command: its key or its button, or else its words in the menu.
    pub fn mention(&self, action: Action) -> String {
        let way = if self.has_keys() {
            self.key(action).map(|key| key.to_string())
        } else {
            button_for(action).map(|label| format!("the {label} button"))
        };
        way.unwrap_or_else(|| in_menu(action))
    }

    /// A clause on how to do a deed such as `go on`: `x goes on`, or `tap Explore to go on`.
    pub fn advice(&self, action: Action, deed: &str) -> String {
        let (verb, rest) = deed.split_at(deed.find(' ').unwrap_or(deed.len()));
        let Some(gesture) = self.device.gesture() else {
            return format!("{} {}{rest}", self.mention(action), third_person(verb));
        };
        let spec = commands::spec(action);
        let (order, name) = match button_for(action) {
            Some(label) => (format!("{gesture} {label}"), label),
            None => (format!("choose {}", in_menu(action)), spec.help),
        };
        let name = name.to_lowercase();
        let says_it_already = name == deed || name.starts_with(verb) && matches!(rest, "" | " it");
        if says_it_already { order } else { format!("{order} to {deed}") }
    }

    /// The same at the start of a sentence. A key keeps its case.
    pub fn advice_first(&self, action: Action, deed: &str) -> String {
        let mut advice = self.advice(action, deed);
        if !self.has_keys() {
            advice[..1].make_ascii_uppercase();
        }
        advice
    }

    /// The start of a sentence that tells the player to give a command: `Use x`, or `Tap Explore`.
    pub fn instruction(&self, action: Action) -> Row {
        let (verb, what) = match (self.device, button_for(action)) {
            (Device::Keyboard, _) => ("Use", self.mention(action)),
            (Device::Touch, Some(label)) => ("Tap", label.into()),
            (Device::Mouse, Some(label)) => ("Click", label.into()),
            (_, None) => ("Choose", in_menu(action)),
        };
        Row::new(format!("{verb} "), Ink::Text).and(what, Ink::Key)
    }

    /// Some words with a command's key after them, if the player has keys and it has one.
    pub fn tag(&self, words: &str, action: Action) -> String {
        match self.key(action) {
            Some(key) if self.has_keys() => format!("{words} ({key})"),
            _ => words.into(),
        }
    }

    pub fn offered(&self) -> impl Iterator<Item = Action> {
        self.offered.iter().copied()
    }

    pub fn offers(&self, action: Action) -> bool {
        self.offered.contains(&action)
    }
}

/// What is done to an item begins at the pack.
fn button_for(action: Action) -> Option<&'static str> {
    let spec = commands::spec(action);
    if spec.item_rank.is_some() { commands::spec(Action::Inventory).button } else { spec.button }
}

fn in_menu(action: Action) -> String {
    format!("\"{}\" in the menu", commands::help(action))
}
