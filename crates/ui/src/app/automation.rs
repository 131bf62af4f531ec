//! What goes on without keys: counts, the pilot's errands, and the bot's play.

use std::time::Duration;

use yendor_engine::rules::{Clock, Condition};
use yendor_engine::{Event, View};
use yendor_pilot::{Errand, Stop};

use super::App;
use super::state::Mode;
use crate::settings::Setting;
use crate::style::Ink;
use crate::words::Message;

const WALKING_PACE: Duration = Duration::from_millis(12);
const BOT_PACE: Duration = Duration::from_millis(60);
/// A key that has not repeated for this long has been let go.
const KEY_RELEASE: Duration = Duration::from_millis(500);
/// Enough for any count of the game that limits them, and few enough to look up between.
const BATCH: usize = 256;

impl App {
    /// How long to wait for input before calling [`tick`](Self::tick). Ask again after each call.
    pub fn wake_in(&self) -> Option<Duration> {
        let pace = if self.handed_over {
            BOT_PACE
        } else if self.walks_visibly() {
            WALKING_PACE
        } else {
            Duration::ZERO
        };
        let frame = self.frames.front().map(|frame| frame.lasts);
        frame.or(self.is_busy().then_some(pace)).or(self.barred_key.map(|_| KEY_RELEASE))
    }

    /// Advances animation and automatic play.
    pub fn tick(&mut self) {
        if self.frames.pop_front().is_none() {
            self.barred_key = None;
            self.settle();
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(self.mode, Mode::Play)
            && (self.handed_over || self.repeat.is_some() || self.pilot.errand().is_some())
    }

    fn walks_visibly(&self) -> bool {
        self.pilot.errand().is_some_and(|errand| errand != Errand::Rest)
            && self.animates()
            && !self.settings.on(Setting::Jump)
    }

    pub(super) fn steps_at_once(&self) -> usize {
        if self.context.scripted {
            usize::MAX
        } else if self.handed_over || self.walks_visibly() {
            1
        } else {
            BATCH
        }
    }

    pub(super) fn start_errand(&mut self, errand: Errand) {
        self.step_messages.clear();
        // A walk is not one key's doing, so there is no key to hold back.
        self.repeat = None;
        self.acting_key = None;
        self.follow_up = None;
        self.pilot.start(errand);
    }

    pub(super) fn interrupt(&mut self) {
        self.pilot.cancel();
        self.repeat = None;
        self.clear_top_line();
        let took_over = std::mem::take(&mut self.handed_over);
        self.post(Message::new(if took_over { "You take over." } else { "You stop." }, Ink::Faint));
    }

    /// Takes one step of the bot's play, the errand or the count.
    pub(super) fn carry_on(&mut self) {
        if self.handed_over {
            self.play_for_player();
        } else if let Some(errand) = self.pilot.errand() {
            match self.pilot.next_command(self.game.view()) {
                Ok(command) => self.give(command),
                Err(Stop::Arrived) if let Some(follow_up) = self.follow_up.take() => {
                    self.go_on_to(follow_up)
                }
                Err(stop) => {
                    let explained = !self.step_messages.is_empty();
                    let earlier = self.top_line.len().saturating_sub(self.step_messages.len());
                    if let Some(message) = self.voice().stop(stop, errand, explained, &self.keymap)
                    {
                        self.post(message);
                        self.top_line.make_room(self.line_cells(), earlier);
                    }
                }
            }
        } else if let Some((order, left)) = self.repeat {
            self.repeat = (left > 1).then_some((order, left - 1));
            let before = progress(self.game.view());
            let given = self.steps;
            self.pursue(order);
            let stuck = progress(self.game.view()) == before && !self.may_yet_succeed(given);
            if stuck && matches!(self.mode, Mode::Play) {
                self.repeat = None;
            }
        }
    }

    /// Whether a repetition that changed nothing is worth making again. A hasted hero acts twice
    /// in a turn, and a confused one's stumbles are free.
    fn may_yet_succeed(&self, given_before: u64) -> bool {
        let conditions = self.game.view().status().conditions;
        // Where time goes by segments, a round may hold several actions.
        let quick = conditions.contains(Condition::Hasted)
            || self.game.view().rules().time.clock == Clock::Segments;
        let refused = self.game.events().iter().any(|event| matches!(event, Event::Refused(_)));
        self.steps > given_before
            && (conditions.contains(Condition::Confused) || (quick && !refused))
    }
}

fn progress(view: View<'_>) -> impl PartialEq + use<> {
    (view.turn(), view.hero_at(), view.levels_entered())
}
