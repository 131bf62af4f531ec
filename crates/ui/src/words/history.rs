//! The messages of a game.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::grammar::printable;
use crate::style::Ink;

/// How many messages a game keeps, unless it is scripted.
const KEPT: usize = 500;

/// One thing that the player was told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// Its words.
    pub text: String,
    /// Whether it is good news, bad news or neither.
    pub ink: Ink,
}

impl Message {
    /// A message, less any characters that a terminal would act on.
    pub fn new(text: impl Into<String>, ink: Ink) -> Self {
        let text = text.into();
        let plain = text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic());
        Self { text: if plain { text } else { printable(&text) }, ink }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HistoryEntry {
    pub message: Message,
    /// The turn on which it was last given.
    pub turn: u64,
    /// How many times in a row it was given.
    pub times: u16,
}

/// The latest messages of a game, to be stored with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub(crate) entries: VecDeque<HistoryEntry>,
    #[serde(skip)]
    pub(crate) keeps_all: bool,
}

impl History {
    /// The text of each message, oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &str> {
        (self.entries.iter())
            .flat_map(|entry| std::iter::repeat_n(entry.message.text.as_str(), entry.times.into()))
    }

    /// Adds a message, and returns whether it made a new entry rather than repeating the last.
    pub fn push(&mut self, message: Message, turn: u64) -> bool {
        match self.entries.back_mut() {
            Some(last) if last.message == message && last.times < u16::MAX => {
                last.times += 1;
                last.turn = turn;
                return false;
            }
            _ => self.entries.push_back(HistoryEntry { message, turn, times: 1 }),
        }
        if !self.keeps_all {
            self.entries.drain(..self.entries.len().saturating_sub(KEPT));
        }
        true
    }

    /// The latest entries, oldest first.
    pub(crate) fn latest(&self, most: usize) -> impl DoubleEndedIterator<Item = &HistoryEntry> {
        self.entries.range(self.entries.len().saturating_sub(most.min(KEPT))..)
    }
}

impl HistoryEntry {
    /// A history may have come from a file, so its text is cleaned again.
    pub fn told(&self) -> Message {
        let Message { text, ink } = &self.message;
        Message::new(
            if self.times > 1 { format!("{text} (x{})", self.times) } else { text.clone() },
            *ink,
        )
    }
}
