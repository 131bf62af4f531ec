//! Giving the game a command, and dealing with what comes of it.

use yendor_engine::rules::{Extra, Fixture, Sensation};
use yendor_engine::{Command, Event, Refusal, Who, WizardReport};

use super::App;
use super::state::{Mode, Prompt, Request};
use crate::settings::Setting;
use crate::style::Ink;
use crate::words::Message;

impl App {
    /// Every command reaches the game through here.
    pub(super) fn step(&mut self, command: &Command) {
        self.game.step(command.clone());
        self.steps += 1;
        if let Some(observer) = &mut self.observer {
            observer(command, &self.game, &self.settings);
        }
    }

    pub(super) fn give(&mut self, command: Command) {
        // The rules do the picking up, so they are told of the option before it can matter.
        let picks_up = self.settings.on(Setting::Pickup);
        let view = self.game.view();
        if view.rules().hero.extras.contains(Extra::AutoPickupOption)
            && view.character().is_some_and(|it| it.picks_up != picks_up)
        {
            self.step(&Command::SetAutoPickup(picks_up));
        }
        let hp_before = self.game.view().status().hp;
        let cast = self.cast_before(&command);
        self.step(&command);
        if let Some(bot) = &mut self.bot {
            bot.observe(&command, self.game.view(), self.game.events());
        }
        self.pilot.observe(self.game.view(), self.game.events());

        let earlier = self.top_line.len();
        self.step_messages = self.voice().narrate(self.game.events());
        for message in self.step_messages.clone() {
            self.post(message);
        }
        self.animate(&cast);
        self.quoted.take_if(|&mut at| at != self.game.view().hero_at());
        for event in self.game.events().to_vec() {
            self.react(event, &command);
        }
        if self.handed_over {
            // Nobody is there to answer a prompt.
            self.mode = Mode::Play;
            self.unnamed = None;
        }
        self.watch_health(hp_before);

        // Messages from earlier steps of a walk or a count have been on show, and are in the history.
        let spared = if self.settings.on(Setting::More) { 20 } else { 0 };
        self.top_line.make_room(self.line_cells(), earlier.saturating_sub(spared));
    }

    fn react(&mut self, event: Event, command: &Command) {
        let flush = self.settings.on(Setting::Flush);
        match event {
            Event::Disturbed | Event::Ended(_) => self.repeat = None,
            Event::Refused(Refusal::Unconfirmed(risk)) => {
                self.pilot.cancel();
                self.repeat = None;
                self.unconfirmed = Some(command.clone());
                self.mode = Mode::Prompt(Prompt::Risk(risk));
                self.discard_type_ahead();
            }
            Event::Quoted(..) => self.quoted = Some(self.game.view().hero_at()),
            Event::Paid(_) | Event::Sold(..) | Event::Dropped(_) | Event::Arrived { .. } => {
                self.quoted = None
            }
            Event::Felt(Sensation::PostEntrance)
                if self.is_on(Fixture::PostEntrance) && self.game.view().question().is_none() =>
            {
                self.mode = Mode::Prompt(Prompt::EnterPost);
                self.discard_type_ahead();
            }
            Event::Wizard(WizardReport::Entered(_) | WizardReport::Left) => {
                self.keymap = self.settings.keymap(self.game.view().is_wizard())
            }
            Event::Jolted => self.discard_type_ahead(),
            Event::Blow { defender: Who::Hero, .. } | Event::Touched { .. } if flush => {
                self.discard_type_ahead()
            }
            Event::Killed(_) if flush && self.interface().wording.flushes_on_kill => {
                self.discard_type_ahead()
            }
            Event::UsedUnknown(item) if self.settings.on(Setting::AskMe) => {
                self.unnamed = Some(item)
            }
            // Where a detection stays on the map, there is no moment to pause for.
            Event::Detected { .. } if self.game.view().rules().sight.detections_last => {}
            Event::Detected { marks, .. } if !marks.is_empty() => {
                let spots = self.voice().spots();
                self.mode = Mode::Glimpse(
                    marks.iter().map(|&(at, mark)| (at, spots.glimpse(mark))).collect(),
                );
            }
            Event::Wizard(WizardReport::Map(cells)) => self.show_true_map(&cells),
            Event::Wizard(WizardReport::Items(items)) => self.list_floor_items(&items),
            _ => {}
        }
    }

    /// A wound that leaves the hero low stops the key that earned it from repeating.
    fn watch_health(&mut self, hp_before: i32) {
        let view = self.game.view();
        let status = self.game.view().status();
        if status.hp < hp_before
            && view.ending().is_none()
            && self.settings.is_low(status.hp, status.max_hp)
        {
            self.post(Message::new("Low health!", Ink::Alarm));
            self.repeat = None;
            self.discard_type_ahead();
            self.barred_key = if self.context.scripted { None } else { self.acting_key };
        }
    }

    fn discard_type_ahead(&mut self) {
        // The key that takes the game back from the bot must not be lost.
        let wanted = self.context.scripted || self.handed_over;
        if !wanted && !self.requests.contains(&Request::DiscardTypeAhead) {
            self.requests.push(Request::DiscardTypeAhead);
        }
    }

    /// Goes on with whatever is owed, until the player or the clock is needed.
    pub(super) fn settle(&mut self) {
        let mut allowance = self.steps_at_once();
        loop {
            let view = self.game.view();
            if view.ending().is_some() && !matches!(self.mode, Mode::Over(_)) {
                self.begin_ending();
            } else if !matches!(self.mode, Mode::Play) {
                break;
            } else if !self.handed_over
                && let Some(question) = view.question()
            {
                self.ask(question);
            } else if self.super_wizard {
                self.equip_super_wizard_if_due();
            } else if let Some(item) = self.unnamed.take() {
                self.ask_nickname(&item);
            } else if self.is_busy() && allowance > 0 {
                allowance -= 1;
                self.carry_on();
            } else {
                break;
            }
        }
        self.fit_messages();
    }
}
