//! Reading `config.toml`, and changing an option or some keys in it.

use std::io;

use yendor_ui::SettingChange;

use crate::store::{Store, paths};

/// The number of the first line of some [decoded](Store::decode) text that was not text.
pub fn first_garbled_line(text: &str) -> Option<usize> {
    // UTF-16 without a byte-order mark passes for UTF-8 that is full of NULs.
    let is_garbled = |line: &str| line.contains([char::REPLACEMENT_CHARACTER, '\0']);
    text.lines().position(is_garbled).map(|index| index + 1)
}

/// The text of a settings file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// As much as could be read.
    pub text: String,
    /// Why that is not all of it.
    pub fault: Option<String>,
}

impl Config {
    /// The most bytes in the file.
    pub const LIMIT: usize = 1 << 20;

    /// From text in which U+FFFD stands for whatever could not be decoded.
    pub fn new(text: String) -> Self {
        let fault = first_garbled_line(&text).map(|line| {
            format!("config.toml line {line} is not UTF-8 text; save the file as UTF-8")
        });
        Self { text, fault }
    }

    /// The player's own. Nothing that is wrong with it is an error.
    pub(crate) fn read(store: &dyn Store) -> Self {
        match store.read(paths::CONFIG, 0, Self::LIMIT) {
            Ok(bytes) => Self::new(store.decode(&bytes.unwrap_or_default())),
            Err(error) => {
                Self { text: String::new(), fault: Some(format!("{error}; it is skipped")) }
            }
        }
    }

    /// Writes a change into the file as it is now, leaving the rest as the player wrote it. A file
    /// that cannot be read whole is left alone.
    pub(crate) fn keep(store: &dyn Store, change: &SettingChange) -> io::Result<()> {
        let bytes = store.read(paths::CONFIG, 0, Self::LIMIT)?.unwrap_or_default();
        let old = Self::new(store.decode(&bytes));
        if let Some(fault) = old.fault {
            return Err(io::Error::new(io::ErrorKind::InvalidData, fault));
        }
        // Some Windows programs read a file as UTF-8 only while it has a byte-order mark.
        let had_mark = !bytes.starts_with(old.text.as_bytes());
        let mark = if had_mark { "\u{feff}" } else { "" };
        store.write(paths::CONFIG, format!("{mark}{}", change.apply_to(&old.text)).as_bytes())
    }
}
