//! A player in software.
//!
//! A [`Bot`] knows the rules, as a spoiled player does, and otherwise only what the hero knows. It
//! is deterministic, and it can take over any game at any moment.
//!
//! ```
//! use yendor_engine::{Game, Setup};
//! use yendor_bot::Bot;
//! use yendor_variants::Variant;
//!
//! let mut game = Game::new(Variant::Rogue54.rules(), Setup::new(7));
//! let mut bot = Bot::new();
//! while game.view().turn() < 10 {
//!     let command = bot.decide(game.view()).command;
//!     game.step(command.clone());
//!     bot.observe(&command, game.view(), game.events());
//! }
//! ```
//!
//! [`play`] runs that loop to the end of the game.

// From the bottom up: each module uses only those listed before it.
mod intention;
mod sokoban;

mod memory;

mod judgement;
mod progress;

mod tactics;

use yendor_engine::{Command, Event, Fate, Game, View};

pub use intention::Intention;
use memory::Memory;
pub use memory::{Outing, Purpose};
use progress::StallWatch;
pub use tactics::{Decision, attack_spell};

/// Plays one game.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    memory: Memory,
    progress: StallWatch,
}

impl Bot {
    /// A bot that has seen nothing of the game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same, with something other than a win in mind.
    pub fn playing_for(purpose: Purpose) -> Self {
        let mut bot = Self::default();
        bot.memory.purpose = purpose;
        bot
    }

    /// The same, leaving out a side trip of a branching dungeon.
    #[must_use]
    pub fn without(mut self, outing: Outing) -> Self {
        self.memory.itinerary.over |= outing;
        self
    }

    /// Chooses a command. The caller is free to give another.
    pub fn decide(&mut self, view: View<'_>) -> Decision {
        self.decide_among(view, |_| true)
    }

    /// Chooses a command that is `allowed`. If it thinks of none, it waits.
    pub fn decide_among(&mut self, view: View<'_>, allowed: impl Fn(&Command) -> bool) -> Decision {
        self.memory.catch_up(view);
        tactics::choose(view, &mut self.memory, &allowed)
    }

    /// Takes in a step of the game, whoever chose its command.
    pub fn observe(&mut self, command: &Command, view: View<'_>, events: &[Event]) {
        self.memory.observe(command, view, events);
        self.progress.observe(view);
    }

    /// A game [imagined](View::imagine) from this one, and a copy of the bot to play it on.
    pub fn imagine(&self, view: View<'_>, seed: u64) -> (Game, Self) {
        let game = view.imagine(seed);
        let mut bot = self.clone();
        bot.memory.foes.recognize(game.view());
        (game, bot)
    }

    /// Whether it has gone so long without getting any further that it is taken to be stuck.
    pub fn is_stalled(&self) -> bool {
        self.progress.is_stalled()
    }
}

/// How a game that the bot played came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// By the rules.
    Ended(Fate),
    /// The bot [was stuck](Bot::is_stalled).
    Stalled,
}

/// Lets a new bot play a game to its end. `after_step` is shown each command and its result.
///
/// # Errors
/// The first that `after_step` gives, which stops play.
pub fn play<E>(
    game: &mut Game,
    mut after_step: impl FnMut(&Decision, &Game) -> Result<(), E>,
) -> Result<Finish, E> {
    let mut bot = Bot::new();
    loop {
        match game.view().ending() {
            Some(ending) => return Ok(Finish::Ended(ending.fate)),
            None if bot.is_stalled() => return Ok(Finish::Stalled),
            None => {}
        }
        let decision = bot.decide(game.view());
        game.step(decision.command.clone());
        bot.observe(&decision.command, game.view(), game.events());
        after_step(&decision, game)?;
    }
}
