//! What the player does.

mod controls;
mod key;
mod notation;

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

impl<K: Into<Key>> From<K> for Input {
    fn from(key: K) -> Self {
        Self::Key(key.into())
    }
}
