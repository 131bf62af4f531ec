//! Writing a game down as it is played.

use std::io;

use ciborium::Value;
use yendor_engine::{Command, Game, clean_text};
use yendor_variants::RULES_REVISION;

use super::joining::{join, salvage};
use super::{Fault, Part, Recovery, SetAside, Storage};
use crate::container::{FILE_LIMIT, ReadError, encode};
use crate::content::{Digest, GameId, GameInfo, Notes, RecordedStep, Scene};
use crate::files::{Chunk, Journal, Progress, Replay, Save, write_level};

/// The steps to let pass before a snapshot that failed is due again.
const RETRY_STEPS: usize = 10;

/// Keeps one game safe in a [`Storage`].
///
/// Call [`record`](Self::record) after each command, [`flush`](Self::flush) before showing the
/// result, and [`take_snapshot`](Self::take_snapshot) when [one is due](Self::is_snapshot_due)
/// and on leaving. When the storage fails, nothing is forgotten: the next call tries again.
#[derive(Clone, Debug)]
pub struct Recorder<S> {
    storage: S,
    info: GameInfo,
    digest_scheme: String,
    /// The state that the first step is to hold, until that is recorded.
    beginning: Option<Box<Value>>,
    /// How much of the game the recording holds, counting `inherited`'s steps but not its bytes.
    progress: Progress,
    /// An imported recording that is yet to be written.
    inherited: Vec<Chunk>,
    /// The steps since, and the turn before them.
    pending: Vec<RecordedStep>,
    pending_turn: u64,
    /// How much of the journal is written, and the rest of it.
    journalled: u64,
    backlog: Vec<u8>,
    failing: bool,
    /// The last step's scene, unless the next is to be stored whole; and the steps since one was.
    scene: Option<Scene>,
    since_whole_scene: usize,
    /// The last step's turn and count of levels entered.
    turn: u64,
    levels_entered: u64,
    /// How many pending steps make a snapshot due.
    due_at: usize,
    /// The stamps of the levels that the latest snapshot and the previous one need, and of those
    /// that need not be written again.
    filed: [Vec<u32>; 2],
    sound_levels: Vec<u32>,
    /// Faulty parts, which must be copied before anything is written; and those that have been.
    faults: Vec<Fault>,
    set_aside: Vec<SetAside>,
    gap: Option<Fault>,
}

impl<S: Storage> Recorder<S> {
    /// For a new game, in an empty storage. Record its opening scene next.
    pub fn start(storage: S, info: GameInfo) -> Self {
        Self {
            storage,
            digest_scheme: Digest::scheme(&info.new_game()),
            info,
            beginning: None,
            progress: Progress::default(),
            inherited: Vec::new(),
            pending: Vec::new(),
            pending_turn: 0,
            journalled: 0,
            backlog: Vec::new(),
            failing: false,
            scene: None,
            since_whole_scene: 0,
            turn: 0,
            levels_entered: 0,
            due_at: 0,
            filed: Default::default(),
            sound_levels: Vec::new(),
            faults: Vec::new(),
            gap: None,
            set_aside: Vec::new(),
        }
    }

    /// The same for a game that no setup and commands lead to, such as an imagined one. Its
    /// recording holds the state that it begins in, and is marked as practice.
    pub fn start_from(storage: S, mut info: GameInfo, game: &Game) -> Self {
        info.practice = true;
        info.setup.seed = game.seed();
        let state = Value::serialized(game).expect("a game is plain data");
        Self { beginning: Some(state.into()), ..Self::start(storage, info) }
    }

    fn going_on(storage: S, info: GameInfo, game: &Game) -> Self {
        let turn = game.view().turn();
        let levels_entered = game.view().levels_entered();
        Self { turn, pending_turn: turn, levels_entered, ..Self::start(storage, info) }
    }

    /// For a game from a portable file, in an empty storage and under a new identity.
    pub fn import(storage: S, id: GameId, save: &Save) -> Self {
        Self::take_over(storage, save.replay.info.imported_as(id), save)
    }

    /// For a game that goes on from this one's state and recording, in an empty storage.
    pub fn take_over(storage: S, info: GameInfo, save: &Save) -> Self {
        Self {
            progress: Progress { recorded: 0, ..save.progress },
            inherited: save.replay.chunks.clone(),
            ..Self::going_on(storage, info, &save.game)
        }
    }

    /// For the game that was recovered from this storage. A snapshot is due at once.
    pub fn resume(storage: S, recovery: &Recovery) -> Self {
        let mut recorder = Self {
            progress: recovery.progress,
            pending: recovery.pending.clone(),
            pending_turn: recovery.pending_turn,
            journalled: recovery.journalled,
            faults: recovery.faults.clone(),
            filed: recovery.filed.clone(),
            sound_levels: recovery.sound_levels.clone(),
            ..Self::going_on(storage, recovery.info.clone(), &recovery.game)
        };
        if recovery.journalled == 0 {
            for step in &recovery.pending {
                recorder.journal(step);
            }
        }
        recorder
    }

