//! The bot as a policy.

use yendor_engine::{Command, Game};
use yendor_pilot::bot::Bot;

use crate::actions::{Action, Verb, action_for};

/// A bot that watches an episode, and says what it would do.
#[derive(Clone, Default)]
pub struct Expert {
    bot: Bot,
    /// What it has decided on, until the next command is given.
    decision: Option<Command>,
}

impl Expert {
    pub fn has_decided(&self) -> bool {
        self.decision.is_some()
    }

    pub fn advise(&mut self, game: &Game) -> Action {
        let view = game.view();
        let command = self.decision.get_or_insert_with(|| self.bot.decide(view).command);
        // A command that has no action is one that the game would refuse.
        action_for(command, view).filter(|it| it.number().is_some()).unwrap_or(Verb::Glance.alone())
    }

    /// Takes in a step. If `obeyed`, the bot is told of its own command, which has the same effect.
    pub fn observe(&mut self, given: &Command, obeyed: bool, game: &Game) {
        let own = self.decision.take().filter(|_| obeyed);
        self.bot.observe(own.as_ref().unwrap_or(given), game.view(), game.events());
    }
}
