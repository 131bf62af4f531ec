//! The interface as a state machine.

mod host;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_engine::{Command, Game};
use yendor_variants::Variant;

pub use host::{Context, Request, SavedGame};

use crate::{History, Input, Picture, ScoreList, Settings};

/// One game and everything on the screen around it.
pub struct App {
    game: Game,
    settings: Settings,
    history: History,
}

impl App {
    /// Starts the interface on a game of the variant that the settings were made for. The screen
    /// is taken to be 80×24 until it is resized or drawn.
    pub fn new(game: Game, settings: Settings, _context: Context, history: History) -> Self {
        Self { game, settings, history }
    }
    /// Acts on one input.
    pub fn handle(&mut self, _input: Input) {}
    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&mut self, _buffer: &mut Buffer) -> Option<Position> {
        None
    }
    /// How long to wait for input before calling [`tick`](Self::tick). Ask again after each call.
    pub fn wake_in(&self) -> Option<Duration> {
        None
    }
    /// Advances animation and automatic play.
    pub fn tick(&mut self) {}
    /// Every command given to the game since this was last called, for the journal.
    pub fn take_commands(&mut self) -> Vec<Command> {
        Vec::new()
    }
    /// What the host has been asked to do since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        Vec::new()
    }
    /// Tells the player something.
    pub fn notify(&mut self, _text: &str) {}
    /// Tells the player that something has gone wrong.
    pub fn warn(&mut self, _text: &str) {}
    /// Answers [`Request::ShowScores`].
    pub fn show_scores(&mut self, _lists: Vec<ScoreList>) {}
    /// Answers [`Request::ListGames`] with the other unfinished games.
    pub fn show_games(&mut self, _games: Vec<SavedGame>) {}
    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }
    /// Its variant.
    pub fn variant(&self) -> Variant {
        self.settings.variant()
    }
    /// The settings in effect.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }
    /// The messages so far.
    pub fn history(&self) -> &History {
        &self.history
    }
    /// The map, the status and the messages of the last step.
    pub fn picture(&self) -> Picture {
        Picture::of(&self.game, &self.settings, Vec::new())
    }
}
