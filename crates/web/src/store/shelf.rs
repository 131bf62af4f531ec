use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

/// Files under this name are loaded with the page. It fetches the others when they are wanted.
const LIVE: &str = "live/";
const DAMAGED: &str = "kept/damaged/";

/// A file to be stored or downloaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its name.
    pub name: String,
    /// Its contents; none if it has been removed.
    pub bytes: Option<Vec<u8>>,
}

/// The stored files, in memory, since the database answers too late for the game to ask it.
/// A clone is another handle to the same files.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    changed: BTreeSet<String>,
}

impl Shelf {
    /// Puts a file here as the database has it.
    pub fn load(&self, name: String, bytes: Vec<u8>) {
        self.0.borrow_mut().files.insert(name, bytes);
    }

    /// What has changed since this was last called. It must be stored whole or not at all.
    pub fn take_changes(&self) -> Vec<File> {
        let Contents { files, changed } = &mut *self.0.borrow_mut();
        let change = |name: String| {
            let stays = name.starts_with(LIVE);
            File {
                bytes: if stays { files.get(&name).cloned() } else { files.remove(&name) },
                name,
            }
        };
        std::mem::take(changed).into_iter().map(change).collect()
    }

    pub(super) fn read<T>(&self, name: &str, look: impl FnOnce(&[u8]) -> T) -> Option<T> {
        self.0.borrow().files.get(name).map(|bytes| look(bytes))
    }

    /// Changes a file, which begins empty.
    pub(super) fn edit(&self, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
        let contents = &mut *self.0.borrow_mut();
        contents.changed.insert(name.into());
        change(contents.files.entry(name.into()).or_default());
    }

    pub(super) fn write(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.edit(name, |held| *held = bytes.into());
    }

    pub(super) fn remove(&self, name: &str) -> Option<Vec<u8>> {
        let contents = &mut *self.0.borrow_mut();
        let bytes = contents.files.remove(name)?;
        contents.changed.insert(name.into());
        Some(bytes)
    }

    /// Copies a damaged file, and tells the player where. The copy is named for its contents, so it
    /// overwrites nothing else.
    pub(super) fn copy_aside(&self, path: &str) -> String {
        let bytes = self.read(path, <[u8]>::to_vec).unwrap_or_default();
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(&bytes) as u32;
        let name = format!("{digest:08x}-{}", path.trim_start_matches(LIVE).replace('/', "-"));
        self.write(&format!("{DAMAGED}{name}"), bytes);
        format!("{name}, under Files")
    }

    /// The rest of each name that begins so.
    pub(super) fn list(&self, prefix: &str) -> Vec<String> {
        let contents = self.0.borrow();
        contents.files.keys().filter_map(|name| name.strip_prefix(prefix)).map(Into::into).collect()
    }
}
