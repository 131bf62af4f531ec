//! The bot as a policy.

use yendor_engine::{Args, Command, Game, Verb};
use yendor_pilot::bot::Bot;

use crate::actions::{Action, action_for};

/// A bot that watches an episode, and says what it would do.
#[derive(Clone, Default)]
pub struct Expert {
    bot: Bot,
    /// The command that it has decided on and the action for that, until a step is taken.
    decision: Option<(Command, Action)>,
}

impl Expert {
    pub fn has_decided(&self) -> bool {
        self.decision.is_some()
    }

    /// `unconfirmed` is the action that the game has just held back.
    pub fn advise(&mut self, game: &Game, unconfirmed: Option<Action>) -> Action {
        let decide = || {
            let command = self.bot.decide(game.view()).command;
            // A command that has no action is one that the game would refuse.
            let action = action_for(&command, game.view()).filter(|it| it.number().is_some());
            (command, action.unwrap_or(Action::of(Verb::Glance, Args::NONE)))
        };
        let (command, action) = self.decision.get_or_insert_with(decide);
        if matches!(command, Command::Confirm(_)) && unconfirmed == Some(*action) {
            *action = Action::CONFIRM;
        }
        *action
    }

    /// Takes in the step of an action that gave a command, and that may have been held back.
    pub fn observe(&mut self, taken: Action, given: Command, held_back: bool, game: &Game) {
        match self.decision.take().filter(|&(_, advised)| advised == taken) {
            // The bot can insist at once, where an agent needs a second step.
            Some((own @ Command::Confirm(_), _)) if held_back => {
                self.decision = Some((own, Action::CONFIRM));
            }
            // Its own command has the same effect, and is the one that it expects to hear of.
            obeyed => {
                let command = obeyed.map_or(given, |(own, _)| own);
                self.bot.observe(&command, game.view(), game.events());
            }
        }
    }
}
