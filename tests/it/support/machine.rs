//! A player's machine: the disk or a browser, with faults to order.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;
use yendor_disk::Disk;
use yendor_session::{Host, Library, Store, StoredGame};
use yendor_ui::{GameList, HostContext, Settings};
use yendor_variants::Variant;
use yendor_web::{BrowserStore, File};

use super::faulty::Faulty;

pub const HERO: &str = "Zoë勇者🐉";

/// Noon on 2027-01-08, which is no omen. The clock stands still.
fn now() -> Timestamp {
    Timestamp::from_second(1_799_409_600).unwrap()
}

pub struct TestHost {
    /// Random numbers count up from this.
    pub next_random: Cell<u64>,
    /// Whether `--More--` is dismissed, and automatic play ends at once.
    pub scripted: Cell<bool>,
    pub keeps_ending: Cell<bool>,
    /// How far its calendar is from the store's.
    pub days_later: Cell<i64>,
    /// Where any score file that the settings name is.
    pub server: Rc<Faulty>,
}

impl Host for TestHost {
    fn now(&self) -> Timestamp {
        now() + SignedDuration::from_hours(24 * self.days_later.get())
    }

    fn utc_offset(&self, _: Timestamp) -> Offset {
        Offset::from_hours(1).unwrap()
    }

    fn random_u64(&self) -> u64 {
        self.next_random.replace(self.next_random.get().wrapping_add(1))
    }

    fn context(&self) -> HostContext {
        HostContext { scripted: self.scripted.get(), in_terminal: true, ..HostContext::default() }
    }

    fn settings(&self, variant: Variant, config: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::new(variant);
        settings.set("name", HERO).unwrap();
        let warnings = settings.read_config(config);
        (settings, warnings.iter().map(ToString::to_string).collect())
    }

    fn keeps_ending(&self) -> bool {
        self.keeps_ending.get()
    }

    fn shared_scores(&self, named: &str) -> Option<(Rc<dyn Store>, String)> {
        Some((self.server.clone(), named.into()))
    }
}

enum Medium {
    Disk(TempDir),
    /// The page's store, and the database to which it commits.
    Browser(BrowserStore, RefCell<BTreeMap<String, Vec<u8>>>),
}

pub struct Machine {
    pub store: Rc<Faulty>,
    pub host: Rc<TestHost>,
    medium: Medium,
}

impl Machine {
    /// One with each kind of store.
    pub fn each() -> impl Iterator<Item = Self> {
        let kinds: [(_, fn() -> Self); 2] = [("disk", Self::disk), ("browser", Self::browser)];
        kinds.into_iter().map(|(name, machine)| {
            println!("with the {name}'s store");
            machine()
        })
    }

    pub fn disk() -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let disk = Disk::new(folder.path().into(), folder.path().into());
        Self::new(Rc::new(disk), Medium::Disk(folder))
    }

    pub fn browser() -> Self {
        Self::browser_with(BTreeMap::new())
    }

    /// A browser whose database holds these records.
    pub fn browser_with(database: BTreeMap<String, Vec<u8>>) -> Self {
        let store = BrowserStore::new(now);
        for (name, bytes) in &database {
            let bytes = name.starts_with("live/").then(|| bytes.clone());
            store.load(File { name: name.clone(), bytes });
        }
        Self::new(Rc::new(store.clone()), Medium::Browser(store, database.into()))
    }

    fn new(store: Rc<dyn Store>, medium: Medium) -> Self {
        let server = Rc::new(Faulty::new(Rc::new(BrowserStore::new(now))));
        let host = TestHost {
            next_random: Cell::new(1),
            scripted: Cell::new(true),
            keeps_ending: Cell::new(false),
            days_later: Cell::new(0),
            server,
        };
        Self { store: Rc::new(Faulty::new(store)), host: Rc::new(host), medium }
    }

    /// Forgets whatever was only in memory, and any faults. Drop its sessions first.
    pub fn restart(&mut self) {
        self.store.mend();
        if let Some(database) = self.database() {
            let Self { store, medium, .. } = Self::browser_with(database);
            self.store = store;
            self.medium = medium;
        }
    }

    /// A browser's database, once the page has committed.
    fn database(&self) -> Option<BTreeMap<String, Vec<u8>>> {
        let Medium::Browser(store, database) = &self.medium else { return None };
        let mut database = database.borrow_mut();
        for File { name, bytes } in store.take_changes() {
            match bytes {
                Some(bytes) => database.insert(name, bytes),
                None => database.remove(&name),
            };
        }
        Some(database.clone())
    }

    pub fn library(&self) -> Library {
        Library::new(self.store.clone(), self.host.clone())
    }

    /// The games as a process that meets no fault finds them, latest first.
    pub fn games(&self, list: GameList) -> Vec<StoredGame> {
        Library::new(self.store.inner(), self.host.clone()).games(list).collect()
    }

    /// The turn of each unfinished game.
    pub fn turns(&self) -> Vec<u64> {
        let games = self.games(GameList::Unfinished);
        games.iter().map(|game| game.recovery.game.view().turn()).collect()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.store.inner().write(path, bytes.as_ref()).unwrap();
    }

    /// The files whose paths begin so, without those that serve only the store itself.
    pub fn files(&self, start: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = match &self.medium {
            Medium::Disk(folder) => files_under(folder.path()),
            Medium::Browser(..) => {
                let records = self.database().unwrap().into_iter();
                records.map(|(key, bytes)| (key.split_once('/').unwrap().1.into(), bytes)).collect()
            }
        };
        let is_content = |path: &str| !path.ends_with("/lock") && !path.ends_with("/opened");
        files.retain(|path, _| path.starts_with(start) && is_content(path));
        files
    }

    /// The path and contents of the one file whose path begins and ends so.
    #[track_caller]
    pub fn file(&self, start: &str, end: &str) -> (String, Vec<u8>) {
        let mut files = self.files(start);
        files.retain(|path, _| path.ends_with(end));
        assert_eq!(files.len(), 1, "{start}..{end}: {:?}", files.keys());
        files.pop_first().unwrap()
    }
}

/// Every file under a folder, by its path from there.
pub fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = files_under(&entry.path()).into_iter();
            files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else if name != "lock" {
            // Windows would refuse to read a lock that is held.
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}
