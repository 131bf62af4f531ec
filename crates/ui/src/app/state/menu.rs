//! A menu, its entries, and what choosing one does.

use yendor_engine::rules::{Class, ItemClass, Site};
use yendor_engine::{Command, Direction, Pos};
use yendor_variants::interface::Action;

use super::{Field, GameList, Help, Order, Request};
use crate::draw::{Place, Popup};
use crate::input::{Key, KeyCode};
use crate::style::{Ink, Row, pad, width};

pub struct Menu {
    pub title: String,
    pub entries: Vec<Entry>,
    pub place: Place,
    pub kind: MenuKind,
    /// Among the entries that are shown.
    pub cursor: usize,
}

pub enum MenuKind {
    /// An entry's key chooses it.
    Plain,
    /// Typing narrows the list.
    Filtered(Field),
    /// The question is on the top line, and any letter of the pack answers it.
    Item(Option<Order>),
    /// Like `Plain`, but a wrong key is refused and closes it.
    Strict,
    /// Like `Plain`, but closing it leaves the game's question open.
    Branch,
    /// Like `Plain`, but a key removes the game under the cursor.
    Games(GameList),
}

pub struct Entry {
    pub key: Option<Key>,
    pub row: Row,
    pub note: String,
    /// Whether it is of use now. If not, only a filter brings it up.
    pub applies: bool,
    pub choice: Choice,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Order(Order),
    /// Offer what can be done with this item.
    Item(char),
    Answer(char),
    Travel(Pos),
    /// Walk up to the cell, and aim the order at it.
    Approach(Pos, Order),
    Level(Site),
    Name(Pos),
    Look(Pos),
    Create(yendor_engine::rules::KindId),
    Request(Request),
    Command(Command),
    Class(&'static Class),
    Branch(Branch),
    Bot(Help),
}

/// The keys of a list that has none of its own.
pub fn letters() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z')
}

impl Entry {
    pub fn answer(key: char, words: impl Into<String>) -> Self {
        Self::new(Some(key.into()), words, Choice::Answer(key))
    }

    pub fn new(key: Option<Key>, words: impl Into<String>, choice: Choice) -> Self {
        Self { key, row: Row::new(words, Ink::Text), note: String::new(), applies: true, choice }
    }
}

impl Menu {
    pub fn new(
        title: impl Into<String>,
        entries: Vec<Entry>,
        place: Place,
        kind: MenuKind,
    ) -> Self {
        Self { title: title.into(), entries, place, kind, cursor: 0 }
    }

    fn filter(&self) -> String {
        match &self.kind {
            MenuKind::Filtered(field) => field.text.trim().to_lowercase(),
            _ => String::new(),
        }
    }

    pub fn shown(&self) -> Vec<&Entry> {
        let filter = self.filter();
        if filter.is_empty() {
            return self.entries.iter().filter(|entry| entry.applies).collect();
        }
        let rank = |entry: &Entry| {
            let words = entry.row.plain().to_lowercase();
            let at = words.find(&filter)?;
            Some((at > 0, words != filter, !entry.applies, at > 0 && !words[..at].ends_with(' ')))
        };
        let mut found: Vec<_> = self.entries.iter().filter(|entry| rank(entry).is_some()).collect();
        found.sort_by_key(|entry| rank(entry));
        found
    }

    pub fn popup(&self) -> Popup {
        let label = |entry: &Entry| match (entry.key, &entry.choice) {
            (None, _) => String::new(),
            (
                Some(key),
                Choice::Item(_)
                | Choice::Answer(_)
                | Choice::Create(_)
                | Choice::Command(_)
                | Choice::Branch(_)
                | Choice::Class(_)
                | Choice::Level(_)
                | Choice::Order(Order { action: Action::Invoke(_), item: Some(_), .. }),
            ) => {
                format!("{key}) ")
            }
            (Some(key), _) if matches!(self.kind, MenuKind::Item(_)) => format!("{key}) "),
            (Some(key), _) => format!("{key}  "),
        };
        let labels = self.entries.iter().map(|entry| width(&label(entry))).max().unwrap_or(0);
        let row = |entry: &&Entry| {
            let row = Row::new(pad(&label(entry), labels), Ink::Key).then(entry.row.clone());
            if entry.applies { row } else { row.inked(Ink::Faint) }
        };
        let shown = self.shown();
        let mut popup = Popup::new(self.place, &self.title, shown.iter().map(row).collect());
        popup.cursor = (!shown.is_empty()).then_some(self.cursor);
        popup.note = shown.get(self.cursor).map(|entry| entry.note.clone()).unwrap_or_default();
        match self.kind {
            MenuKind::Filtered(_) if shown.is_empty() => {
                let of_commands = self
                    .entries
                    .iter()
                    .all(|it| matches!(it.choice, Choice::Order(_) | Choice::Bot(_)));
                let words = if of_commands { "No command matches." } else { "Nothing matches." };
                popup.rows.push(Row::new(words, Ink::Faint))
            }
            MenuKind::Item(_) => popup.title.clear(),
            // Only the note has a game's seed, and on a narrow screen its progress.
            MenuKind::Games(_) => popup.note_room = 4,
            _ => {}
        }
        popup.hinted(match self.kind {
            MenuKind::Filtered(_) => "Esc closes",
            MenuKind::Games(list) => list.hint(),
            _ if self.entries.iter().any(|it| matches!(it.choice, Choice::Class(_))) => {
                "a number or Enter chooses"
            }
            MenuKind::Plain if self.place == Place::Cleared => {
                "a letter or Enter chooses, Esc closes"
            }
            _ => "",
        })
    }

    /// What goes on the top line.
    pub fn headline(&self, cells: usize) -> Option<Row> {
        match &self.kind {
            MenuKind::Filtered(field) => Some(
                Row::new("Type to filter: ", Ink::Title).then(field.row(cells.saturating_sub(17))),
            ),
            MenuKind::Item(_) => Some(Row::new(&self.title, Ink::Title).and(" ", Ink::Text)),
            _ => None,
        }
    }

    /// Where a key moves the cursor, if it does.
    pub fn moved(&self, key: Key, page: usize) -> Option<usize> {
        let count = self.shown().len().max(1);
        let by_letter =
            !matches!(self.kind, MenuKind::Item(_) | MenuKind::Strict) && self.filter().is_empty();
        let way = match key.typed() {
            Some('j') if by_letter => Direction::South,
            Some('k') if by_letter => Direction::North,
            _ if key.code == KeyCode::Tab => Direction::South,
            _ => key.arrow()?,
        };
        Some(match way {
            Direction::South => (self.cursor + 1) % count,
            Direction::North => (self.cursor + count - 1) % count,
            Direction::NorthWest => 0,
            Direction::SouthWest => count - 1,
            Direction::NorthEast | Direction::West => self.cursor.saturating_sub(page),
            Direction::SouthEast | Direction::East => (self.cursor + page).min(count - 1),
        })
    }
}

/// The second step of an answer. Escape goes back from it to the question.
#[derive(Clone, Copy, Debug)]
pub enum Branch {
    WishFor(ItemClass),
    Contents,
    PutIn,
    TakeOut,
    Consume,
}
