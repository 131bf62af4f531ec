//! One game, played by numbered actions.

use enumset::EnumSet;
use yendor_engine::{Command, Event, Game, Question, Refusal, Setup, prefetch};
use yendor_record::{GameId, GameInfo, Origin};
use yendor_session::Recording;
use yendor_ui::{Reporter, Settings};
use yendor_variants::Variant;

use super::expert::Expert;
use super::options::{Options, settings_of, variant_named};
use super::transcript::{Entry, Fork, Transcript};
use crate::Error;
use crate::actions::{Action, NONSENSE, command_for, count_under};
use crate::ids::Ids;
use crate::observe::{Glyph, GlyphMap, Inventory, status_of, text_of};
use crate::task::{Figure, Tally, Task, successor};

/// One game, and what an agent has done in it.
#[derive(Clone)]
pub struct Episode {
    game: Game,
    variant: Variant,
    ids: &'static Ids,
    /// How many of the published actions its variant has.
    own_actions: usize,
    map: GlyphMap,
    inventory: Inventory,
    tally: Tally,
    /// Each figure of the reward, as it stood after the last step.
    paid: [i64; EnumSet::<Figure>::variant_count() as usize],
    reward: f64,
    /// The last action, if the game held it back as risky.
    unconfirmed: Option<Action>,
    /// The seed that it was asked for, which a task's pool may have turned into another.
    seed: u64,
    next_seed: u64,
    /// Its [`Entry`]s.
    history: Vec<u8>,
    /// It watches only from the moment that it is first asked, so that others do not pay for it.
    expert: Option<Box<Expert>>,
    /// Present if a replay is being made.
    recording: Option<Box<Recording>>,
}

impl Episode {
    /// The episode of a seed, in the first of the options' variants.
    pub fn new(options: &Options, seed: u64) -> Self {
        Self::of_variant(options, options.variants[0], seed)
    }

    /// The episode of a seed.
    pub fn of_variant(options: &Options, variant: Variant, seed: u64) -> Self {
        let game = Game::new(variant.rules(), options.setup(variant, seed));
        Self::begin(options, game, seed, None)
    }

    /// An episode that goes on from a game of some variant. Its transcript leads elsewhere.
    pub fn of_game(options: &Options, game: Game) -> Self {
        let seed = game.seed();
        Self::begin(options, game, seed, None)
    }

    fn begin(options: &Options, game: Game, seed: u64, recording: Option<Box<Recording>>) -> Self {
        let view = game.view();
        let variant = variant_named(view.rules().name).expect("an environment plays a variant");
        let ids = Ids::under(view.rules(), options.numbering);
        let lacks_kit = view.depth() == 0 && view.pack().len() == 0;
        let mut episode = Self {
            variant,
            ids,
            own_actions: count_under(view.rules()),
            map: GlyphMap::of(&game),
            inventory: Inventory::default(),
            tally: Tally::new(view),
            game,
            paid: [0; _],
            reward: 0.0,
            unconfirmed: None,
            seed,
            next_seed: successor(seed),
            history: Vec::new(),
            expert: None,
            recording,
        };
        episode.tally.follow(&episode.game, &episode.map, ids, options.figures);
        if lacks_kit && !options.can_shop {
            episode.give(options, Command::BuyKit);
        }
        episode.pay(options);
        episode.reward = 0.0;
        episode
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How it is worded and drawn.
    pub fn settings(&self) -> &'static Settings {
        settings_of(self.variant)
    }

