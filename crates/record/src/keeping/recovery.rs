//! Finding the latest good state of a stored game. It changes nothing in the storage.

use std::io;

use yendor_engine::Game;

use super::{Damage, Fault, Part, Storage};
use crate::container::{Blocks, FILE_LIMIT, FileKind, ReadError, open};
use crate::content::{GameInfo, Notes, RecordedStep};
use crate::files::{Chunk, Header, Journal, Progress, Save, Unassembled, read_level};

/// The latest good state of a stored game. [`Recorder::resume`](super::Recorder::resume) goes on
/// from it.
#[derive(Debug)]
pub struct Recovery {
    /// Which game it is.
    pub info: GameInfo,
    /// The game after the last step that could be recovered.
    pub game: Game,
    /// What the interface kept with the snapshot that this began from.
    pub notes: Notes,
    /// The turn, text and ink of each message since that snapshot.
    pub messages: Vec<(u64, String, u8)>,
    /// What could not be used.
    pub faults: Vec<Fault>,
    /// How many turns are known to have been played beyond the game. Damage may hide more.
    pub lost_turns: u64,
    /// How far the recording is sound and in use.
    pub(super) progress: Progress,
    /// The steps after that, and the turn before them.
    pub(super) pending: Vec<RecordedStep>,
    pub(super) pending_turn: u64,
    /// The length of the journal that holds just those steps; 0 if it does not.
    pub(super) journalled: u64,
    /// The stamps of the levels that the latest snapshot and the previous one need, and of those
    /// that were found to be sound.
    pub(super) filed: [Vec<u32>; 2],
    pub(super) sound_levels: Vec<u32>,
}

/// Why a stored game cannot be resumed at all.
#[derive(Debug, thiserror::Error)]
pub enum RecoveryError {
    /// There is nothing in the storage.
    #[error("nothing is saved there")]
    Empty,
    /// A later release wrote it, so it must be left alone.
    #[error(transparent)]
    Newer(ReadError),
    /// No state of the game survives. This is the first fault.
    #[error("{0}")]
    Lost(Fault),
    /// The storage failed, which says nothing about the game.
    #[error(transparent)]
    Storage(#[from] io::Error),
}

/// Reads parts, and notes the faults in them.
struct Survey<'a, S> {
    storage: &'a S,
    faults: Vec<Fault>,
}

impl<S: Storage> Survey<'_, S> {
    fn read<T>(
        &mut self,
        part: Part,
        parse: impl FnOnce(&[u8]) -> Result<T, ReadError>,
    ) -> Result<Option<T>, RecoveryError> {
        let parsed = match self.storage.length(part)? {
            None => return Ok(None),
            // A file that is appended to is made first, and written after.
            Some(0) if matches!(part, Part::Journal | Part::Recording) => return Ok(None),
            Some(length) if length > FILE_LIMIT as u64 => Err(ReadError::OVERSIZED),
            Some(_) => parse(&self.storage.read(part, 0)?),
        };
        match parsed {
            Err(newer @ ReadError::Newer { .. }) => Err(RecoveryError::Newer(newer)),
            parsed => Ok(parsed.map_err(|error| self.note(part, error.into())).ok()),
        }
    }

    /// Gives a snapshot its levels. It is of no use unless they are all sound.
    fn assemble(
        &mut self,
        part: Part,
        save: Option<Unassembled>,
    ) -> Result<Option<Save>, RecoveryError> {
        let Some(mut save) = save else { return Ok(None) };
        for stamp in save.snapshot.missing_levels() {
            let Some(level) = self.read(Part::Level(stamp), read_level)? else {
                self.note(Part::Level(stamp), ReadError::CutShort.into());
                return Ok(None);
            };
            save.snapshot.add_level(level);
        }
        Ok(save.assemble().map_err(|error| self.note(part, error.into())).ok())
    }

    fn note(&mut self, part: Part, damage: Damage) {
        if self.faults.iter().all(|fault| fault.part != part) {
            self.faults.push(Fault { part, damage });
        }
    }

    /// The game before its first step, to be rebuilt from its commands.
    fn beginning(&mut self, journal: Option<&Journal>) -> Result<Option<Recovery>, RecoveryError> {
        let header = self.read(Part::Recording, |bytes| {
            let (_, Header { game }, blocks) = open(bytes, &[FileKind::REPLAY])?;
            Ok((game, (bytes.len() - blocks.remaining()) as u64))
        })?;
        let found = header.or_else(|| Some((journal?.info.clone(), 0)));
        Ok(found.map(|(info, recorded)| {
            let game = info.new_game();
            Recovery::at(info, game, Notes::default(), Progress { steps: 0, recorded })
        }))
    }
}

