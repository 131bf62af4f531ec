use super::icon::Icon;
use super::placement::Placement;
use super::prompt::TextInput;
use crate::input::Key;
use crate::style::{Ink, Row, Span};

/// Things to choose among.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub entries: Vec<Entry>,
    /// The entry that accepting would choose.
    pub cursor: usize,
    pub placement: Placement,
    pub keys: KeyRole,
    /// What has been typed to narrow it, if it can be narrowed.
    pub search: Option<TextInput>,
    /// What to say in place of entries, if there are none.
    pub if_empty: &'static str,
    /// Whether entries cannot be told apart without their details, which then always get room.
    pub needs_details: bool,
}

/// What the keys of a list's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyRole {
    /// Its own letters.
    Letters,
    /// Letters of the pack, any of which answers the title, listed or not.
    PackLetters,
    /// The keys of the commands that it lists.
    Commands,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: Option<Key>,
    pub icon: Option<Icon>,
    pub label: Row,
    /// What it is sold for.
    pub price: Option<Span>,
    /// The points or charges that it takes.
    pub cost: Option<Span>,
    /// A few more words, in a column of their own.
    pub remark: Row,
    /// Prose, for when the cursor is on it.
    pub details: String,
    /// Whether it is of no use just now.
    pub is_dim: bool,
}

impl List {
    pub(crate) fn new(entries: Vec<Entry>, placement: Placement, keys: KeyRole) -> Self {
        Self {
            entries,
            cursor: 0,
            placement,
            keys,
            search: None,
            if_empty: "",
            needs_details: false,
        }
    }
}

impl Entry {
    pub(crate) fn new(words: impl Into<String>) -> Self {
        Self::inked(Row::new(words, Ink::Text))
    }

    pub(crate) fn inked(label: Row) -> Self {
        Self {
            key: None,
            icon: None,
            label,
            price: None,
            cost: None,
            remark: Row::default(),
            details: String::new(),
            is_dim: false,
        }
    }

    pub(crate) fn key(self, key: impl Into<Key>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub(crate) fn remark(self, words: impl Into<String>) -> Self {
        Self { remark: Row::new(words, Ink::Faint), ..self }
    }

    pub(crate) fn details(self, details: impl Into<String>) -> Self {
        Self { details: details.into(), ..self }
    }
}
