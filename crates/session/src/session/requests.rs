//! What the interface asks for.

use jiff::Timestamp;
use yendor_ui::{GameList, Request, SavedGame, Scores};

use super::{HostRequest, Session};
use crate::library::{Library, LibraryError, StoredGame};
use crate::opening::{NewGame, Opening};
use crate::scores::boards_after;

impl Session {
    pub(super) fn answer(&mut self, request: Request) -> Option<HostRequest> {
        match request {
            Request::Exit => {
                return self.may_leave().then_some(HostRequest::Leave);
            }
            Request::Export(path) => return Some(HostRequest::Export(path)),
            Request::Shell => {
                self.take_snapshot();
                return Some(HostRequest::Shell);
            }
            Request::Redraw => return Some(HostRequest::Redraw),
            Request::DiscardTypeAhead => return Some(HostRequest::DiscardTypeAhead),
            Request::KeepSetting(change) => {
                if let Err(error) = self.library.keep_setting(&change) {
                    self.game.app.warn(&format!("The change lasts only for this game: {error}."));
                }
            }
            Request::ShowScores => self.show_scores(),
            Request::ShowMorgue => self.show_morgue(),
            Request::Share => {
                let assisted = self.game.info().assisted;
                let lines = self.game.app.share(assisted, self.library.host.address());
                return Some(HostRequest::Share(lines));
            }
            Request::PlayBack(playback) => {
                if let Err(error) = self.play_back(playback) {
                    self.game.app.warn(&format!("Cannot show the replay: {error}."));
                }
            }
            Request::Practice(frame) => {
                if let Err(error) = self.practice(frame) {
                    self.game.app.warn(&format!("Cannot rebuild that turn of the game: {error}."));
                }
            }
            Request::NewGame(variant) => {
                self.switch(NewGame { variant, ..NewGame::default() }.into());
            }
            Request::Tutorial => self.open_tutorial(),
            Request::ListGames(list) => self.show_games(list),
            Request::Resume(name) => self.resume(&name),
            Request::Delete(name) => {
                let done = "Deleted. It can be restored from this list.";
                self.manage(GameList::Unfinished, &name, Library::delete, done);
            }
            Request::Restore(name) => {
                self.manage(GameList::Deleted, &name, Library::restore, "Restored.");
            }
            Request::Erase(name) => {
                self.manage(GameList::Deleted, &name, Library::erase, "Erased.")
            }
        }
        None
    }

    fn show_scores(&mut self) {
        let list = self.library.scores(self.game.app.settings());
        let career = self.library.career();
        if let Some(error) = list.as_ref().err().or(career.as_ref().err()) {
            self.library.tell(format!("Cannot read the scores: {error}"));
        }
        let tables = boards_after(&list.unwrap_or_default(), &self.game.info());
        self.game.app.show_scores(Scores { tables, career: career.unwrap_or_default() });
    }

    fn show_games(&mut self, list: GameList) {
        let own = self.game.folder_name();
        let mut games: Vec<_> = self.library.games(list).collect();
        games.retain(|game| list == GameList::Deleted || game.name() != own);
        let entries = games.iter().map(|game| self.entry_for(game)).collect();
        match list {
            GameList::Unfinished => {
                let deleted = self.library.games(GameList::Deleted).count();
                self.game.app.show_games(entries, deleted);
            }
            GameList::Deleted => self.game.app.show_deleted_games(entries),
        }
    }

    fn entry_for(&self, stored: &StoredGame) -> SavedGame {
        let info = &stored.recovery.info;
        let view = stored.recovery.game.view();
        let played = self.library.local_time(stored.played);
        let begun =
            self.library.local_time(Timestamp::from_second(info.started).unwrap_or_default());
        let seed = info.setup.seed;
        let status = view.status();
        let day = played.split(' ').next().unwrap_or_default();
        SavedGame {
            id: stored.name().to_owned(),
            summary: format!("{day}  {}", stored.summary()),
            details: format!(
                "Seed {seed}. Health {} of {}, {} gold, deepest level {}. Begun {begun}, last \
                 played {played}.",
                status.hp,
                status.max_hp,
                status.gold,
                view.max_depth()
            ),
        }
    }

    fn resume(&mut self, name: &str) {
        let game = self.library.game_named(GameList::Unfinished, name).ok_or(LibraryError::Gone);
        self.switch_or_warn(game.and_then(Opening::resume));
    }

    /// From inside the tutorial, it begins again.
    fn open_tutorial(&mut self) {
        let opening = match self.game.app.tutorial() {
            Some(_) => Ok(Opening::new_tutorial()),
            None => Opening::tutorial(&mut self.library),
        };
        self.switch_or_warn(opening);
    }

    fn switch_or_warn(&mut self, opening: Result<Opening, LibraryError>) {
        match opening {
            Ok(opening) => {
                self.switch(opening);
            }
            Err(error) => self.game.app.warn(&format!("Cannot resume: {error}.")),
        }
    }

    /// Does something with a listed game, and shows the unfinished ones again.
    fn manage(
        &mut self,
        list: GameList,
        name: &str,
        action: fn(&mut Library, StoredGame) -> Result<(), LibraryError>,
        done: &str,
    ) {
        let game = self.library.game_named(list, name).ok_or(LibraryError::Gone);
        match game.and_then(|game| action(&mut self.library, game)) {
            Ok(()) => self.game.app.notify(done),
            Err(error) => self.game.app.warn(&format!("Nothing is changed: {error}.")),
        }
        self.show_games(GameList::Unfinished);
    }
}
