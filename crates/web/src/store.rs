//! The browser's [`Store`].

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::rc::{Rc, Weak};
use std::time::Duration;

use jiff::Timestamp;
use yendor_session::{Appended, Lock, Metadata, NewEntry, Store, paths};

/// Files under this key are loaded with the page.
const LIVE: &str = "live/";
/// Those under this one only grow in number, so the page fetches them when they are wanted.
const KEPT: &str = "kept/";
const KEPT_FOLDERS: [&str; 3] = [paths::REPLAYS, paths::MORGUE, paths::DAMAGED];
/// A record beside a game's files, which the session does not see: when one was last written, in
/// milliseconds since 1970. In format 1 it is a count, which sorts the same way.
const STAMP: &str = "opened";

/// A record of the database, or a file to be downloaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its key or its name.
    pub name: String,
    /// Its contents; none if it has been removed, or is not being loaded.
    pub bytes: Option<Vec<u8>>,
}

/// The stored files, in memory, since the database answers too late for the game to ask it. The
/// page commits its changes. A clone is another handle to the same files.
#[derive(Clone, Debug)]
pub struct BrowserStore {
    contents: Rc<RefCell<Contents>>,
    now: fn() -> Timestamp,
}

#[derive(Debug, Default)]
struct Contents {
    /// By key. One that is only in the database has no bytes here.
    files: BTreeMap<String, Option<Vec<u8>>>,
    changed: BTreeSet<String>,
    latest_stamp: i64,
    locks: BTreeMap<String, Weak<()>>,
    /// Why the page's last commit failed.
    trouble: Option<String>,
}

fn key_of(path: &str) -> String {
    let top = path.split('/').next().unwrap_or(path);
    format!("{}{path}", if KEPT_FOLDERS.contains(&top) { KEPT } else { LIVE })
}

/// The key of the stamp that dates a file, if it is a game's or the ending.
fn stamp_key(path: &str) -> Option<String> {
    let (folder, _) = path.rsplit_once('/')?;
    let parent = folder.split_once('/').map(|(top, _)| top);
    let is_dated = path == paths::ENDING || matches!(parent, Some(paths::GAMES | paths::DELETED));
    is_dated.then(|| format!("{LIVE}{folder}/{STAMP}"))
}

fn is_stamp(key: &str) -> bool {
    key.rsplit_once('/').is_some_and(|(_, name)| name == STAMP)
}

fn failure(kind: ErrorKind, path: &str, cause: &str) -> io::Error {
    io::Error::new(kind, format!("{path}: {cause}"))
}

impl Contents {
    fn bytes(&self, path: &str) -> io::Result<Option<&[u8]>> {
        match self.files.get(&key_of(path)) {
            None => Ok(None),
            Some(Some(bytes)) => Ok(Some(bytes)),
            Some(None) => Err(failure(ErrorKind::Unsupported, path, "it is not loaded")),
        }
    }

    fn stamp(&self, key: &str) -> Option<i64> {
        str::from_utf8(self.files.get(key)?.as_ref()?).ok()?.parse().ok()
    }

    fn put(&mut self, key: String, bytes: Vec<u8>) {
        self.changed.insert(key.clone());
        self.files.insert(key, Some(bytes));
    }

    fn take(&mut self, key: &str) -> Option<Vec<u8>> {
        self.changed.insert(key.to_owned());
        self.files.remove(key)?
    }

    /// The key of the file at a path, or the keys in the folder there.
    fn keys_at(&self, path: &str) -> Vec<String> {
        let key = key_of(path);
        let mut keys = Vec::new();
        for found in self.files.range(key.clone()..).map(|(found, _)| found) {
            match found.strip_prefix(&key) {
                Some(rest) if rest.is_empty() || rest.starts_with('/') => keys.push(found.clone()),
                Some(_) => {}
                None => break,
            }
        }
        keys
    }
}

impl BrowserStore {
    /// An empty one, which dates files by this clock.
    pub fn new(now: fn() -> Timestamp) -> Self {
        Self { contents: Rc::default(), now }
    }

    /// Takes in a record of the database. If that could not be read at first, the visit may have
    /// written under the same key since. Its scores and options then go after the stored ones, its
    /// ending stands, and anything else gives way.
    pub fn load(&self, File { name: key, bytes }: File) {
        let contents = &mut *self.contents.borrow_mut();
        let is_ending =
            key == key_of(paths::ENDING) || Some(&key) == stamp_key(paths::ENDING).as_ref();
        match (contents.files.remove(&key), bytes) {
            (Some(Some(newer)), Some(mut stored)) if !is_ending => {
                if [paths::SCORES, paths::CONFIG].map(key_of).contains(&key) {
                    stored.extend(newer);
                }
                contents.put(key.clone(), stored);
            }
            (held, stored) => {
                contents.files.insert(key.clone(), held.flatten().or(stored));
            }
        }
        if is_stamp(&key) {
            contents.latest_stamp = contents.latest_stamp.max(contents.stamp(&key).unwrap_or(0));
        }
    }

