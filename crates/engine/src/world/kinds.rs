//! The look of each kind of item in one game, and what the hero has learnt of it.

use std::ops::Range;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use crate::protocol::{Appearance, Clues};
use crate::rules::{ItemClass, KindId, StickForm};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KindLore {
    pub kind: KindId,
    pub appearance: Appearance,
    /// What a ring's stone adds to its price.
    pub stone_worth: i32,
    pub known: bool,
    pub nickname: Option<String>,
    /// What he has seen of it, if its look is its own.
    #[serde(default)]
    pub clues: Clues,
}

/// One [`KindLore`] for each kind that has an appearance, in the order of their ids. Kept as they
/// are, they would be a fifth of a game's memory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<KindLore>", into = "Vec<KindLore>")]
pub struct Kinds {
    entries: Vec<Entry>,
    /// Those of all the appearances.
    words: String,
    /// Whether nothing has been changed since [`Self::settle`].
    is_settled: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    kind: KindId,
    words: Range<u32>,
    form: Option<StickForm>,
    stone_worth: i32,
    known: bool,
    notes: Option<Box<Notes>>,
}

/// What few kinds have.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub nickname: Option<String>,
    pub clues: Clues,
}

impl Kinds {
    fn place_of(&self, kind: KindId) -> Result<usize, usize> {
        // They are dealt in order, so that asks for the end.
        if self.entries.last().is_some_and(|last| last.kind < kind) {
            return Err(self.entries.len());
        }
        self.entries.binary_search_by_key(&kind, |entry| entry.kind)
    }

    fn entry(&self, kind: KindId) -> Option<&Entry> {
        Some(&self.entries[self.place_of(kind).ok()?])
    }

    fn entry_mut(&mut self, kind: KindId) -> Option<&mut Entry> {
        self.is_settled = false;
        let place = self.place_of(kind).ok()?;
        Some(&mut self.entries[place])
    }

    fn words_of(&self, entry: &Entry) -> &str {
        &self.words[entry.words.start as usize..entry.words.end as usize]
    }

    fn unpack(&self, entry: &Entry) -> KindLore {
        let Entry { kind, form, stone_worth, known, .. } = *entry;
        let words = ArrayString::from(self.words_of(entry)).expect("they came from one");
        let Notes { nickname, clues } = entry.notes.as_deref().cloned().unwrap_or_default();
        KindLore {
            kind,
            appearance: Appearance { words, form },
            stone_worth,
            known,
            nickname,
            clues,
        }
    }

    fn pack(&mut self, lore: KindLore) -> Entry {
        let KindLore { kind, appearance, stone_worth, known, nickname, clues } = lore;
        let start = self.words.len() as u32;
        self.words.push_str(appearance.words());
        let has_notes = nickname.is_some() || clues != Clues::default();
        let notes = has_notes.then(|| Box::new(Notes { nickname, clues }));
        let words = start..self.words.len() as u32;
        Entry { kind, words, form: appearance.form, stone_worth, known, notes }
    }

    pub fn iter(&self) -> impl Iterator<Item = KindLore> {
        self.entries.iter().map(|entry| self.unpack(entry))
    }

    /// Those of one class.
    pub fn of_class(&self, class: ItemClass) -> impl Iterator<Item = KindLore> {
        let entries = self.entries.iter().filter(move |entry| entry.kind.class() == class);
        entries.map(|entry| self.unpack(entry))
    }

    pub fn get(&self, kind: KindId) -> Option<KindLore> {
        self.entry(kind).map(|entry| self.unpack(entry))
    }

    /// Whether the hero knows a kind; none if it has no appearance.
    pub fn is_known(&self, kind: KindId) -> Option<bool> {
        self.entry(kind).map(|entry| entry.known)
    }

    pub fn form_of(&self, kind: KindId) -> Option<StickForm> {
        self.entry(kind)?.form
    }

    /// Whether some kind of a class looks so.
    pub fn any_looks(&self, class: ItemClass, look: &Appearance) -> bool {
        let so_far = self.entries.iter().rev().skip_while(|it| it.kind.class() > class);
        so_far.take_while(|it| it.kind.class() == class).any(|it| {
            let words = &self.words.as_bytes()[it.words.start as usize..it.words.end as usize];
            // Nearly all differ in one of these, which spares comparing the rest.
            let is_alike =
                (words.len() == look.words.len()) & (words.last() == look.words.as_bytes().last());
            is_alike && words == look.words.as_bytes() && it.form == look.form
        })
    }

    pub fn notes_mut(&mut self, kind: KindId) -> Option<&mut Notes> {
        Some(self.entry_mut(kind)?.notes.get_or_insert_default())
    }

    pub fn learn(&mut self, kind: KindId) {
        if let Some(entry) = self.entry_mut(kind) {
            entry.known = true;
            entry.notes = None;
        }
    }

    /// Adds a kind, or replaces it.
    pub fn set(&mut self, lore: KindLore) {
        self.is_settled = false;
        let entry = self.pack(lore);
        match self.place_of(entry.kind) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => self.entries.insert(place, entry),
        }
    }

    /// Makes room for so many more kinds.
    pub fn reserve(&mut self, count: usize) {
        self.entries.reserve_exact(count);
        self.words.reserve(count * Appearance::LIMIT / 2);
    }

    pub fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.words.shrink_to_fit();
    }

    /// For renumbering, after which they must be [sorted](Self::sort).
    pub fn ids_mut(&mut self) -> impl Iterator<Item = &mut KindId> {
        self.entries.iter_mut().map(|entry| &mut entry.kind)
    }

    pub fn sort(&mut self) {
        self.entries.sort_by_key(|entry| entry.kind);
    }

    #[inline]
    pub fn settle(&mut self) {
        self.is_settled = true;
    }

    #[inline]
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }
}

impl From<Vec<KindLore>> for Kinds {
    fn from(all: Vec<KindLore>) -> Self {
        let mut kinds = Self::default();
        kinds.entries = all.into_iter().map(|lore| kinds.pack(lore)).collect();
        kinds
    }
}

impl From<Kinds> for Vec<KindLore> {
    fn from(kinds: Kinds) -> Self {
        kinds.iter().collect()
    }
}
