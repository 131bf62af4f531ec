//! The bot as a policy.

use yendor_engine::{Args, Command, Game, Verb, View};
use yendor_pilot::bot::{Bot, Decision, Purpose};

use crate::actions::{Action, ActionKind, ActionSet, action_for};

/// Verbs that do much the same for one step, where a set has only the second.
const STAND_INS: [(Verb, Verb); 5] = [
    (Verb::Run, Verb::Move),
    (Verb::Fight, Verb::Move),
    (Verb::StepOver, Verb::Move),
    (Verb::Rest, Verb::Search),
    (Verb::Search, Verb::Rest),
];

/// A bot that watches an episode, and says what it would do.
#[derive(Clone)]
pub struct Expert {
    bot: Bot,
    /// What it has decided on and the action for that, until a step is taken.
    decision: Option<(Decision, Action)>,
}

impl Expert {
    pub fn new(purpose: Purpose) -> Self {
        Self { bot: Bot::playing_for(purpose), decision: None }
    }

    pub fn has_decided(&self) -> bool {
        self.decision.is_some()
    }

    /// An action of the set, and its intention. `unconfirmed` is the one that the game has just
    /// held back.
    pub fn advise(
        &mut self,
        game: &Game,
        set: &ActionSet,
        unconfirmed: Option<Action>,
    ) -> (Action, &'static str) {
        let view = game.view();
        let (decision, action) = self.decision.get_or_insert_with(|| {
            let mut decision = self.bot.decide_among(view, |it| within(set, it, view).is_some());
            let wanted = action_of(&decision.command, view);
            let action = within(set, &decision.command, view).unwrap_or(wanted);
            if let (true, ActionKind::Do(verb)) = (action != wanted, action.kind) {
                decision.command = verb.command(action.args).unwrap_or(decision.command);
            }
            (decision, action)
        });
        if matches!(decision.command, Command::Confirm(_)) && unconfirmed == Some(*action) {
            *action = Action::CONFIRM;
        }
        (*action, decision.intention.words())
    }

    /// Takes in the step of an action that gave a command, and that may have been held back.
    pub fn observe(&mut self, taken: Action, given: Command, held_back: bool, game: &Game) {
        match self.decision.take().filter(|&(_, advised)| advised == taken) {
            // The bot can insist at once, where an agent needs a second step.
            Some((own, _)) if held_back && matches!(own.command, Command::Confirm(_)) => {
                self.decision = Some((own, Action::CONFIRM));
            }
            // Its own command has the same effect, and is the one that it expects to hear of.
            obeyed => {
                let command = obeyed.map_or(given, |(own, _)| own.command);
                self.bot.observe(&command, game.view(), game.events());
            }
        }
    }
}

/// A command that has no action is one that the game would refuse.
fn action_of(command: &Command, view: View<'_>) -> Action {
    let action = action_for(command, view).filter(|it| it.number().is_some());
    action.unwrap_or(Action::of(Verb::Glance, Args::NONE))
}

/// The action of a set that gives a command, or stands in for it.
pub fn within(set: &ActionSet, command: &Command, view: View<'_>) -> Option<Action> {
    let wanted = action_of(command, view);
    let stand_ins = STAND_INS.iter().filter(|(verb, _)| wanted.kind == ActionKind::Do(*verb));
    let stand_ins = stand_ins.map(|&(_, verb)| Action::of(verb, wanted.args));
    [wanted].into_iter().chain(stand_ins).find(|&action| set.number_of(action).is_some())
}