    /// Which game it is keeping.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// Changes the hero's name, which only a snapshot keeps.
    pub fn rename(&mut self, name: &str) {
        let name = clean_text(name);
        if name != self.info.name {
            self.info.name = name;
            self.due_at = 0;
        }
    }

    /// Marks the game as one that has been resumed from a portable file.
    pub fn mark_imported(&mut self) {
        self.info = self.info.imported_as(self.info.id);
        self.due_at = 0;
    }

    /// Marks the game as one in which the bot has helped, which only a snapshot keeps.
    pub fn mark_assisted(&mut self) {
        self.info.assisted = true;
        self.due_at = 0;
    }

    /// Notes which of the tutorial's lessons are done, which only a snapshot keeps.
    pub fn note_lessons(&mut self, lessons: Option<Vec<String>>) {
        if lessons != self.info.lessons {
            self.info.lessons = lessons;
            self.due_at = 0;
        }
    }

    /// Where it keeps the game.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// The same, to change.
    pub fn storage_mut(&mut self) -> &mut S {
        &mut self.storage
    }

    /// Notes a command, the game just after it and what the player sees then. With no command it
    /// notes only the scene.
    pub fn record(&mut self, command: Option<Command>, game: &Game, scene: Scene) {
        let view = game.view();
        let arrived = view.levels_entered() != self.levels_entered;
        // Whatever else of a replay is lost, its end can then be shown.
        if view.ending().is_some() {
            self.start_whole_scene();
        }
        let step = RecordedStep {
            command,
            turns: view.turn().saturating_sub(self.turn),
            arrival: arrived.then(|| view.depth()),
            change: scene.change_from(self.scene.as_ref()),
            mark: RecordedStep::mark_of(game),
            beginning: self.beginning.take(),
        };
        self.turn = view.turn();
        self.levels_entered = view.levels_entered();
        self.scene = Some(scene);
        self.since_whole_scene += 1;
        if arrived || self.since_whole_scene == Chunk::STEPS {
            self.start_whole_scene();
        }
        if arrived || view.ending().is_some() {
            self.due_at = 0;
        }
        self.journal(&step);
        self.pending.push(step);
    }

    fn start_whole_scene(&mut self) {
        self.scene = None;
        self.since_whole_scene = 0;
    }

    fn journal(&mut self, step: &RecordedStep) {
        if self.journalled == 0 && self.backlog.is_empty() {
            self.backlog = Journal::start(&self.info, self.progress.steps);
        }
        Journal::append(&mut self.backlog, step);
    }

    /// Writes to the journal whatever has been recorded.
    pub fn flush(&mut self) -> io::Result<()> {
        self.copy_faulty_parts()?;
        if !self.backlog.is_empty() {
            let written = self.storage.write(Part::Journal, self.journalled, &self.backlog);
            // A snapshot starts a new journal if this one has been taken away, and makes up for
            // the ones that were missed if the storage has come back.
            if std::mem::replace(&mut self.failing, written.is_err()) != self.failing {
                self.due_at = 0;
            }
            written?;
            self.journalled += self.backlog.len() as u64;
            self.backlog.clear();
        }
        Ok(())
    }

    /// Whether every step is in the storage, and so would outlive the process.
    pub fn is_safe(&self) -> bool {
        self.backlog.is_empty() && self.inherited.is_empty()
    }

    /// Whether the hero has changed level, or many steps have passed, since the last snapshot.
    pub fn is_snapshot_due(&self) -> bool {
        self.pending.len() >= self.due_at
    }

    /// Whether the latest snapshot holds the game as it stands.
    pub fn has_snapshot_of_all(&self) -> bool {
        self.pending.is_empty() && self.inherited.is_empty() && !self.is_snapshot_due()
    }

    /// Takes a snapshot, which outlives a power cut and a change to the rules.
    pub fn take_snapshot(&mut self, game: &Game, notes: &Notes) -> io::Result<()> {
        self.due_at = self.pending.len() + RETRY_STEPS;
        self.copy_faulty_parts()?;
        self.file_levels(game)?;
        let state = encode(&game.active_part());
        let present = self.storage.length(Part::Recording)?.unwrap_or(0);
        if present < self.progress.recorded {
            self.progress.recorded = present;
            self.start_whole_scene();
        }
        let mut addition =
            if self.progress.recorded == 0 { Replay::start(&self.info) } else { Vec::new() };
        let sealed = self.seal(&state);
        for chunk in self.inherited.iter().chain(&sealed) {
            chunk.write(&mut addition);
        }
        if !addition.is_empty() {
            self.storage.write(Part::Recording, self.progress.recorded, &addition)?;
            self.storage.sync(Part::Recording)?;
        }
        let recorded = self.progress.recorded + addition.len() as u64;
        let progress = Progress { steps: self.steps(), recorded };
        self.storage.push_snapshot(&Save::write(&self.info, progress, &state, notes, &[]))?;

        self.progress = progress;
        self.pending_turn = self.turn;
        self.due_at = Chunk::STEPS - self.since_whole_scene;
        self.journalled = 0;
        self.inherited.clear();
        self.pending.clear();
        self.backlog.clear();
        self.storage.remove(Part::Journal)?;
        self.discard_levels()
    }

