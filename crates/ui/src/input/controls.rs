//! What the player can do just now, apart from the key, click or tap that does it.

use yendor_engine::Direction;
use yendor_variants::interface::Action;

use super::key::{Key, KeyCode};
use crate::grammar::capitalized;

/// What the player has in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// Keys, and perhaps a mouse where there are no buttons to click.
    #[default]
    Keyboard,
    /// A mouse, and buttons for the [`Controls`].
    Mouse,
    /// A finger, and those buttons.
    Touch,
}

impl Device {
    /// What is done to a button, if it has them.
    pub(crate) fn gesture(self) -> Option<&'static str> {
        match self {
            Self::Keyboard => None,
            Self::Mouse => Some("click"),
            Self::Touch => Some("tap"),
        }
    }
}

/// Something that can be done on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Take what is chosen or typed.
    Accept,
    /// Close the screen.
    Back,
    /// Move to the next thing of interest.
    Next,
    /// Read on.
    More,
    /// Give a field its next value, or edit it.
    Change,
    /// Take back the last thing typed.
    Undo,
    /// Move a cursor, or answer with a direction.
    Point(Direction),
    /// Give the answer that has this letter.
    Answer(char),
    /// Give a command.
    Command(Action),
    /// Type what this describes, such as `a letter`. No button can stand for that.
    Type(&'static str),
}

impl Control {
    /// The key that does it. A command's is in the key map.
    pub(crate) fn key(self) -> Option<Key> {
        use KeyCode::{Down, End, Home, Left, PageDown, PageUp, Right, Up};
        const CLOCKWISE: [KeyCode; 8] = [Up, PageUp, Right, PageDown, Down, End, Left, Home];
        Some(match self {
            Self::Accept => KeyCode::Enter.into(),
            Self::Back => KeyCode::Escape.into(),
            Self::Next => KeyCode::Tab.into(),
            Self::More | Self::Change => ' '.into(),
            Self::Undo => KeyCode::Backspace.into(),
            Self::Point(way) => CLOCKWISE[way as usize].into(),
            Self::Answer(letter) => letter.into(),
            Self::Command(_) | Self::Type(_) => return None,
        })
    }

    /// The same, with a word for what it does here.
    pub(crate) fn to(self, label: impl Into<String>) -> Hint {
        Hint { control: self, label: label.into() }
    }
}

/// A control and what it does here. A host words it as a key, or makes it a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to give as [`Input::Press`](super::Input::Press).
    pub control: Control,
    /// What it does, in a word or two of lower case.
    pub label: String,
}

impl Hint {
    /// The words on its button.
    pub fn button(&self) -> String {
        capitalized(&self.label)
    }
}

/// What the interface is waiting for, so that a host can offer buttons in place of keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    /// The kind of input.
    pub stance: Stance,
    /// What to put on buttons.
    pub buttons: Vec<Hint>,
}

/// A kind of input that is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// A command.
    Playing,
    /// One of the buttons, a click, or a key that stands for an answer.
    Answering,
    /// The same, where every key is an answer.
    AnyKey,
    /// The same, or text.
    Typing,
}