impl Recovery {
    /// Recovers the game in a storage. It reads only as much of the recording as the snapshots
    /// leave uncovered, which is nothing unless they are damaged.
    pub fn of(storage: &impl Storage) -> Result<Self, RecoveryError> {
        let mut survey = Survey { storage, faults: Vec::new() };
        let latest = survey.read(Part::Snapshot, Unassembled::read)?;
        let previous = survey.read(Part::PreviousSnapshot, Unassembled::read)?;
        let journal = survey.read(Part::Journal, Journal::read)?;
        let needs = |save: &Unassembled| save.snapshot.missing_levels();
        let filed = [&latest, &previous].map(|save| save.as_ref().map(needs).unwrap_or_default());

        let save = match survey.assemble(Part::Snapshot, latest)? {
            None => survey.assemble(Part::PreviousSnapshot, previous)?,
            sound => sound,
        };
        let has_snapshot = save.is_some();
        let start = match save {
            Some(save) => Some(Self::at(save.replay.info, save.game, save.notes, save.progress)),
            None => survey.beginning(journal.as_ref())?,
        };
        let lost = |survey: &mut Survey<'_, _>| {
            survey.faults.drain(..).next().map_or(RecoveryError::Empty, RecoveryError::Lost)
        };
        let mut recovery = start.ok_or_else(|| lost(&mut survey))?;
        recovery.follow_recording(&mut survey, journal.as_ref().map(|journal| journal.first))?;
        if let Some(journal) = &journal {
            recovery.follow_journal(&mut survey, journal);
        }
        if recovery.steps() == 0 && !has_snapshot {
            return Err(lost(&mut survey));
        }
        if !survey.faults.is_empty() {
            let furthest = recovery.furthest_turn(storage, journal.as_ref())?;
            recovery.lost_turns = furthest.saturating_sub(recovery.game.view().turn());
        }
        recovery.faults = survey.faults;
        recovery.filed = filed;
        Ok(recovery)
    }

    /// How many steps the game has taken.
    pub fn steps(&self) -> u64 {
        self.progress.steps + self.pending.len() as u64
    }

    /// The last turn that anything readable tells of.
    fn furthest_turn(&self, storage: &impl Storage, journal: Option<&Journal>) -> io::Result<u64> {
        let mut step = self.progress.steps;
        let mut turn = self.pending_turn;
        let length = storage.length(Part::Recording)?.unwrap_or(0);
        let from = self.progress.recorded.max(length.saturating_sub(FILE_LIMIT as u64));
        let unused = storage.read(Part::Recording, from)?;
        let chunks = Blocks::new(&unused).filter_map(|block| block.and_then(Chunk::read).ok()?);
        // A snapshot that was cut off leaves chunks whose steps are in the journal too.
        let before_journal = |chunk: &Chunk| journal.is_none_or(|it| chunk.end() <= it.first);
        if let Some(last) = chunks.filter(before_journal).last()
            && last.end() > step
        {
            step = last.end();
            turn = last.end_turn().unwrap_or(last.index.turn);
        }
        match journal {
            Some(journal) if journal.first >= step && journal.info.id == self.info.id => {
                Ok(turn.saturating_add(journal.turns))
            }
            _ => Ok(turn),
        }
    }

    fn at(info: GameInfo, game: Game, notes: Notes, progress: Progress) -> Self {
        Self {
            info,
            sound_levels: game.dormant_levels().map(|level| level.stamp()).collect(),
            filed: Default::default(),
            pending_turn: game.view().turn(),
            game,
            notes,
            messages: Vec::new(),
            faults: Vec::new(),
            lost_turns: 0,
            progress,
            pending: Vec::new(),
            journalled: 0,
        }
    }

    /// Plays the chunks after the snapshot, up to where the journal starts. Any beyond that are
    /// from a snapshot that was cut off, and the journal has their steps.
    fn follow_recording(
        &mut self,
        survey: &mut Survey<'_, impl Storage>,
        journal_first: Option<u64>,
    ) -> io::Result<()> {
        let length = survey.storage.length(Part::Recording)?.unwrap_or(0);
        if length < self.progress.recorded {
            if length > 0 {
                survey.note(Part::Recording, ReadError::CutShort.into());
            }
            self.progress.recorded = length;
        }
        if self.progress.recorded == 0 || length - self.progress.recorded > FILE_LIMIT as u64 {
            if length > 0 && journal_first != Some(self.progress.steps) {
                survey.note(Part::Recording, Damage::Stranded);
            }
            return Ok(());
        }
        let start = self.progress.recorded;
        let tail = survey.storage.read(Part::Recording, self.progress.recorded)?;
        let mut blocks = Blocks::new(&tail);
        let mut follow = || {
            while journal_first != Some(self.progress.steps)
                && let Some(block) = blocks.next()
            {
                if let Some(chunk) = Chunk::read(block?)? {
                    self.follow_chunk(&chunk)?;
                }
                self.progress.recorded = start + (tail.len() - blocks.remaining()) as u64;
            }
            Ok(())
        };
        follow().unwrap_or_else(|damage| survey.note(Part::Recording, damage));
        Ok(())
    }

    fn follow_chunk(&mut self, chunk: &Chunk) -> Result<(), Damage> {
        if chunk.index.first != self.progress.steps {
            return Err(Damage::Stranded);
        }
        for step in &chunk.steps()? {
            self.follow(step)?;
        }
        self.pending.clear();
        self.pending_turn = self.game.view().turn();
        self.progress.steps = chunk.end();
        Ok(())
    }

    fn follow_journal(&mut self, survey: &mut Survey<'_, impl Storage>, journal: &Journal) {
        if journal.first > self.progress.steps || journal.info.id != self.info.id {
            return survey.note(Part::Journal, Damage::Stranded);
        }
        // An earlier one was left by a snapshot that was cut off at its very end.
        if journal.first == self.progress.steps {
            for (step, end) in &journal.entries {
                if let Err(damage) = self.follow(step) {
                    return survey.note(Part::Journal, damage);
                }
                self.journalled = *end;
            }
        }
        if let Some(flaw) = &journal.flaw {
            survey.note(Part::Journal, flaw.clone().into());
        }
    }

    /// Takes a step only if it comes out as the player saw it: under corrected rules, the same
    /// commands could walk him to his death.
    fn follow(&mut self, step: &RecordedStep) -> Result<(), Damage> {
        let mut next = self.game.clone();
        if !step.repeats_in(&mut next) {
            return Err(Damage::Diverged);
        }
        self.game = next;
        let turn = self.game.view().turn();
        for (text, ink) in &step.change.messages {
            self.messages.push((turn, text.clone(), *ink));
        }
        self.pending.push(step.clone());
        Ok(())
    }
}
