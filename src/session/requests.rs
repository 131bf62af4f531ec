//! What the interface asks of its host.

use std::path::Path;

use anyhow::{Context, Result};
use yendor_ui::{Request, SavedGame, boards_after};

use super::{Opening, Seed, Session, Table};
use crate::disk::portable::{self, Occupied};
use crate::disk::{Library, StoredGame, expand_tilde, scores};

impl Session {
    pub(super) fn answer(&mut self, request: Request) {
        if let Err(error) = self.try_to_answer(request) {
            self.table.app.warn(&format!("{error:#}").replace('\n', ". "));
        }
    }

    fn try_to_answer(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Exit => self.leaving = true,
            Request::SaveAndExit => {
                self.make_sure_of_game()?;
                self.leaving = true;
                if let Some(path) = self.table.app.settings().file().map(expand_tilde) {
                    match self.export(&path, Occupied::MoveOtherGame) {
                        Ok(done) => self.farewell.push(done),
                        Err(error) => self.notices.push(format!("{error:#}")),
                    }
                }
            }
            Request::Export(path) => {
                let done = self.export(&expand_tilde(&path), Occupied::Refuse)?;
                self.table.app.notify(&done);
            }
            Request::Shell => {
                let ran = self.terminal.shell();
                self.table.app.handle(self.terminal.size());
                ran?;
            }
            Request::Redraw => self.terminal.redraw(),
            Request::DiscardTypeAhead => self.terminal.discard_type_ahead(),
            Request::KeepSetting(change) => {
                self.profile.keep(&change).context("The change lasts only until you leave")?;
            }
            Request::ShowScores => self.show_scores(),
            Request::ListGames => {
                let entry =
                    |game: StoredGame| SavedGame { id: name_of(&game), summary: game.summary() };
                let games = self.other_games().into_iter().map(entry).collect();
                self.table.app.show_games(games);
            }
            Request::NewGame(variant) => {
                self.change_to(Opening::New { variant, seed: Seed::Random, wizard: false })?;
            }
            Request::Resume(name) => {
                let game = self.other_games().into_iter().find(|game| name_of(game) == name);
                let stored = game.context("That game is no longer there")?.claim()?.into();
                self.change_to(Opening::Resume { stored, from_file: false })?;
            }
        }
        Ok(())
    }

    /// Fails the first time that the player would leave unsaved turns behind.
    fn make_sure_of_game(&mut self) -> Result<()> {
        let Table { app, keeper, remains, warned_of_loss } = &mut self.table;
        if remains.is_some() || keeper.recorder().is_safe() || std::mem::take(warned_of_loss) {
            return Ok(());
        }
        keeper.checkpoint(app).inspect_err(|_| *warned_of_loss = true).context(
            "Not saved. Make room or export the game; ask again to leave without the last turns",
        )
    }

    fn change_to(&mut self, opening: Opening) -> Result<()> {
        self.make_sure_of_game()?;
        let put_away = self.put_away();
        let (table, mut warnings) = opening.lay(&self.profile);
        self.table = table;
        self.table.app.handle(self.terminal.size());
        warnings.extend(put_away.err().map(|error| error.to_string().replace('\n', ". ")));
        warnings.into_iter().for_each(|warning| self.warn(warning));
        Ok(())
    }

    fn other_games(&mut self) -> Vec<StoredGame> {
        let own = self.table.keeper.recorder().storage_mut().path();
        let mut library = Library::new(&self.profile);
        let games = library.games().filter(|game| game.folder.path() != own).collect();
        library.notices.into_iter().for_each(|notice| self.warn(notice));
        games
    }

    fn export(&mut self, path: &Path, occupied: Occupied) -> Result<String> {
        let Table { app, keeper, .. } = &mut self.table;
        let bytes = keeper.export(app).context("Cannot export")?;
        let info = keeper.recorder().info();
        let moved = portable::write_save(path, info, &bytes, occupied).context("Cannot export")?;
        let moved =
            moved.map(|moved| format!(" The game that was there is now {}.", moved.display()));
        Ok(format!("Exported to {}.{}", path.display(), moved.unwrap_or_default()))
    }

    fn show_scores(&mut self) {
        let read = scores::read(&self.profile.home, self.table.app.settings());
        let (list, warnings) =
            read.unwrap_or_else(|error| (Default::default(), vec![error.to_string()]));
        self.notices.extend(warnings);
        self.notices.dedup();
        let boards = boards_after(&list, self.table.keeper.recorder().info());
        self.table.app.show_scores(boards);
    }
}

/// Its folder's name, which unlike its identity is not shared with a copy made by hand.
fn name_of(game: &StoredGame) -> String {
    game.folder.path().display().to_string()
}
