use std::fmt;

use yendor_engine::Direction;

/// A key and its modifiers, in one form however the terminal reported it.
///
/// `Key::from(char)` reads control characters as a terminal sends them: 08 is Ctrl-H, 0A is
/// Ctrl-J, 0D is Enter and 7F is Backspace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub(crate) code: KeyCode,
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
}

/// A key without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "most are named as on the keyboard")]
pub enum KeyCode {
    /// A character, already shifted.
    Char(char),
    Enter,
    Tab,
    Backspace,
    Delete,
    Escape,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// A digit that is known to come from the keypad. Its centre is 5, whatever Num Lock says.
    Keypad(u8),
    /// A function key.
    Function(u8),
}

/// The keys that go by a name, which is also how they are shown.
pub(super) const NAMED: [(&str, KeyCode); 15] = [
    ("Esc", KeyCode::Escape),
    ("Enter", KeyCode::Enter),
    ("Tab", KeyCode::Tab),
    ("BS", KeyCode::Backspace),
    ("Del", KeyCode::Delete),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Center", KeyCode::Keypad(5)),
    ("Space", KeyCode::Char(' ')),
];

impl Key {
    /// A key pressed with or without Control and Shift.
    pub fn new(code: KeyCode, ctrl: bool, shift: bool) -> Self {
        let KeyCode::Char(c) = code else { return Self { code, ctrl, shift } };
        // A terminal sends one byte for Ctrl-Space and Ctrl-@.
        let c = if ctrl && (c.is_ascii_alphabetic() || matches!(c, '[' | ' ' | '@')) {
            char::from(c as u8 & 0x1f)
        } else {
            c
        };
        let (code, ctrl) = match c {
            '\0' => (KeyCode::Char(' '), true),
            '\r' => (KeyCode::Enter, false),
            '\t' => (KeyCode::Tab, false),
            '\x1b' => (KeyCode::Escape, false),
            '\x7f' => (KeyCode::Backspace, false),
            '\x01'..='\x1a' => (KeyCode::Char(char::from(c as u8 | 0x60)), true),
            '\x1c'..='\x1f' => (KeyCode::Char(char::from(c as u8 | 0x40)), true),
            _ => (code, ctrl),
        };
        Self { code, ctrl, shift: false }
    }

    /// The character that it types, if any.
    pub(crate) fn typed(self) -> Option<char> {
        match self.code {
            KeyCode::Char(c) if !self.ctrl && !c.is_control() => Some(c),
            KeyCode::Keypad(digit) => char::from_digit(digit.into(), 10),
            _ => None,
        }
    }

    pub(crate) fn is_ctrl(self, letter: char) -> bool {
        self.ctrl && self.code == KeyCode::Char(letter)
    }

    /// Whether it is Enter, as either of the bytes that terminals send for that.
    pub(crate) fn accepts(self) -> bool {
        self.code == KeyCode::Enter || self.is_ctrl('j')
    }

    /// Whether it is Backspace, as either of the bytes that terminals send for that.
    pub(crate) fn erases(self) -> bool {
        matches!(self.code, KeyCode::Backspace | KeyCode::Delete) || self.is_ctrl('h')
    }

    pub(crate) fn is_yes(self) -> bool {
        matches!(self.typed(), Some('y' | 'Y'))
    }

    pub(crate) fn cancels(self) -> bool {
        self.code == KeyCode::Escape
    }

    /// Whether it is one of the keys that move on from something read.
    pub(crate) fn dismisses(self) -> bool {
        self.accepts() || self.cancels() || self.typed() == Some(' ')
    }

    /// The way that it points, if it is an arrow or on the keypad.
    pub(crate) fn arrow(self) -> Option<Direction> {
        Some(match self.code {
            KeyCode::Up | KeyCode::Keypad(8) => Direction::North,
            KeyCode::Down | KeyCode::Keypad(2) => Direction::South,
            KeyCode::Left | KeyCode::Keypad(4) => Direction::West,
            KeyCode::Right | KeyCode::Keypad(6) => Direction::East,
            KeyCode::Home | KeyCode::Keypad(7) => Direction::NorthWest,
            KeyCode::PageUp | KeyCode::Keypad(9) => Direction::NorthEast,
            KeyCode::End | KeyCode::Keypad(1) => Direction::SouthWest,
            KeyCode::PageDown | KeyCode::Keypad(3) => Direction::SouthEast,
            _ => return None,
        })
    }
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::new(code, false, false)
    }
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        KeyCode::Char(c).into()
    }
}

/// As help shows it, and as `config.toml` may name it: `x`, `Enter`, `Ctrl-D`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match (NAMED.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => (*name).to_owned(),
            (_, KeyCode::Char(c)) if c.is_control() => c.escape_unicode().to_string(),
            (_, KeyCode::Char(c)) if self.ctrl => c.to_ascii_uppercase().to_string(),
            (_, KeyCode::Char(c)) => c.to_string(),
            (_, KeyCode::Keypad(digit)) => format!("Pad{digit}"),
            (_, KeyCode::Function(number)) => format!("F{number}"),
            (_, code) => format!("{code:?}"),
        };
        let ctrl = if self.ctrl { "Ctrl-" } else { "" };
        let shift = if self.shift { "Shift-" } else { "" };
        f.pad(&format!("{ctrl}{shift}{name}"))
    }
}
