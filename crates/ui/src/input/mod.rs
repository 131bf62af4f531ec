//! What the player does.

mod controls;
mod key;
mod notation;

use yendor_engine::Pos;

pub use controls::{Control, Controls, Device, Hint, Stance};
pub use key::{Key, KeyCode};
pub use notation::{Keys, KeysError, parse_keys};

/// One thing that the player did. Cells are counted from 0 at the top left of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed, or repeated. Releases are not input.
    Key(Key),
    /// The mouse did something in a cell.
    Mouse {
        /// What it did.
        action: Mouse,
        /// The column.
        x: u16,
        /// The row.
        y: u16,
    },
    /// The same, or a finger, where the host has found what lies under it.
    Point(Mouse, Target),
    /// A field of the panel on show has been given this whole value. A prompt's text and a list's
    /// search are field 0.
    Fill {
        /// Its place in the form.
        field: usize,
        /// Its value as `config.toml` would have it, without quotes.
        text: String,
    },
    /// A button that stands for a hint was pressed.
    Press(Control),
    /// Text was pasted. It goes only where text is being typed.
    Paste(String),
    /// The screen has a new size.
    Resize {
        /// Its columns.
        width: u16,
        /// Its rows.
        height: u16,
    },
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    /// It came to rest here.
    Move,
    /// Its left button was pressed.
    Left,
    /// Its right button was pressed.
    Right,
    /// Its wheel was turned away from the player.
    WheelUp,
    /// Its wheel was turned towards the player.
    WheelDown,
}

/// What lies under a mouse or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target {
    /// A cell of the map.
    pub cell: Option<Pos>,
    /// An entry of a list, or a field of a form.
    pub entry: Option<usize>,
    /// The letter of an item that is shown beside the map.
    pub item: Option<char>,
}

impl<K: Into<Key>> From<K> for Input {
    fn from(key: K) -> Self {
        Self::Key(key.into())
    }
}
