//! What the interface asks of its host, and the answers.

use super::App;
use crate::pages::{morgue, share_lines};
use crate::panel::Scores;
use crate::replay::{ReplaySource, Viewer};
use crate::request::{Playback, Request, SavedGame};
use crate::screens::lists::Games;
use crate::screens::page::Page;
use crate::screens::{Transition, morgue_page, share_page};
use crate::style::Ink;
use crate::words::Message;

impl App {
    /// What the host has been asked to do since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.controller.runner.console.requests)
    }

    /// Answers [`Request::ShowScores`]. At the end of a game they are part of its screens.
    pub fn show_scores(&mut self, scores: Scores) {
        self.controller.runner.scores = scores;
        if !self.game().view().is_over() {
            self.controller.apply(Transition::push(Page::scores()));
        }
    }

    /// Answers [`Request::ShowMorgue`], with a line for each file that says where it is kept.
    pub fn show_morgue(&mut self, whereabouts: Vec<String>) {
        let kind = self.controller.runner.console.host.kind;
        let text = morgue(self.game(), self.settings(), self.history(), kind);
        self.controller.apply(Transition::push(morgue_page(text, whereabouts)));
    }

    /// Answers [`Request::Share`], given whether the bot has helped at any time and the address of
    /// any site. It shows a few lines about the finished game, and returns them.
    pub fn share(&mut self, assisted: bool, site: Option<&str>) -> Vec<String> {
        let kind = self.controller.runner.console.host.kind;
        let lines = share_lines(self.game(), self.settings(), kind, assisted, site);
        self.controller.apply(Transition::push(share_page(lines.clone())));
        lines
    }

    /// Answers [`Request::PlayBack`] with the finished game's replay.
    pub fn play_back(&mut self, replay: Box<dyn ReplaySource>, playback: Playback) {
        self.viewer = Some(Viewer::review(replay, playback, self.settings().theme()));
    }

    /// Answers [`Request::ListGames`] with the other unfinished games, and the count of deleted ones.
    pub fn show_games(&mut self, games: Vec<SavedGame>, deleted: usize) {
        self.controller.apply(Games::unfinished(games, deleted));
        self.controller.fit_messages();
    }

    /// Answers [`Request::ListGames`] with the deleted games.
    pub fn show_deleted_games(&mut self, games: Vec<SavedGame>) {
        self.controller.apply(Games::deleted(games));
        self.controller.fit_messages();
    }

    /// Tells the player something.
    pub fn notify(&mut self, text: &str) {
        self.controller.runner.post(Message::new(text, Ink::Text));
        self.controller.fit_messages();
    }

    /// Tells the player that something has gone wrong.
    pub fn warn(&mut self, text: &str) {
        self.controller.runner.post(Message::new(text, Ink::Warning));
        self.controller.fit_messages();
    }

    /// Puts a marker on every screen, or takes it off, to say that the game is not being saved.
    pub fn mark_unsaved(&mut self, unsaved: bool) {
        self.controller.runner.messages.unsaved = unsaved;
    }
}
