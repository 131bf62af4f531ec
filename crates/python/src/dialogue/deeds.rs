//! Carries out a plan, as numbered actions of the episode.

use yendor_engine::{Command, CreatureId, Event, Verb, View, Who};
use yendor_pilot::{Errand, Pilot, Stop, is_in_danger};

use super::news::News;
use super::plan::Work;
use super::prompt::MOST_ACTIONS;
use crate::actions::{Action, ActionKind, action_for};
use crate::language::{form_of, reply_for};
use crate::play::{Episode, Options, within};

/// The actions of one reply.
pub struct Stint<'a> {
    episode: &'a mut Episode,
    options: &'a Options,
    pilot: &'a mut Pilot,
    /// How many actions the episode's limit leaves.
    allowance: u64,
    taken: u64,
    reward: f64,
    news: News,
    /// Whether the last action had news.
    is_explained: bool,
}

impl<'a> Stint<'a> {
    pub fn new(
        episode: &'a mut Episode,
        options: &'a Options,
        pilot: &'a mut Pilot,
        allowance: u64,
    ) -> Self {
        let news = News::default();
        Self {
            episode,
            options,
            pilot,
            allowance,
            taken: 0,
            reward: 0.0,
            news,
            is_explained: false,
        }
    }

    /// What happened and why it stopped, and the sum of the rewards.
    pub fn run(mut self, work: Work) -> (String, f64) {
        let first_turn = self.view().turn();
        let (name, last_word) = match work {
            Work::Act(action, times) => (reply_for(action), self.repeat(action, times)),
            Work::Errand(errand @ Errand::Explore) => ("explore".into(), self.errand(errand)),
            Work::Errand(errand @ Errand::Rest) => ("rest".into(), self.errand(errand)),
            Work::Errand(errand) => ("travel".into(), self.errand(errand)),
            Work::Fight { foe, once: true } => ("attack".into(), self.fight(foe, true)),
            Work::Fight { foe, once: false } => ("fight".into(), self.fight(foe, false)),
        };
        self.pilot.cancel();
        let time = match self.view().turn() - first_turn {
            1 => "1 turn".into(),
            turns => format!("{turns} turns"),
        };
        let parts = [
            format!("Result of {name} ({time}):"),
            self.news.condensed(),
            last_word.unwrap_or_default(),
        ];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        (parts.join(" "), self.reward)
    }

