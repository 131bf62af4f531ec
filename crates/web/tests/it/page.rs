//! A stand-in for the page and its database.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::Timestamp;
use jiff::tz::Offset;
use serde_json::Value;
use yendor_ui::{Device, parse_keys};
use yendor_web::{Browser, BrowserStore, File, Link, Look, PageInput, Visit};

pub type Database = BTreeMap<String, Vec<u8>>;

pub struct Page {
    pub visit: Visit,
    pub database: Database,
    store: BrowserStore,
}

pub fn link(variant: impl ToString, seed: u64) -> Link {
    Link { variant: Some(variant.to_string()), seed: Some(seed.to_string()), ..Link::default() }
}

impl Page {
    pub fn open(database: Database, link: &Link) -> Self {
        static DRAWS: AtomicU64 = AtomicU64::new(1);
        let browser = Browser {
            address: "/yendor/".into(),
            now: || Timestamp::from_second(500_000_000).unwrap(),
            random_u64: || DRAWS.fetch_add(1, Ordering::Relaxed),
            utc_offset: Offset::UTC,
            device: Device::Keyboard,
            reduced_motion: false,
        };
        let store = BrowserStore::new(browser.now);
        for file in records(&database) {
            store.load(file);
        }
        let visit = Visit::new(store.clone(), browser, link);
        let mut page = Self { visit, database, store };
        page.commit();
        page
    }

    pub fn seeded(seed: u64) -> Self {
        Self::open(Database::new(), &link("5.4", seed))
    }

    /// The page that opens after this one has been killed.
    pub fn reopened(&mut self) -> Self {
        self.commit();
        Self::open(self.database.clone(), &Link::default())
    }

    pub fn commit(&mut self) {
        for File { name, bytes } in self.store.take_changes() {
            match bytes {
                Some(bytes) => self.database.insert(name, bytes),
                None => self.database.remove(&name),
            };
        }
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for input in parse_keys(keys).unwrap() {
            self.visit.handle(input);
            self.wait();
        }
        self
    }

    pub fn wait(&mut self) {
        while self.visit.wake_in().is_some() {
            self.visit.tick();
        }
        self.commit();
    }

    /// Does something with a finger to the screen on show, and tells whether that was wanted.
    pub fn send(&mut self, input: PageInput) -> bool {
        let screen = self.visit.screen();
        self.visit.take(input, &screen, Device::Touch)
    }

    pub fn press(&mut self, button: &str) -> &mut Self {
        assert!(self.send(PageInput::Button(button.into())), "no {button} in {}", self.text());
        self.wait();
        self
    }

    pub fn command(&mut self, name: &str) -> &mut Self {
        assert!(self.send(PageInput::Command(name.into())), "no command {name}");
        self
    }

    pub fn frame(&mut self) -> Value {
        serde_json::to_value(self.visit.frame(Look { tiles: true, prefers_light: false })).unwrap()
    }

    /// The new messages, and all the words of whatever is open or playing.
    pub fn text(&mut self) -> String {
        let frame = self.frame();
        let news: Value =
            items(&frame["log"]).filter(|it| it["isFresh"] == true).cloned().collect();
        format!("{news} {} {} {}", frame["panel"], frame["tip"], frame["banner"])
    }

    pub fn turn(&self) -> u64 {
        self.visit.app().game().view().turn()
    }
}

/// What the page reads of a database when it opens.
pub fn records(database: &Database) -> Vec<File> {
    let record = |(name, bytes): (&String, &Vec<u8>)| File {
        name: name.clone(),
        bytes: name.starts_with("live/").then(|| bytes.clone()),
    };
    database.iter().map(record).collect()
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

pub fn names<'a>(database: &'a Database, prefix: &str) -> Vec<&'a String> {
    database.keys().filter(|name| name.starts_with(prefix)).collect()
}
