//! Where a player's files are kept.

use std::any::Any;
use std::io;
use std::time::Duration;

use jiff::Timestamp;

/// The files and folders at the top of a [`Store`]. Released games are stored under these names.
pub mod paths {
    /// The settings.
    pub const CONFIG: &str = "config.toml";
    /// The player's scores.
    pub const SCORES: &str = "scores.jsonl";
    /// A file for each score that is yet to reach the shared score file.
    pub const UNSHARED: &str = "unshared";
    /// A folder for each unfinished game.
    pub const GAMES: &str = "games";
    /// The same for each deleted one.
    pub const DELETED: &str = "deleted";
    /// The levels on which heroes died.
    pub const BONES: &str = "bones";
    /// The replay of each finished game.
    pub const REPLAYS: &str = "replays";
    /// Its morgue file.
    pub const MORGUE: &str = "morgue";
    /// The finished game whose ending was last on the screen.
    pub const ENDING: &str = "ending/last.save";
    /// Whatever could not be read.
    pub const DAMAGED: &str = "damaged";
}

/// What is known of a file without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    /// Its length in bytes.
    pub length: u64,
    /// When it was last written.
    pub modified: Timestamp,
}

/// Keeps other processes out until it is dropped, or its own process ends.
pub type Lock = Box<dyn Any>;

/// Gives the bytes to add to a file that holds these.
pub type NewEntry<'a> = &'a dyn Fn(&[u8]) -> io::Result<Vec<u8>>;

/// How an [append](Store::append) went.
#[derive(Debug)]
pub enum Appended {
    /// No other process could come between the reading and the writing.
    UnderLock,
    /// It had to do without the lock, for this reason.
    WithoutLock(io::Error),
}

/// Files: on a disk, or in a browser's database.
///
/// A path is names joined by `/`, and writing to one makes its folders. Errors name their file.
pub trait Store {
    /// Whether there is a file or a folder at a path.
    fn exists(&self, path: &str) -> bool;

    /// The length and date of a file, if there is one.
    fn metadata(&self, path: &str) -> io::Result<Option<Metadata>>;

    /// The names in a folder, in any order. A missing folder holds nothing.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// A file from an offset to its end, if there is one. More than `limit` bytes are an error of
    /// the kind `FileTooLarge`.
    fn read(&self, path: &str, from: u64, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// The text of a file's bytes, in any encoding that it may have been saved in here. What cannot
    /// be decoded becomes U+FFFD.
    fn decode(&self, bytes: &[u8]) -> String;

    /// Replaces a file wholly or not at all, so that it outlives a power cut.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Replaces what a file holds from an offset on, so that it outlives the process. A file that
    /// is shorter than the offset is an error.
    fn write_at(&self, path: &str, at: u64, bytes: &[u8]) -> io::Result<()>;

    /// Makes what has been written to a file outlive a power cut.
    fn sync(&self, path: &str) -> io::Result<()>;

    /// Adds to a file that other processes may be adding to.
    fn append(&self, path: &str, entry: NewEntry<'_>) -> io::Result<Appended>;

    /// Moves a file over any other, or a folder to where there is none, wholly or not at all.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Removes a file, or a folder with all that it holds, if it is there.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// Takes the lock of a path. The error is of the kind `WouldBlock` if another holds it for
    /// longer than `patience`, and `Unsupported` if there are no locks to be had there.
    fn lock(&self, path: &str, patience: Duration) -> io::Result<Lock>;

    /// Removes whatever a [`write`](Self::write) that was killed has left in a folder.
    fn clear_temporary_files(&self, _folder: &str) {}

    /// Fails for as long as writes that seemed to succeed are not being kept, in a store that
    /// learns of that only later.
    fn check(&self) -> io::Result<()> {
        Ok(())
    }

    /// Where the player can find what is at a path.
    fn location(&self, path: &str) -> String;
}

/// `path`, or else the first of `path.1`, `path.2` and so on that nothing has.
pub(crate) fn vacant(store: &dyn Store, path: &str) -> String {
    let mut candidate = path.to_owned();
    let mut number = 0;
    while store.exists(&candidate) {
        number += 1;
        candidate = format!("{path}.{number}");
    }
    candidate
}

/// Moves a file or a folder into another folder, where it overwrites nothing, and gives its path.
pub(crate) fn move_into(store: &dyn Store, path: &str, folder: &str) -> io::Result<String> {
    let place = vacant(store, &format!("{folder}/{}", name_of(path)));
    store.rename(path, &place)?;
    Ok(place)
}

/// The last name of a path.
pub(crate) fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}
