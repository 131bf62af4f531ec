//! What the program that hosts the interface can do.

use crate::input::Device;

/// What the interface must know of its surroundings. The default is a game that can reach nothing
/// outside itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HostContext {
    /// The shell, wizard mode and choosing file paths are forbidden.
    pub restricted: bool,
    /// The host keeps games, scores and settings, and answers requests about them.
    pub can_save: bool,
    /// The host is a program in a terminal, which can be left and redrawn.
    pub in_terminal: bool,
    /// The host lays panels out by itself, scrolls them, and keeps every message in a log. So
    /// nothing is paged, and there is no `--More--`.
    pub reflows: bool,
    /// The player's system asks for as little motion as can be.
    pub reduced_motion: bool,
    /// What the player begins with. See [`App::use_device`](crate::App::use_device).
    pub device: Device,
    /// The player has not played before, and gets a hint.
    pub first_game: bool,
    /// The game was begun earlier.
    pub resumed: bool,
    /// What the game is played for.
    pub kind: GameKind,
    /// The year, for the tombstone.
    pub year: i32,
    /// Keys come from a script: `--More--` is dismissed, nothing is animated or discarded,
    /// automatic play runs to its end at once, and every message is kept.
    pub scripted: bool,
}

/// What a game is played for, which its state does not show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    /// A score, unless it is a wizard's.
    #[default]
    Ordinary,
    /// The same, in the dungeon of the day. Its seed is the date.
    Daily,
    /// Another try at a moment of a finished game.
    Practice,
    /// Learning to play.
    Tutorial,
    /// Whatever the one who gave it a map, a depth or a kit had in mind.
    Custom,
}

impl GameKind {
    /// The word with which it is listed, if it is of a kind that gets no score.
    pub fn unscored_mark(self) -> Option<&'static str> {
        match self {
            Self::Ordinary | Self::Daily => None,
            Self::Practice => Some("practice"),
            Self::Tutorial => Some("tutorial"),
            Self::Custom => Some("custom start"),
        }
    }
}
