//! What the interface asks of its host.

use yendor_ui::{Request, SavedGame, boards_after, summary};

use super::{Session, Table};
use crate::store::File;

impl Session {
    pub(super) fn answer(&mut self, request: Request) {
        let mut notices = Vec::new();
        match request {
            // A page cannot close itself.
            Request::SaveAndExit => {
                self.put_away();
                self.table
                    .app
                    .notify("Each turn is kept as you play. Close the page when you like.");
            }
            Request::Exit => self.start(self.table.app.variant()),
            Request::NewGame(variant) => self.start(variant),
            Request::DiscardTypeAhead => self.jolted = true,
            Request::KeepSetting(change) => self.shelf.keep(&change),
            Request::Export(name) => self.export_as(&name),
            Request::ShowScores => {
                let boards =
                    boards_after(&self.shelf.scores(), self.table.keeper.recorder().info());
                self.table.app.show_scores(boards);
            }
            Request::ListGames => {
                let own = self.table.id();
                let others = self.shelf.games(&mut notices).filter(|(folder, _)| folder.id != own);
                let games = others.map(|(folder, stored)| SavedGame {
                    id: folder.id,
                    summary: summary(&stored.info, &stored.game),
                });
                self.table.app.show_games(games.collect());
            }
            Request::Resume(id) => {
                let found = self.shelf.games(&mut notices).find(|(folder, _)| folder.id == id);
                if let Some((folder, recovery)) = found {
                    self.put_away();
                    self.table = Table::resume(&self.shelf, self.surroundings, folder, &recovery);
                    self.begin(&[]);
                }
            }
            Request::Shell | Request::Redraw => {}
        }
        notices.iter().for_each(|notice| self.table.app.warn(notice));
    }

    /// Makes the game a [download](Self::take_download), under its usual name.
    pub fn export(&mut self) {
        let name = self.table.app.settings().file().unwrap_or_default().to_owned();
        self.export_as(&name);
        self.settle();
    }

    fn export_as(&mut self, path: &str) {
        let Table { app, keeper, finished } = &mut self.table;
        if *finished {
            return app.notify("This game is over. Its replay is under Files.");
        }
        let name = path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or("yendor.save");
        match keeper.export(app) {
            Ok(bytes) => {
                app.notify(&format!("Exported as {name}."));
                self.download = Some(File { name: name.into(), bytes: Some(bytes) });
            }
            Err(error) => app.warn(&format!("Cannot export: {error}.")),
        }
    }
}
