//! Everything on the screen by its meaning, for a host that lays it out by itself.

mod blows;
mod sights;

pub use blows::{Blow, BlowOutcome, Combatants};
pub use sights::{MapView, Sight};

use crate::input::Hint;
use crate::panel::{Card, Panel, Sidebar, Tip};
use crate::words::Message;

/// One state of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presentation {
    /// The map.
    pub map: MapView,
    /// What is known of the thing under the mouse.
    pub card: Option<Card>,
    /// Whatever is open over the map.
    pub panel: Option<Panel>,
    /// Advice.
    pub tip: Option<Tip>,
    /// The hero and what is round him.
    pub status: Status,
    /// The latest messages, oldest first.
    pub log: Vec<LogEntry>,
    /// The repeat count being typed.
    pub count: Option<u32>,
    /// The buttons that give commands, which keep their places.
    pub bar: Vec<Hint>,
    /// The command that makes most sense, if one is being waited for.
    pub main_action: Option<Hint>,
    /// What is playing by itself.
    pub banner: Option<Banner>,
}

/// How things stand with the hero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// In a game that is being played.
    Live(Box<Sidebar>),
    /// A replay has only the status lines.
    Recorded(Vec<String>),
}

/// A message in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// It keeps this as others follow it.
    pub number: u64,
    /// Its words.
    pub message: Message,
    /// Whether it has come since the player's last command.
    pub is_fresh: bool,
}

/// The lasting sign of the bot or a replay at play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    /// Which it is.
    pub title: &'static str,
    /// What it is doing.
    pub state: String,
    /// They keep their places, whatever their words.
    pub buttons: Vec<Hint>,
    /// The number of a replay's frame, and of its last. Filling field 0 moves it.
    pub position: Option<(usize, usize)>,
}

impl Presentation {
    /// With nothing open, and nothing to be pressed.
    pub(crate) fn new(map: MapView, status: Status, log: Vec<LogEntry>) -> Self {
        Self {
            map,
            status,
            log,
            card: None,
            panel: None,
            tip: None,
            count: None,
            bar: Vec::new(),
            main_action: None,
            banner: None,
        }
    }
}
