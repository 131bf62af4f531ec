//! A player in software.
//!
//! A [`Bot`] knows the rules, as a spoiled player does, and otherwise only what the hero knows. It
//! is deterministic, and it can take over any game at any moment.
//!
//! ```
//! use yendor_engine::{Game, Setup};
//! use yendor_pilot::bot::Bot;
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

mod progress;

use yendor_engine::rules::{Fixture, ItemClass};
use yendor_engine::{Command, Event, Fate, Game, Hunger, Question, View};

use crate::{Errand, Pilot, Stop};
use progress::Progress;

/// What the bot would do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The command.
    pub command: Command,
    /// What it is for, in a few words, such as `resting to heal`.
    pub intention: &'static str,
}

/// Plays one game.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    pilot: Pilot,
    progress: Progress,
    explored: Option<u64>,
}

impl Bot {
    /// A bot that has seen nothing of the game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses a command. The caller is free to give another.
    pub fn decide(&mut self, view: View<'_>) -> Decision {
        let (command, intention) = self.choose(view).unwrap_or((Command::Search, "searching"));
        Decision { command, intention }
    }

    /// Takes in a step of the game, whoever chose its command.
    pub fn observe(&mut self, _command: &Command, view: View<'_>, events: &[Event]) {
        self.pilot.observe(view, events);
        self.progress.observe(view);
    }

    /// Whether it has gone so long without getting any further that it is taken to be stuck.
    pub fn is_stalled(&self) -> bool {
        self.progress.is_stalled()
    }

    fn choose(&mut self, view: View<'_>) -> Option<(Command, &'static str)> {
        let (here, status) = (view.hero_at(), view.status());
        let answer = match view.question() {
            Some(Question::Character) => view.rules().classes.map(|rules| Command::Begin {
                class: rules.classes[0].name.into(),
                scores: rules.suggest(&rules.classes[0]),
            }),
            Some(Question::Identify { accepted, .. }) => Some(Command::Answer(
                view.pack().find(|item| accepted.contains(item.class)).and_then(|it| it.letter),
            )),
            Some(Question::Overloaded) => Some(Command::Answer(view.pack().last()?.letter)),
            Some(_) => Some(Command::Answer(None)),
            None => None,
        };
        if let Some(answer) = answer {
            return Some((answer, "answering"));
        }
        if view.depth() == 0 && view.pack().len() == 0 && view.turn() < 2 {
            return Some((Command::BuyKit, "buying a kit"));
        }
        let mut near = view.monsters().filter(|it| it.at.touches(here));
        let blow = near.find_map(|it| here.line_to(it.at).filter(|&way| view.can_step(here, way)));
        if let Some(way) = blow {
            return Some((Command::Move(way), "fighting"));
        }
        let food = view.pack().find(|item| item.class == ItemClass::Food);
        if let Some(food) = food.filter(|_| status.hunger >= Hunger::Weak) {
            return Some((Command::Eat(food.letter?), "eating"));
        }
        if status.hp * 3 < status.max_hp * 2 {
            return Some((Command::Search, "resting to heal"));
        }
        let explored = view.depth() == 0 || self.explored == Some(view.levels_entered());
        if explored && view.tile(here).fixture == Some(Fixture::Stairs) {
            return Some((Command::Descend, "going down"));
        }
        let (errand, intention) =
            if explored { (Errand::Stairs, "going down") } else { (Errand::Explore, "exploring") };
        for _ in 0..4 {
            if self.pilot.errand() != Some(errand) {
                self.pilot.start(errand);
            }
            match self.pilot.next_command(view) {
                Ok(command) => return Some((command, intention)),
                Err(Stop::OnlySecrets { stairs_known: true }) => {
                    self.explored = Some(view.levels_entered());
                    break;
                }
                Err(_) => {}
            }
        }
        None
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
