//! One game, played by numbered actions.

use yendor_engine::{Command, Event, Game, Question, Refusal};
use yendor_record::{GameId, GameInfo, Origin};
use yendor_session::Recording;

use super::Options;
use super::expert::Expert;
use crate::Error;
use crate::actions::{ACTIONS, Action, command_for};
use crate::observe::{GlyphMap, status_of, text_of};

/// The entry of a transcript that says that the expert was asked.
const CONSULTED: u16 = u16::MAX;
/// A transcript grows by at least this much, and not by doubling, which would waste as much again.
const ENTRIES_AT_ONCE: usize = 1024;

/// All that it takes to play an episode again under the same options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[cfg_attr(feature = "extension", pyo3(from_item_all))]
pub struct Transcript {
    /// The seed of the game.
    pub seed: u64,
    /// Its actions, and the moments at which the expert was asked, in two bytes each.
    pub entries: Vec<u8>,
    /// A checksum of the status at the end, which shows if the rules have changed since.
    pub mark: u32,
}

/// One game, and what an agent has done in it.
#[derive(Clone)]
pub struct Episode {
    game: Game,
    map: GlyphMap,
    /// The figure whose change is the reward.
    tally: i32,
    reward: i32,
    /// The last action, if the game held it back as risky.
    unconfirmed: Option<Action>,
    steps: u64,
    entries: Vec<u16>,
    /// It watches only from the moment that it is first asked, so that others do not pay for it.
    expert: Option<Box<Expert>>,
    /// Present if a replay is being made.
    recording: Option<Box<Recording>>,
}

impl Episode {
    /// The episode of a seed.
    pub fn new(options: &Options, seed: u64) -> Self {
        Self::begin(options, Game::new(options.variant.rules(), options.setup(seed)), None)
    }

    fn begin(options: &Options, game: Game, recording: Option<Box<Recording>>) -> Self {
        let map = GlyphMap::of(&game);
        let entries = Vec::new();
        let mut episode = Self {
            tally: 0,
            game,
            map,
            reward: 0,
            unconfirmed: None,
            steps: 0,
            entries,
            expert: None,
            recording,
        };
        if options.only_moves() && episode.game.view().character().is_some() {
            episode.give(Command::BuyKit);
        }
        episode.tally = (options.tally)(episode.game.view());
        episode
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The map.
    pub fn map(&self) -> &GlyphMap {
        &self.map
    }

    /// The reward of the last step.
    pub fn reward(&self) -> i32 {
        self.reward
    }

    /// Whether the game has ended.
    pub fn is_terminated(&self) -> bool {
        self.game.view().is_over()
    }

    /// Whether the limit on steps has been reached.
    pub fn is_truncated(&self, options: &Options) -> bool {
        self.steps >= options.max_steps
    }

    /// Whether it can take no more steps.
    pub fn is_done(&self, options: &Options) -> bool {
        self.is_terminated() || self.is_truncated(options)
    }

    /// Whether the action `confirm` would do anything.
    pub fn can_confirm(&self) -> bool {
        self.unconfirmed.is_some()
    }

    /// Takes an action that [`Options::action`] has passed.
    pub fn step(&mut self, options: &Options, number: u16) {
        let action = ACTIONS[usize::from(number)];
        self.note(number);
        self.steps += 1;
        let command = command_for(action, self.game.view(), self.unconfirmed.take());
        let watched = self.expert.is_some().then(|| command.clone());
        self.give(command);
        if options.only_moves() {
            self.dismiss_questions();
        } else if let [.., Event::Refused(Refusal::Unconfirmed(_))] = self.game.events() {
            self.unconfirmed = Some(action);
        }
        if let Some((expert, command)) = self.expert.as_mut().zip(watched) {
            expert.observe(action, command, self.unconfirmed.is_some(), &self.game);
        }
        let tally = (options.tally)(self.game.view());
        self.reward = tally - std::mem::replace(&mut self.tally, tally);
    }

    fn note(&mut self, entry: u16) {
        if self.entries.len() == self.entries.capacity() {
            self.entries.reserve_exact(ENTRIES_AT_ONCE.max(self.entries.len() / 8));
        }
        self.entries.push(entry);
    }

    fn give(&mut self, command: Command) {
        match &mut self.recording {
            Some(recording) => {
                self.game.step(command.clone());
                recording.record(&command, &self.game);
            }
            None => {
                self.game.step(command);
            }
        }
        self.map.follow(&self.game);
    }

    /// Declines what is asked. An overloaded hero cannot, and drops the last thing that he can.
    fn dismiss_questions(&mut self) {
        let mut stuck = 0;
        while let Some(question) = self.game.view().question() {
            let carried = self.game.view().pack().len();
            let last = self.game.view().pack().nth(carried.wrapping_sub(1 + stuck));
            let answer =
                if question == Question::Overloaded { last.and_then(|it| it.letter) } else { None };
            self.give(Command::Answer(answer));
            let refused = matches!(self.game.events(), [Event::Refused(_)]);
            stuck = if refused { stuck + 1 } else { 0 };
            if stuck > carried {
                return;
            }
        }
    }

    /// The number of the action that the bot would take now.
    pub fn expert_action(&mut self) -> u16 {
        if !self.expert.as_ref().is_some_and(|expert| expert.has_decided()) {
            self.note(CONSULTED);
        }
        let action = self.expert.get_or_insert_default().advise(&self.game, self.unconfirmed);
        action.number().unwrap_or_default() as u16
    }

    /// The screen, the pack and any question, in words.
    pub fn text(&self, options: &Options) -> String {
        text_of(&self.game, &options.settings, self.can_confirm())
    }

    fn mark(&self) -> u32 {
        let status = status_of(self.game.view(), self.can_confirm());
        crc32fast::hash(status.map(i32::to_le_bytes).as_flattened())
    }

    /// What has been done so far.
    pub fn transcript(&self) -> Transcript {
        let entries = self.entries.iter().flat_map(|entry| entry.to_le_bytes()).collect();
        Transcript { seed: self.game.seed(), entries, mark: self.mark() }
    }

    /// The episode that a transcript leads to.
    pub fn restore(options: &Options, transcript: &Transcript) -> Result<Self, Error> {
        Self::new(options, transcript.seed).repeat(options, transcript)
    }

    fn repeat(mut self, options: &Options, transcript: &Transcript) -> Result<Self, Error> {
        for &entry in transcript.entries.as_chunks().0 {
            match u16::from_le_bytes(entry) {
                CONSULTED if self.recording.is_some() => {}
                CONSULTED => {
                    self.expert_action();
                }
                number => self.step(options, options.action(number.into())?),
            }
        }
        let changed = "the stored actions lead to another game; the rules may have changed since";
        if self.mark() == transcript.mark { Ok(self) } else { Err(Error::Invalid(changed.into())) }
    }

    /// The bytes of the replay file of a transcript.
    pub fn replay(options: &Options, transcript: &Transcript) -> Result<Vec<u8>, Error> {
        let seed = transcript.seed;
        let mut info = GameInfo::new(GameId(seed), options.variant, options.setup(seed));
        info.name = "Agent".into();
        info.origin = Origin::Seeded;
        info.assisted = true;
        let game = info.new_game();
        let recording = Recording::start(info, &game, options.settings.clone());
        let played =
            Self::begin(options, game, Some(recording.into())).repeat(options, transcript)?;
        let recording = played.recording.expect("it was begun with one");
        let replay = recording.finish(&played.game);
        Ok(replay.map_err(|error| Error::Invalid(error.to_string()))?.to_bytes())
    }
}