    fn view(&self) -> View<'_> {
        self.episode.game().view()
    }

    fn has_event(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.episode.game().events().iter().any(test)
    }

    /// Whether no more can be done in this reply, for a reason that the report gives.
    fn is_halted(&self) -> bool {
        let is_asked = self.view().question().is_some() || self.episode.can_confirm();
        self.episode.is_terminated() || self.taken >= self.allowance || self.taken > 0 && is_asked
    }

    /// The action must be one of the environment's.
    fn take(&mut self, action: Action) {
        let number = self.options.actions.number_of(action).expect("it has been checked");
        // What he stood on along the way is no longer underfoot.
        let mut passed = self.episode.game().events().to_vec();
        passed.retain(|it| matches!(it, Event::SteppedOn(_)));
        self.news.retract(&self.episode.reporter().news(&passed, None));
        self.episode.step(self.options, number as u16);
        self.taken += 1;
        self.reward += self.episode.reward();
        let game = self.episode.game();
        self.pilot.observe(game.view(), game.events());
        let news = self.episode.reporter().news(game.events(), action.args.direction);
        self.is_explained = !news.is_empty();
        for message in news {
            self.news.add(message);
        }
    }

    fn repeat(&mut self, action: Action, times: usize) -> Option<String> {
        if action.kind == ActionKind::Do(Verb::Decline) && self.episode.can_confirm() {
            self.take(action);
            self.news = News::default();
            return Some("You think better of it.".into());
        }
        let start = self.view().hero_at();
        let is_push =
            action.args.direction.is_some_and(|it| self.view().tile(start.step(it)).boulder);
        for done in 1..=times {
            let hp = self.view().status().hp;
            self.take(action);
            let view = self.view();
            let ahead =
                action.args.direction.and_then(|way| view.monster_at(view.hero_at().step(way)));
            let is_disturbed = view.status().hp < hp
                || ahead.is_some_and(|it| !it.is_friendly())
                || self.has_event(|it| matches!(it, Event::Disturbed | Event::Refused(_)));
            if done < times && (is_disturbed || self.is_halted()) {
                return Some(format!("You stop after {done} of {times}."));
            }
        }
        let quiet = match action.kind {
            ActionKind::Do(Verb::Search) => "You find nothing.",
            ActionKind::Do(Verb::Rest) => "Time passes.",
            ActionKind::Do(Verb::Throw) => "It hits nothing.",
            ActionKind::Do(Verb::Decline) => "You decline.",
            _ if self.view().hero_at() != start && is_push => "You push the boulder.",
            _ if self.view().hero_at() != start => "You move.",
            _ if self.episode.can_confirm() => "You hold back.",
            ActionKind::Do(Verb::Move | Verb::Run | Verb::StepOver) => "You get nowhere.",
            _ => "You notice nothing more.",
        };
        self.news.is_empty().then(|| quiet.into())
    }

    /// Gives one of the pilot's commands, or says why it cannot be given.
    fn obey(&mut self, command: &Command) -> Result<(), String> {
        let action = within(&self.options.actions, command, self.view());
        let Some(action) = action.or_else(|| self.straight_step(command)) else {
            let verb =
                action_for(command, self.view()).map_or("that", |it| form_of(it.kind).verb());
            return Err(format!(
                "You stop: this task does not let you {verb} as you would have to."
            ));
        };
        self.take(action);
        // The pilot insists only on what it has warned of.
        let insists = matches!(command, Command::Confirm(_)) && self.episode.can_confirm();
        if insists && self.taken < self.allowance {
            self.take(Action::CONFIRM);
        }
        Ok(())
    }

    /// Half of a diagonal step, for a task that has only the four straight ones.
    fn straight_step(&self, command: &Command) -> Option<Action> {
        let Command::Move(way) = *command else { return None };
        let view = self.view();
        let is_bare = |side| {
            let to = view.hero_at().step(side);
            view.can_step(view.hero_at(), side)
                && view.tile(to).fixture.is_none()
                && view.monster_at(to).is_none()
        };
        let side = [way.turned(1), way.turned(7)]
            .into_iter()
            .find(|&it| way.is_diagonal() && is_bare(it))?;
        within(&self.options.actions, &Command::Move(side), view)
    }

    fn explain(&self, stop: Stop, errand: Errand) -> Option<String> {
        Some(self.episode.reporter().stop(stop, errand, self.is_explained))
    }

    fn out_of_breath() -> Option<String> {
        Some(format!("You pause after {MOST_ACTIONS} actions. Ask again to go on."))
    }

    fn errand(&mut self, errand: Errand) -> Option<String> {
        self.pilot.start(errand);
        while !self.is_halted() {
            if self.taken >= MOST_ACTIONS {
                return Self::out_of_breath();
            }
            let command = match self.pilot.next_command(self.episode.game().view()) {
                Ok(command) => command,
                // The report that he has replied to showed the monster.
                Err(Stop::Sighted(_) | Stop::Sleeper(_)) if self.taken == 0 => {
                    self.pilot.start(errand);
                    continue;
                }
                Err(stop) => return self.explain(stop, errand),
            };
            if let Err(why) = self.obey(&command) {
                return Some(why);
            }
        }
        None
    }

    /// The pilot makes one move of a fight at a time, so this decides when it is over.
    fn fight(&mut self, foe: Option<CreatureId>, once: bool) -> Option<String> {
        let low_hp = self.episode.reporter().low_hp();
        let errand = Errand::Fight { low_hp };
        let first_hp = self.view().status().hp;
        while !self.is_halted() {
            if self.taken >= MOST_ACTIONS {
                return Self::out_of_breath();
            }
            let view = self.episode.game().view();
            match foe {
                Some(foe) => self.pilot.start_fight_with(foe, low_hp, view),
                None => self.pilot.start(errand),
            }
            let command = match self.pilot.next_command(view) {
                Ok(command) => command,
                Err(Stop::NoFoe) if self.taken > 0 => {
                    return Some("Your foe is out of sight.".into());
                }
                Err(stop) => return self.explain(stop, errand),
            };
            // The pilot warns once. A player who then fights on is asked again after each wound.
            let pressing = self.pilot.pressing_foe(view);
            if view.status().hp < first_hp
                && pressing.is_some_and(|it| is_in_danger(view, it, low_hp))
            {
                return self.explain(Stop::LowHealth, errand);
            }
            if let Err(why) = self.obey(&command) {
                return Some(why);
            }
            if self.has_event(|it| matches!(it, Event::Killed(_))) {
                return Some("That fight is over.".into());
            }
            let has_struck = |it: &Event| {
                matches!(it, Event::Blow { attacker: Who::Hero, .. } | Event::Flew { .. })
            };
            if once && self.has_event(has_struck) {
                return None;
            }
            for event in self.episode.game().events() {
                match *event {
                    Event::Refused(refusal) => return self.explain(Stop::Refused(refusal), errand),
                    Event::Hungrier(hunger) => return self.explain(Stop::Hungry(hunger), errand),
                    Event::TrapSprung { kind, .. } => {
                        return self.explain(Stop::Trapped(kind), errand);
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
