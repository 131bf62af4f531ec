//! The game in words.

mod grammar;
mod history;
mod scores;

pub use grammar::killer;
pub use history::{History, Message};
pub use scores::{Outcome, ScoreList, ScoreRow};

pub(crate) struct Voice;
impl Voice {
    fn new(_: yendor_engine::View<'_>, _: &crate::Settings) -> Self {
        Self
    }
    fn narrate(&self, _: &[yendor_engine::Event]) -> Vec<Message> {
        Vec::new()
    }
}

/// The morgue file of a finished game, in plain text.
pub fn morgue(
    _game: &yendor_engine::Game,
    _settings: &crate::Settings,
    _history: &History,
) -> String {
    String::new()
}

/// The tombstone of a made-up death, as lines of text. `luck` is any random number.
pub fn mock_tombstone(_settings: &crate::Settings, _year: i32, _luck: u64) -> Vec<String> {
    Vec::new()
}
