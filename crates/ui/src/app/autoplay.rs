//! What goes on without keys: a count, the pilot's errand, or the bot's play.

use yendor_engine::rules::{Clock, Condition};
use yendor_engine::{Command, Event, Game, Pos, View};
use yendor_pilot::bot::{Bot, Intention};
use yendor_pilot::{Errand, Pilot};

use crate::commands::{self, Order};
use crate::screens::FollowUp;

#[derive(Default)]
pub struct Autoplay {
    pub pilot: Pilot,
    /// What follows the errand that is under way.
    pub follow_up: Option<FollowUp>,
    /// A counted command, and how many more times it is to be given.
    pub repeat: Option<(Order, u32)>,
    /// The bot, which follows the game from when it is first asked for help.
    pub bot: Option<Bot>,
    pub bot_plays: bool,
    /// What it was about in its last step.
    pub intention: &'static str,
    /// What its hint was for, until the next command.
    pub hinted: Option<Intention>,
}

impl Autoplay {
    pub fn is_on(&self) -> bool {
        self.bot_plays || self.repeat.is_some() || self.pilot.errand().is_some()
    }

    pub fn is_walking(&self) -> bool {
        self.pilot.errand().is_some_and(|errand| errand != Errand::Rest)
    }

    pub fn start_errand(&mut self, errand: Errand, follow_up: Option<FollowUp>) {
        self.repeat = None;
        self.follow_up = follow_up;
        self.pilot.start(errand);
    }

    /// Stops an errand or a count.
    pub fn halt(&mut self) {
        self.pilot.cancel();
        self.repeat = None;
    }

    /// A count keeps its direction, but asks again each time for an item and its aim.
    pub fn keep_answers(&mut self, order: Order) {
        if let Some((repeated, _)) = &mut self.repeat
            && repeated.action == order.action
            && !commands::spec(order.action).asks.item()
        {
            *repeated = order;
        }
    }

    pub fn next_repetition(&mut self) -> Option<Order> {
        let (order, left) = self.repeat?;
        self.repeat = (left > 1).then_some((order, left - 1));
        Some(order)
    }

    pub fn observe(&mut self, command: &Command, game: &Game) {
        self.hinted = None;
        if let Some(bot) = &mut self.bot {
            bot.observe(command, game.view(), game.events());
        }
        self.pilot.observe(game.view(), game.events());
    }
}

/// What a repetition must change to be getting anywhere.
pub fn progress(view: View<'_>) -> (u64, Pos, u64) {
    (view.turn(), view.hero_at(), view.levels_entered())
}

/// Whether a command that changed nothing is worth giving again. A hasted hero acts twice in a
/// turn, and a confused one's stumbles are free.
pub fn may_yet_succeed(game: &Game) -> bool {
    let conditions = game.view().status().conditions;
    // Where time goes by segments, a round may hold several actions.
    let quick =
        conditions.contains(Condition::Hasted) || game.view().rules().time.clock == Clock::Segments;
    let refused = game.events().iter().any(|event| matches!(event, Event::Refused(_)));
    conditions.contains(Condition::Confused) || (quick && !refused)
}
