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
    /// What the player begins with. See [`App::use_device`](crate::App::use_device).
    pub device: Device,
    /// The host can run a shell.
    pub can_shell: bool,
    /// The player has not played before, and gets a hint.
    pub first_game: bool,
    /// The game was begun earlier.
    pub resumed: bool,
    /// The year, for the tombstone.
    pub year: i32,
    /// Keys come from a script: `--More--` is dismissed, nothing is animated or discarded,
    /// automatic play runs to its end at once, and every message is kept.
    pub scripted: bool,
}