    /// What tells of it in plain text.
    pub fn reporter(&self) -> Reporter<'_> {
        Reporter::new(self.game.view(), self.settings())
    }

    /// The numbers of its species and kinds.
    pub fn ids(&self) -> &'static Ids {
        self.ids
    }

    /// The map.
    pub fn map(&self) -> &GlyphMap {
        &self.map
    }

    /// Writes out the map, over what this last wrote.
    pub(super) fn rewrite_map(&mut self, all: &mut [Glyph]) {
        self.map.rewrite(&self.game, self.ids, all);
    }

    /// Writes out which actions make sense.
    pub(super) fn write_mask(&self, options: &Options, flags: &mut [i8]) {
        options.actions.fill_mask(self.game.view(), self.own_actions, self.can_confirm(), flags);
    }

    /// Writes out the pack.
    pub fn write_inventory(&mut self, table: &mut [i32]) {
        self.inventory.write(self.game.view(), self.ids, table);
    }

    /// The seed of the episode that is to follow it.
    pub fn next_seed(&self) -> u64 {
        self.next_seed
    }

    /// The reward of the last step.
    pub fn reward(&self) -> f64 {
        self.reward
    }

    /// Whether its task is done.
    pub fn reached_goal(&self) -> bool {
        self.tally.reached_goal
    }

    /// Whether the game has ended, or its task is done.
    pub fn is_terminated(&self) -> bool {
        self.tally.reached_goal || self.game.view().is_over()
    }

    /// Whether the limit on steps has been reached.
    pub fn is_truncated(&self, options: &Options) -> bool {
        self.tally.steps >= options.max_steps
    }

    /// How many more steps the limit allows.
    pub fn steps_left(&self, options: &Options) -> u64 {
        options.max_steps.saturating_sub(self.tally.steps)
    }

    /// Whether it can take no more steps.
    pub fn is_done(&self, options: &Options) -> bool {
        self.is_terminated() || self.is_truncated(options)
    }

    /// Whether the action `confirm` would do anything.
    pub fn can_confirm(&self) -> bool {
        self.unconfirmed.is_some()
    }

    /// Begins to bring into the cache what it points to, for its next step.
    #[inline]
    pub(super) fn prefetch(&self) {
        self.game.prefetch();
        self.map.prefetch();
        if let Some(last) = self.history.last() {
            prefetch(last);
        }
    }

    /// Takes an action that [`Options::action`] has passed.
    #[inline]
    pub fn step(&mut self, options: &Options, number: u16) {
        let (published, action) = options.table[usize::from(number)];
        Entry::Action(number).write(&mut self.history);
        self.tally.steps += 1;
        let unconfirmed = self.unconfirmed.take();
        let command = |game: &Game| {
            if published < self.own_actions {
                command_for(action, game.view(), unconfirmed)
            } else {
                NONSENSE
            }
        };
        let watched = self.expert.is_some().then(|| command(&self.game));
        self.give(options, command(&self.game));
        if let [.., Event::Refused(Refusal::Unconfirmed(_))] = self.game.events() {
            self.unconfirmed = options.can_confirm.then_some(action);
        }
        if let Some(command) = watched
            && let Some(expert) = &mut self.expert
        {
            expert.observe(action, command, self.unconfirmed.is_some(), &self.game);
        }
        if !options.can_answer && self.game.view().question().is_some() {
            self.dismiss_questions(options);
        }
        self.pay(options);
    }

    /// Gives a command that has no number. It is no step, and not in the transcript.
    pub fn obey(&mut self, options: &Options, command: Command) {
        self.unconfirmed = None;
        self.give(options, command);
        self.pay(options);
    }

    #[inline(always)]
    fn give(&mut self, options: &Options, command: Command) {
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
        self.inventory.follow(&self.game);
        self.tally.follow(&self.game, &self.map, self.ids, options.figures);
    }

    /// Works out the reward for what has changed since the last time.
    #[inline]
    fn pay(&mut self, options: &Options) {
        let view = self.game.view();
        if let Some(task) = &options.task {
            self.tally.reached_goal = task.is_reached(&self.tally, view);
        }
        self.reward = 0.0;
        for (&(figure, weight), paid) in options.weights.iter().zip(&mut self.paid) {
            let now = self.tally.read(figure, view);
            self.reward += weight * (now - *paid) as f64;
            *paid = now;
        }
    }

    /// Declines what is asked. An overloaded hero cannot, and drops the last thing that he can.
    #[cold]
    fn dismiss_questions(&mut self, options: &Options) {
        let mut stuck = 0;
        while let Some(question) = self.game.view().question() {
            let carried = self.game.view().pack().len();
            let last = self.game.view().pack().nth(carried.wrapping_sub(1 + stuck));
            let answer =
                if question == Question::Overloaded { last.and_then(|it| it.letter) } else { None };
            self.give(options, Command::Answer(answer));
            let refused = matches!(self.game.events(), [Event::Refused(_)]);
            stuck = if refused { stuck + 1 } else { 0 };
            if stuck > carried {
                return;
            }
        }
    }

    /// The number of the action that the bot would take now, and what for.
    pub fn advice(&mut self, options: &Options) -> (u16, &'static str) {
        if !self.expert.as_ref().is_some_and(|expert| expert.has_decided()) {
            Entry::Consulted.write(&mut self.history);
        }
        let purpose = || options.task.as_ref().map(Task::purpose).unwrap_or_default();
        let expert = self.expert.get_or_insert_with(|| Expert::new(purpose()).into());
        let (action, intention) = expert.advise(&self.game, &options.actions, self.unconfirmed);
        (options.actions.number_of(action).unwrap_or_default() as u16, intention)
    }

    /// Parts from the game that it has been, in a way that its hero cannot tell.
    pub fn fork(&mut self, fork: Fork) {
        Entry::Forked(fork).write(&mut self.history);
        match fork {
            Fork::Reseed(seed) => self.game.reseed(seed),
            Fork::Imagine(seed) => {
                self.game = self.game.view().imagine(seed);
                self.map = GlyphMap::of(&self.game);
                self.inventory = Inventory::default();
                // It remembers monsters that the imagined game does not have.
                self.expert = None;
            }
        }
        self.next_seed = successor(self.game.seed());
    }

    /// Becomes a copy of another, but is still followed by its own games.
    pub fn replace_with(&mut self, other: Self) {
        *self = Self { next_seed: self.next_seed, ..other };
    }

    /// The screen, the pack and any question, in words.
    pub fn text(&self) -> String {
        text_of(&self.game, self.settings(), self.can_confirm())
    }

    fn mark(&self) -> u32 {
        let status = status_of(self.game.view(), self.ids, self.can_confirm());
        crc32fast::hash(status.map(i32::to_le_bytes).as_flattened())
    }

    /// What has been done so far.
    pub fn transcript(&self, options: &Options) -> Transcript {
        Transcript {
            seed: self.seed,
            entries: self.history.clone(),
            mark: self.mark(),
            variant: options.variants.iter().position(|&it| it == self.variant).unwrap_or_default(),
            next_seed: (self.next_seed != successor(self.seed)).then_some(self.next_seed),
        }
    }

    /// The episode that a transcript leads to.
    pub fn restore(options: &Options, transcript: &Transcript) -> Result<Self, Error> {
        let variant = options.variant_of(transcript.variant);
        Self::of_variant(options, variant, transcript.seed).repeat(options, transcript)
    }

    fn repeat(mut self, options: &Options, transcript: &Transcript) -> Result<Self, Error> {
        for entry in Entry::read_all(&transcript.entries)? {
            match (entry, self.recording.is_some()) {
                (Entry::Action(number), _) => self.step(options, options.action(number.into())?),
                (Entry::Consulted, true) => {}
                (Entry::Consulted, false) => {
                    self.advice(options);
                }
                (Entry::Forked(fork), false) => self.fork(fork),
                // No command leads across a fork, so the replay begins afresh there.
                (Entry::Forked(fork), true) => {
                    self.fork(fork);
                    let setup = options.setup(self.variant, self.seed);
                    self.recording = Some(start_recording(self.variant, setup, &self.game));
                }
            }
        }
        self.next_seed = transcript.next_seed.unwrap_or(successor(self.seed));
        let changed = "the stored actions lead to another game; the rules may have changed since";
        if self.mark() == transcript.mark { Ok(self) } else { Err(Error::Invalid(changed.into())) }
    }

    /// The bytes of the replay file of a transcript.
    pub fn replay(options: &Options, transcript: &Transcript) -> Result<Vec<u8>, Error> {
        let variant = options.variant_of(transcript.variant);
        let setup = options.setup(variant, transcript.seed);
        let game = Game::new(variant.rules(), setup.clone());
        let recording = start_recording(variant, setup, &game);
        let begun = Self::begin(options, game, transcript.seed, Some(recording));
        let played = begun.repeat(options, transcript)?;
        let recording = played.recording.expect("it was begun with one");
        let replay = recording.finish(&played.game);
        Ok(replay.map_err(Error::invalid)?.to_bytes())
    }
}

fn start_recording(variant: Variant, setup: Setup, game: &Game) -> Box<Recording> {
    let mut info = GameInfo::new(GameId(game.seed()), variant, setup);
    info.name = "Agent".into();
    info.origin = Origin::Seeded;
    info.assisted = true;
    Recording::start(info, game, settings_of(variant).clone()).into()
}
