//! The lists of the player's other games: the unfinished ones, and the deleted ones.

use super::App;
use super::state::{Choice, Entry, GameList, Menu, MenuKind, Mode, Request, SavedGame};
use crate::draw::Place;
use crate::input::{Key, KeyCode};
use crate::style::Ink;
use crate::words::printable;

/// Whether a key removes the game under the cursor.
pub(super) fn is_removal(key: Key) -> bool {
    key.code == KeyCode::Delete || key.typed() == Some('d')
}

impl GameList {
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Unfinished => "Enter resumes, d deletes, Esc closes",
            Self::Deleted => "Enter restores, d erases, Esc closes",
        }
    }

    pub(super) fn removal_button(self) -> &'static str {
        match self {
            Self::Unfinished => "Delete",
            Self::Deleted => "Erase",
        }
    }
}

impl SavedGame {
    fn into_entry(self, request: fn(String) -> Request) -> Entry {
        let entry = Entry::new(None, printable(&self.summary), Choice::Request(request(self.id)));
        Entry { note: printable(&self.details), ..entry }
    }
}

impl App {
    /// Answers [`Request::ListGames`] with the other unfinished games, and the count of deleted ones.
    pub fn show_games(&mut self, games: Vec<SavedGame>, deleted: usize) {
        let mut entries: Vec<_> =
            games.into_iter().map(|game| game.into_entry(Request::Resume)).collect();
        if deleted > 0 {
            let choice = Choice::Request(Request::ListGames(GameList::Deleted));
            let mut entry = Entry::new(None, format!("Deleted games ({deleted})"), choice);
            entry.row = entry.row.inked(Ink::Faint);
            entries.push(entry);
        }
        if entries.is_empty() {
            return self.notify("You have no other unfinished games.");
        }
        let kind = MenuKind::Games(GameList::Unfinished);
        self.mode = Mode::Menu(Menu::new("Resume which game?", entries, Place::Middle, kind));
    }

    /// Answers [`Request::ListGames`] with the deleted games.
    pub fn show_deleted_games(&mut self, games: Vec<SavedGame>) {
        if games.is_empty() {
            return self.notify("You have no deleted games.");
        }
        let entries = games.into_iter().map(|game| game.into_entry(Request::Restore)).collect();
        let kind = MenuKind::Games(GameList::Deleted);
        self.mode = Mode::Menu(Menu::new("Restore which game?", entries, Place::Middle, kind));
    }

    /// Deleting can be undone, so only erasing is asked about.
    pub(super) fn remove_game(&mut self, menu: Menu) {
        let Some(entry) = menu.entries.get(menu.cursor) else { return };
        match &entry.choice {
            Choice::Request(Request::Resume(id)) => self.requests.push(Request::Delete(id.clone())),
            Choice::Request(Request::Restore(id)) => {
                let answer = |key: char, words: &str, request| Entry {
                    note: entry.row.plain(),
                    ..Entry::new(Some(key.into()), words, Choice::Request(request))
                };
                let entries = vec![
                    answer('n', "keep it", Request::ListGames(GameList::Deleted)),
                    answer('y', "erase it", Request::Erase(id.clone())),
                ];
                let title = "Erase this game for good?";
                self.mode = Mode::Menu(Menu::new(title, entries, Place::Middle, MenuKind::Plain));
            }
            _ => self.mode = Mode::Menu(menu),
        }
    }
}
