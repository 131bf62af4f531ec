//! What the interface asks of the program that hosts it, and the answers.

use yendor_variants::Variant;

use crate::settings::SettingChange;

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Save the game, unless it is over, and end the program.
    Exit,
    /// Run a shell.
    Shell,
    /// Clear the screen and draw it afresh.
    Redraw,
    /// Drop the input that is waiting to be read.
    DiscardTypeAhead,
    /// Keep this change in `config.toml`. It is in effect already.
    KeepSetting(SettingChange),
    /// Put this game aside, if it is unfinished, and start another.
    NewGame(Variant),
    /// Put this game aside, and go on with the tutorial or begin it.
    Tutorial,
    /// Answer with [`App::show_games`](crate::App::show_games) or [`App::show_deleted_games`](crate::App::show_deleted_games).
    ListGames(GameList),
    /// Put this game aside and resume the one with this [`id`](SavedGame::id).
    Resume(String),
    /// Move an unfinished game to the deleted ones.
    Delete(String),
    /// Move a deleted game back.
    Restore(String),
    /// Remove a deleted game for good.
    Erase(String),
    /// Answer with [`App::show_scores`](crate::App::show_scores).
    ShowScores,
    /// Answer with [`App::show_morgue`](crate::App::show_morgue).
    ShowMorgue,
    /// Answer with [`App::share`](crate::App::share), and put its lines where they can be pasted.
    Share,
    /// Answer with [`App::play_back`](crate::App::play_back).
    PlayBack(Playback),
    /// Leave this finished game, for practice from the frame of its replay that has this number.
    Practice(usize),
    /// Write the game to this path, which may begin with `~`, and answer with
    /// [`App::notify`](crate::App::notify) or [`App::warn`](crate::App::warn).
    Export(String),
}

/// How much of a finished game is to be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// Its end, slowly.
    LastTurns,
    /// All of it.
    Whole,
}

/// Where a stored game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameList {
    /// Among those that can be resumed.
    Unfinished,
    /// Out of the way, until it is restored or erased.
    Deleted,
}

/// A stored game, as the menu lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Whatever the host knows it by.
    pub id: String,
    /// One line about it, such as `2027-01-31  Ada, Rogue 5.4, level 7, turn 2310`.
    pub summary: String,
    /// More, for when the cursor is on it.
    pub details: String,
}
