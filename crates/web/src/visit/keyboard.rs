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
    /// None if it is the browser's: any function key, and Tab or a key with Control where it is no
    /// command.
    pub(super) fn read(&self, stance: Stance, is_command: impl Fn(Key) -> bool) -> Option<Key> {
        let code = self.keypad().or_else(|| self.named()).or_else(|| self.typed(stance))?;
        let key = Key::new(code, self.ctrl, self.shift);
        let is_ours = match code {
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => true,
            // With Shift too, it is one of the browser's own.
            _ if self.ctrl && self.shift => false,
            _ if self.ctrl => {
                stance == Stance::AnyKey || stance != Stance::Typing && is_command(key)
            }
            // Shift-Tab always leaves the game, so that the focus cannot be trapped in it.
            KeyCode::Tab => !self.shift && (stance != Stance::Playing || is_command(key)),
            _ => true,
        };
        is_ours.then_some(key)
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
        let is_command = stance != Stance::Typing;
        let place = self.code.strip_prefix("Key").and_then(|letter| letter.parse::<char>().ok());
        let by_place = if is_command && !typed.is_ascii() { place } else { None };
        Some(KeyCode::Char(match by_place {
            Some(letter) if self.shift => letter,
            Some(letter) => letter.to_ascii_lowercase(),
            None => typed,
        }))
    }
}
