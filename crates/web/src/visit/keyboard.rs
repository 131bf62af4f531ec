//! Which keys are the game's, in any layout.

use yendor_ui::{Key, KeyCode, Stance};

/// A key as the browser reports it.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct Press {
    /// What it means in the player's layout.
    pub key: String,
    /// Where it is on the keyboard.
    pub code: String,
    /// Whether Control is held, other than as part of AltGr.
    pub ctrl: bool,
    /// Whether Shift is held.
    pub shift: bool,
}

impl Press {
    /// None if it is the browser's: any function key, Control with all but an arrow, and Tab where
    /// the game has no use for it.
    pub(super) fn read(&self, stance: Stance, tab_is_command: bool) -> Option<Key> {
        let code = self.keypad().or_else(|| self.named()).or_else(|| self.typed(stance))?;
        let is_ours = match code {
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => true,
            _ if self.ctrl => false,
            // Shift-Tab always leaves the game, so that the focus cannot be trapped in it.
            KeyCode::Tab => !self.shift && (stance != Stance::Playing || tab_is_command),
            _ => true,
        };
        is_ours.then(|| Key::new(code, self.ctrl, self.shift))
    }

    fn keypad(&self) -> Option<KeyCode> {
        let digit = self.code.strip_prefix("Numpad")?.parse().ok()?;
        (digit == 5 || self.key.len() == 1).then_some(KeyCode::Keypad(digit))
    }

    fn named(&self) -> Option<KeyCode> {
        Some(match self.key.as_str() {
            "Enter" => KeyCode::Enter,
            "Tab" => KeyCode::Tab,
            "Backspace" => KeyCode::Backspace,
            "Delete" => KeyCode::Delete,
            "Escape" => KeyCode::Escape,
            "ArrowUp" => KeyCode::Up,
            "ArrowDown" => KeyCode::Down,
            "ArrowLeft" => KeyCode::Left,
            "ArrowRight" => KeyCode::Right,
            "Home" => KeyCode::Home,
            "End" => KeyCode::End,
            "PageUp" => KeyCode::PageUp,
            "PageDown" => KeyCode::PageDown,
            _ => return None,
        })
    }

    /// Commands are Latin letters, so one of another script counts as the letter in its place.
    fn typed(&self, stance: Stance) -> Option<KeyCode> {
        let typed: char = self.key.parse().ok()?;
        let is_command = matches!(stance, Stance::Playing | Stance::Answering);
        let place = self.code.strip_prefix("Key").and_then(|letter| letter.parse::<char>().ok());
        let by_place = if is_command && !typed.is_ascii() { place } else { None };
        Some(KeyCode::Char(match by_place {
            Some(letter) if self.shift => letter,
            Some(letter) => letter.to_ascii_lowercase(),
            None => typed,
        }))
    }
}
