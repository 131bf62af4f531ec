//! The public face of a game: start it, step it, look at it, store it.

mod snapshot;

pub use snapshot::{RestoreError, Snapshot};

use crate::protocol::{Command, Event, Setup};
use crate::rules::Ruleset;
use crate::view::View;
use crate::world::World;

/// One game. It is a plain value: the same setup and commands always give the same game.
///
/// It serializes to a [`Snapshot`], which [`Game::restore`] turns back into a game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) world: World,
}

impl Game {
    /// A new game, with the hero on level 1.
    pub fn new(rules: &'static Ruleset, setup: Setup) -> Self {
        Self { world: World::empty(rules, &setup) }
    }

    /// Carries out a command and runs until the hero must decide again, or the game ends.
    /// Returns what he perceived. Once the game is over, commands do nothing.
    pub fn step(&mut self, _command: Command) -> &[Event] {
        &self.world.events
    }

    /// What the hero perceived in the last step, or at the start of a new game.
    pub fn events(&self) -> &[Event] {
        &self.world.events
    }

    /// What the hero knows, and nothing else.
    pub fn view(&self) -> View<'_> {
        View::of(&self.world)
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u64 {
        self.world.seed
    }
}