    /// What has changed since this was last called. It must be stored whole or not at all.
    pub fn take_changes(&self) -> Vec<File> {
        let Contents { files, changed, .. } = &mut *self.contents.borrow_mut();
        let change = |name: String| {
            let bytes = match files.get_mut(&name) {
                Some(bytes) if name.starts_with(KEPT) => bytes.take(),
                Some(bytes) => bytes.clone(),
                None => None,
            };
            File { name, bytes }
        };
        std::mem::take(changed).into_iter().map(change).collect()
    }

    /// Notes why the page cannot commit the changes, or that it can again.
    pub fn set_trouble(&self, trouble: Option<String>) {
        self.contents.borrow_mut().trouble = trouble;
    }
}

impl Store for BrowserStore {
    fn exists(&self, path: &str) -> bool {
        !self.contents.borrow().keys_at(path).is_empty()
    }

    fn metadata(&self, path: &str) -> io::Result<Option<Metadata>> {
        let contents = self.contents.borrow();
        let Some(bytes) = contents.bytes(path)? else { return Ok(None) };
        let stamp = stamp_key(path).and_then(|key| contents.stamp(&key)).unwrap_or(0);
        let modified = Timestamp::from_millisecond(stamp).unwrap_or_default();
        Ok(Some(Metadata { length: bytes.len() as u64, modified }))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{}/", key_of(folder));
        let keys = self.contents.borrow().keys_at(folder);
        let names = keys.iter().filter_map(|key| key.strip_prefix(&prefix)?.split('/').next());
        let mut names: Vec<_> = names.filter(|&name| name != STAMP).map(String::from).collect();
        names.dedup();
        Ok(names)
    }

    fn read(&self, path: &str, from: u64, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let contents = self.contents.borrow();
        let Some(bytes) = contents.bytes(path)? else { return Ok(None) };
        let rest = &bytes[from.min(bytes.len() as u64) as usize..];
        if rest.len() > limit {
            let cause = format!("it is over the limit of {} MiB", limit >> 20);
            return Err(failure(ErrorKind::FileTooLarge, path, &cause));
        }
        Ok(Some(rest.to_vec()))
    }

    /// Only the game writes here, and it writes UTF-8.
    fn decode(&self, bytes: &[u8]) -> String {
        String::from_utf8_lossy(bytes).into_owned()
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.write_at(path, 0, bytes)
    }

    fn write_at(&self, path: &str, at: u64, bytes: &[u8]) -> io::Result<()> {
        let contents = &mut *self.contents.borrow_mut();
        if at > 0 && (contents.bytes(path)?.unwrap_or_default().len() as u64) < at {
            return Err(failure(ErrorKind::Other, path, "it has been cut short"));
        }
        let key = key_of(path);
        let mut held = contents.take(&key).unwrap_or_default();
        held.truncate(at as usize);
        held.extend(bytes);
        contents.put(key, held);
        if let Some(key) = stamp_key(path) {
            // The game that was written last is the latest, whatever the clock does.
            let after_latest = contents.latest_stamp.saturating_add(1);
            contents.latest_stamp = (self.now)().as_millisecond().max(after_latest);
            contents.put(key, contents.latest_stamp.to_string().into());
        }
        Ok(())
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    /// The page lets only one tab commit.
    fn append(&self, path: &str, entry: NewEntry<'_>) -> io::Result<Appended> {
        let held = self.read(path, 0, usize::MAX)?.unwrap_or_default();
        self.write_at(path, held.len() as u64, &entry(&held)?)?;
        Ok(Appended::UnderLock)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let contents = &mut *self.contents.borrow_mut();
        let keys = contents.keys_at(from);
        if keys.is_empty() || keys.iter().any(|key| contents.files[key].is_none()) {
            return Err(failure(ErrorKind::NotFound, from, "it is not here"));
        }
        let old_start = key_of(from);
        let new_start = key_of(to);
        for key in keys {
            let bytes = contents.take(&key).unwrap_or_default();
            if !(is_stamp(&key) && new_start.starts_with(KEPT)) {
                contents.put(format!("{new_start}{}", &key[old_start.len()..]), bytes);
            }
        }
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let contents = &mut *self.contents.borrow_mut();
        for key in contents.keys_at(path) {
            contents.take(&key);
        }
        Ok(())
    }

    fn lock(&self, path: &str, _: Duration) -> io::Result<Lock> {
        let locks = &mut self.contents.borrow_mut().locks;
        locks.retain(|_, lock| lock.strong_count() > 0);
        if locks.contains_key(path) {
            return Err(failure(ErrorKind::WouldBlock, path, "it is in use"));
        }
        let lock = Rc::new(());
        locks.insert(path.to_owned(), Rc::downgrade(&lock));
        Ok(Box::new(lock))
    }

    fn check(&self) -> io::Result<()> {
        match &self.contents.borrow().trouble {
            Some(trouble) => Err(io::Error::other(trouble.clone())),
            None => Ok(()),
        }
    }

    fn location(&self, path: &str) -> String {
        if key_of(path).starts_with(KEPT) {
            format!("{path}, under Files")
        } else {
            path.to_owned()
        }
    }
}
