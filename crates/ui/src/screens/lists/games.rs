//! The lists of the player's other games: the unfinished ones, and the deleted ones.

use super::list_keys::ListScreen;
use super::menu::{Choice, Menu};
use crate::grammar::printable;
use crate::input::{Control, Key, KeyCode};
use crate::panel::{Content, Entry, KeyRole, List, Panel, Placement};
use crate::request::{GameList, Request, SavedGame};
use crate::screens::base::{Change, Context, Pointer, Screen, Transition};

pub struct Games {
    list: GameList,
    games: Vec<SavedGame>,
    /// How many deleted games a last entry leads to, if any.
    deleted: usize,
    cursor: usize,
}

impl Games {
    pub fn unfinished(games: Vec<SavedGame>, deleted: usize) -> Transition {
        if games.is_empty() && deleted == 0 {
            return Transition::say("You have no other unfinished games.");
        }
        Transition::push(Self { list: GameList::Unfinished, games, deleted, cursor: 0 })
    }

    pub fn deleted(games: Vec<SavedGame>) -> Transition {
        if games.is_empty() {
            return Transition::say("You have no deleted games.");
        }
        Transition::push(Self { list: GameList::Deleted, games, deleted: 0, cursor: 0 })
    }

    fn choose(&self) -> Transition {
        match (self.games.get(self.cursor), self.list) {
            (None, _) => Request::ListGames(GameList::Deleted).into(),
            (Some(game), GameList::Unfinished) => {
                Transition::finish(Request::Resume(game.id.clone()))
            }
            (Some(game), GameList::Deleted) => {
                Transition::finish(Request::Restore(game.id.clone()))
            }
        }
    }

    /// Deleting can be undone, so only erasing is asked about.
    fn remove(&self) -> Transition {
        let Some(game) = self.games.get(self.cursor) else { return Transition::stay() };
        if self.list == GameList::Unfinished {
            return Transition::finish(Request::Delete(game.id.clone()));
        }
        let answer =
            |key: char, words| Entry::new(words).key(key).details(printable(&game.summary));
        let choices = [
            Choice::leading(answer('n', "keep it"), |_| Transition::pop()),
            Choice::new(answer('y', "erase it"), Request::Erase(game.id.clone())),
        ];
        Transition::push(Menu::new("Erase this game for good?", Placement::Dialog, choices))
    }
}

impl ListScreen for Games {
    fn count(&self) -> usize {
        self.games.len() + usize::from(self.deleted > 0)
    }

    fn cursor(&mut self) -> &mut usize {
        &mut self.cursor
    }
}

impl Screen for Games {
    fn panel(&self, _: &Context<'_>) -> Panel {
        let entry = |game: &SavedGame| {
            Entry::new(printable(&game.summary)).details(printable(&game.details))
        };
        let mut entries: Vec<_> = self.games.iter().map(entry).collect();
        if self.deleted > 0 {
            entries.push(Entry {
                is_dim: true,
                ..Entry::new(format!("Deleted games ({})", self.deleted))
            });
        }
        let (title, accept, remove) = match self.list {
            GameList::Unfinished => ("Resume which game?", "resume", "delete"),
            GameList::Deleted => ("Restore which game?", "restore", "erase"),
        };
        // Only the details have a game's seed, and on a narrow screen its progress.
        let list = List {
            cursor: self.cursor,
            needs_details: true,
            ..List::new(entries, Placement::Dialog, KeyRole::Letters)
        };
        let hints = [
            Control::Accept.to(accept),
            Control::Answer('d').to(remove),
            Control::Back.to("close"),
        ];
        Panel::new(title, Content::List(list)).hinting(hints)
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if key.accepts() {
            self.choose()
        } else if key.code == KeyCode::Delete || key.typed() == Some('d') {
            self.remove()
        } else if key.typed() == Some(' ') {
            Transition::of(Change::CloseAll)
        } else {
            self.move_cursor(key, true, cx);
            Transition::stay()
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        self.point_in_list(pointer, cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    fn games() -> Vec<SavedGame> {
        let game =
            |id: &str| SavedGame { id: id.into(), summary: id.into(), details: String::new() };
        vec![game("first"), game("second")]
    }

    #[test]
    fn deleting_is_done_at_once() {
        let mut bench = Bench::classic();
        bench.apply(Games::unfinished(games(), 1));
        assert_eq!(bench.keys("kd<Enter>"), [Request::ListGames(GameList::Deleted).into()]);
        assert_eq!(bench.keys("kd"), [Request::Delete("second".into()).into()]);
    }

    #[test]
    fn erasing_is_asked_about_and_enter_keeps_the_game() {
        let mut bench = Bench::classic();
        bench.apply(Games::deleted(games()));
        assert_eq!(bench.keys("jd<Enter>"), []);
        assert_eq!(bench.keys("dy"), [Request::Erase("second".into()).into()]);
    }
}
