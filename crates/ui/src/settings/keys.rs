//! Changing the keys from inside the game, and the keys that cannot be had.

use yendor_variants::interface::Action;

use super::Settings;
use crate::commands;
use crate::input::{Device, Key, KeyCode};
use crate::keymap::Rebinding;

/// What a command's entry under `[keys]` is to become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyChange {
    pub command: String,
    /// Without these it has no entry, and so its usual keys.
    pub keys: Option<Vec<Key>>,
}

impl Settings {
    pub(crate) fn change_keys(&mut self, changes: &[KeyChange]) {
        for KeyChange { command, keys } in changes.iter().cloned() {
            let place = self.rebindings.iter().position(|it| it.command == command);
            match (place, keys) {
                (Some(place), Some(keys)) => self.rebindings[place].keys = keys,
                (None, Some(keys)) => self.rebindings.push(Rebinding { command, keys }),
                (Some(place), None) => {
                    self.rebindings.remove(place);
                }
                (None, None) => {}
            }
        }
    }

    /// The changes that give a command these keys, or else its usual ones, and take them out of
    /// other entries.
    pub(crate) fn changes_to_bind(
        &self,
        action: Action,
        keys: Option<Vec<Key>>,
        wizard: bool,
    ) -> Vec<KeyChange> {
        let command = commands::name(action);
        let taken = keys.clone().unwrap_or_else(|| self.usual_keys(action, wizard));
        let keymap = self.keymap(wizard, Device::Keyboard);
        let in_this_game: Vec<_> = keymap.offered().map(commands::name).collect();
        let mut changes = Vec::new();
        for other in self.rebindings.iter().filter(|other| other.command != command) {
            // All games share the table. Another's command may keep the key, but never the menu's.
            let is_rival = action == Action::Menu || in_this_game.contains(&other.command);
            if is_rival && other.keys.iter().any(|key| taken.contains(key)) {
                let left = other.keys.iter().copied().filter(|key| !taken.contains(key));
                let command = other.command.clone();
                changes.push(KeyChange { command, keys: Some(left.collect()) });
            }
        }
        changes.push(KeyChange { command, keys });
        changes
    }

    /// The changes that give every command its usual keys.
    pub(crate) fn changes_to_reset(&self) -> Vec<KeyChange> {
        let reset = |it: &Rebinding| KeyChange { command: it.command.clone(), keys: None };
        self.rebindings.iter().map(reset).collect()
    }

    pub(crate) fn usual_keys(&self, action: Action, wizard: bool) -> Vec<Key> {
        let usual = Self { rebindings: Vec::new(), ..self.clone() };
        usual.keymap(wizard, Device::Keyboard).keys(action).collect()
    }

    /// Why no command can be given this key, if none can.
    pub(crate) fn objection_to(&self, key: Key) -> Option<String> {
        if let Some(purpose) = self.browser_use(key) {
            return Some(format!("The browser keeps {key}, to {purpose}."));
        }
        let is_garbled = key.typed() == Some(char::REPLACEMENT_CHARACTER);
        if is_garbled || Key::written(&key.to_string()) != Some(key) {
            return Some("That key has no name by which to keep it.".into());
        }
        None
    }

    /// What the browser does with a key, if the game is in one and does not get that key.
    pub(super) fn browser_use(&self, key: Key) -> Option<&'static str> {
        if !self.in_browser || !key.ctrl {
            return None;
        }
        match key.code {
            KeyCode::Char('n') => Some("open a window"),
            KeyCode::Char('t') => Some("open a tab"),
            KeyCode::Char('w') => Some("close the tab"),
            KeyCode::Char('c') => Some("copy"),
            KeyCode::Char('v') => Some("paste"),
            KeyCode::Char('+' | '=' | '-' | '_' | '0') | KeyCode::Keypad(0) => Some("zoom"),
            _ => None,
        }
    }
}