    /// Writes each level that the hero has left since the last snapshot, or that has gone missing.
    fn file_levels(&mut self, game: &Game) -> io::Result<()> {
        for level in game.dormant_levels() {
            let part = Part::Level(level.stamp());
            if !self.sound_levels.contains(&level.stamp()) || self.storage.length(part)?.is_none() {
                self.storage.write(part, 0, &write_level(&level))?;
                self.storage.sync(part)?;
            }
        }
        self.sound_levels = game.dormant_levels().map(|level| level.stamp()).collect();
        Ok(())
    }

    /// Removes the levels that only the snapshot just displaced had need of.
    fn discard_levels(&mut self) -> io::Result<()> {
        let displaced = std::mem::replace(&mut self.filed[1], self.sound_levels.clone());
        self.filed.swap(0, 1);
        let stale = displaced
            .into_iter()
            .filter(|stamp| !self.filed.iter().flatten().any(|it| it == stamp));
        for stamp in stale {
            self.storage.remove(Part::Level(stamp))?;
        }
        Ok(())
    }

    /// How many steps have been recorded since the game began.
    pub fn steps(&self) -> u64 {
        self.progress.steps + self.pending.len() as u64
    }

    /// The pending steps as chunks. `state` is the game's active part after the last, encoded.
    fn seal(&self, state: &[u8]) -> Vec<Chunk> {
        let mut first = self.progress.steps;
        let mut turn = self.pending_turn;
        let mut chunks = Vec::new();
        let runs = self.pending.chunk_by(|_, next| !next.change.whole);
        for steps in runs.flat_map(|run| run.chunks(Chunk::STEPS)) {
            let is_last = first + steps.len() as u64 == self.steps();
            let digest = is_last.then(|| (Digest::of_encoded(state), self.digest_scheme.clone()));
            chunks.push(Chunk::seal(first, turn, steps, RULES_REVISION, digest));
            first += steps.len() as u64;
            turn = turn.saturating_add(RecordedStep::turns_in(steps));
        }
        chunks
    }

    fn copy_faulty_parts(&mut self) -> io::Result<()> {
        while let Some(&Fault { part, .. }) = self.faults.first() {
            let place = self.storage.set_aside(part)?;
            match part {
                Part::Snapshot | Part::PreviousSnapshot | Part::Level(_) => {
                    self.storage.remove(part)?
                }
                Part::Journal => self.storage.write(part, self.journalled, &[])?,
                Part::Recording => {}
            }
            self.set_aside.push(SetAside { fault: self.faults.remove(0), place });
        }
        Ok(())
    }

    /// The faulty parts that have been copied since this was last asked. Tell the player.
    pub fn take_set_aside(&mut self) -> Vec<SetAside> {
        std::mem::take(&mut self.set_aside)
    }

    /// The whole recording so far, less any stretch that is damaged. See [`gap`](Self::gap).
    pub fn replay(&mut self, game: &Game) -> io::Result<Replay> {
        let from = self.progress.recorded.saturating_sub(FILE_LIMIT as u64);
        let mut stored = self.storage.read(Part::Recording, from)?;
        stored.truncate((self.progress.recorded - from) as usize);
        let (mut chunks, unsound) = salvage(&stored);
        chunks.retain(|chunk| chunk.end() <= self.progress.steps);
        chunks
            .extend(self.inherited.iter().cloned().chain(self.seal(&encode(&game.active_part()))));
        let (chunks, unjoined) = join(&chunks);

        let mut flaw = unsound.or(unjoined);
        let mut replay = Replay { info: self.info.clone(), chunks };
        if replay.fit_limits() || from > 0 {
            flaw = Some(ReadError::OVERSIZED);
        }
        self.gap = flaw.map(|flaw| Fault { part: Part::Recording, damage: flaw.into() });
        Ok(replay)
    }

    /// Why the last replay or export that was made lacks a stretch, if it does.
    pub fn gap(&self) -> Option<&Fault> {
        self.gap.as_ref()
    }

    /// Sets aside every faulty part, and the recording if it has a [`gap`](Self::gap). Call it
    /// before the storage is discarded.
    pub fn set_damage_aside(&mut self) -> io::Result<()> {
        self.faults.extend(self.gap.take());
        if self.faults.is_empty() { Ok(()) } else { self.flush() }
    }

    /// The game as one portable file, with its [`replay`](Self::replay) so far.
    pub fn export(&mut self, game: &Game, notes: &Notes) -> io::Result<Vec<u8>> {
        let replay = self.replay(game)?;
        Ok(self.export_with(game, notes, &replay))
    }

    /// The same, given that replay. It reads nothing, so the storage may be gone.
    pub fn export_with(&self, game: &Game, notes: &Notes, replay: &Replay) -> Vec<u8> {
        let progress = Progress { steps: self.steps(), recorded: 0 };
        Save::write(&self.info, progress, &encode(game), notes, &replay.chunks)
    }
}
