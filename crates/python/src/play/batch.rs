//! Many episodes that step together.

use std::sync::{Arc, Mutex, PoisonError};

use yendor_engine::prefetch;
use yendor_variants::Variant;

use super::workers::Workers;
use super::{Episode, Fork, Options, Sheets, Transcript};
use crate::Error;

/// About what one episode takes, for telling whether a batch could fit in memory.
const BYTES_EACH: usize = 32 << 10;
/// About how many episodes stay in a core's cache from one step to the next.
const CACHED: usize = 256;
/// Each thread's episodes come in so many shares, which one that has finished its own may take.
const SHARES: usize = 16;

/// A fixed number of environments under the same options.
#[derive(Clone)]
pub struct Batch {
    options: Arc<Options>,
    count: usize,
    /// Empty until the first reset.
    episodes: Vec<Episode>,
    workers: Workers,
}

fn not_begun() -> Error {
    Error::ResetNeeded("no episode has begun; call reset() first".into())
}

fn begin(options: &Options, index: usize, seed: u64) -> Episode {
    Episode::of_variant(options, options.variant_of(index), seed)
}

impl Batch {
    /// So many environments, to be stepped on so many threads. They have yet to be reset.
    pub fn new(options: Arc<Options>, count: usize, threads: usize) -> Result<Self, Error> {
        let variants = options.variants.len();
        if variants > count {
            let why = format!("there are {variants} variants for {count} environments");
            return Err(Error::Invalid(why));
        }
        // Running out of memory later would abort the process.
        let mut trial = Vec::<[u8; BYTES_EACH]>::new();
        trial.try_reserve_exact(count).map_err(|_| Error::TooMany(count))?;
        drop(std::hint::black_box(trial));
        let workers = Workers::new(threads.min(count));
        Ok(Self { options, count, episodes: Vec::new(), workers })
    }

    /// How many environments and threads it has.
    pub fn size(&self) -> (usize, usize) {
        (self.count, self.workers.threads())
    }

    /// Every episode; none before the first reset.
    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// The episode of one environment.
    pub fn episode(&self, index: usize) -> Result<&Episode, Error> {
        self.episodes.get(index).ok_or_else(not_begun)
    }

    /// The same, to change.
    pub fn episode_mut(&mut self, index: usize) -> Result<&mut Episode, Error> {
        self.episodes.get_mut(index).ok_or_else(not_begun)
    }

    /// The game that each environment is playing, or will begin with.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        (0..self.count).map(|index| {
            self.episodes.get(index).map_or(self.options.variant_of(index), Episode::variant)
        })
    }

    fn one_each<T>(&self, what: &str, list: &[T]) -> Result<(), Error> {
        let given = list.len();
        let count = self.count;
        let wrong = || Error::Invalid(format!("there are {given} {what} for {count} environments"));
        (given == count).then_some(()).ok_or_else(wrong)
    }

    /// Begins a new episode wherever `chosen` says. Without a seed, it has the one that follows
    /// from that of the episode before. The first reset must give them all seeds.
    pub fn reset(
        &mut self,
        seeds: &[Option<u64>],
        chosen: &[bool],
        sheets: Sheets<'_>,
    ) -> Result<(), Error> {
        self.one_each("seeds", seeds)?;
        self.one_each("flags", chosen)?;
        if self.episodes.is_empty() {
            let first = |index: usize| {
                let seed = if chosen[index] { seeds[index] } else { None };
                seed.map(|seed| begin(&self.options, index, seed))
            };
            let episodes: Option<_> = (0..self.count).map(first).collect();
            self.episodes = episodes.ok_or_else(not_begun)?;
            return self.observe(sheets);
        }
        self.each(sheets, 1, |options, index, episode| {
            if chosen[index] {
                *episode = begin(options, index, seeds[index].unwrap_or(episode.next_seed()));
            }
            &[]
        })?;
        Ok(())
    }

    /// Takes so many `steps` in each environment, or as many as its episode lasts. `actions` has a
    /// row for each. With `autoreset`, one whose episode is over begins the next instead.
    ///
    /// Returns those whose episodes are now over. On an error, none has stepped.
    pub fn step(
        &mut self,
        actions: &[i64],
        steps: usize,
        autoreset: bool,
        sheets: Sheets<'_>,
    ) -> Result<Vec<usize>, Error> {
        if actions.len() != self.count * steps {
            let (given, count) = (actions.len(), self.count);
            let why =
                format!("there are {given} actions for {steps} steps of {count} environments");
            return Err(Error::Invalid(why));
        }
        for &number in actions {
            self.options.action(number)?;
        }
        let is_done = |episode: &Episode| episode.is_done(&self.options);
        if !autoreset && let Some(index) = self.episodes.iter().position(is_done) {
            let which = if self.count > 1 { format!(" of environment {index}") } else { "".into() };
            return Err(Error::ResetNeeded(format!("the episode{which} is over; call reset()")));
        }
        self.each(sheets, steps, |options, index, episode| {
            if episode.is_done(options) {
                *episode = begin(options, index, episode.next_seed());
                return &[];
            }
            &actions[index * steps..][..steps]
        })
    }

    /// Writes out every episode as it stands.
    pub fn observe(&mut self, sheets: Sheets<'_>) -> Result<(), Error> {
        self.each(sheets, 1, |_, _, _| &[])?;
        Ok(())
    }

    /// What the bot means to do in each episode.
    pub fn intentions(&mut self) -> Result<Vec<&'static str>, Error> {
        self.episode(0)?;
        Ok(self.episodes.iter_mut().map(|episode| episode.advice(&self.options).1).collect())
    }

    /// Copies each source, as it was before any copy, over its target. With a fork, the first copy
    /// has its seed, and the others those that follow.
    pub fn copy(
        &mut self,
        sources: &[usize],
        targets: &[usize],
        fork: Option<Fork>,
    ) -> Result<(), Error> {
        let mut copies = Vec::new();
        for (&source, &target) in sources.iter().zip(targets) {
            self.episode(target)?;
            copies.push((target, self.episode(source)?.clone()));
        }
        for ((target, mut copy), offset) in copies.into_iter().zip(0..) {
            match fork {
                Some(Fork::Reseed(seed)) => copy.fork(Fork::Reseed(seed.wrapping_add(offset))),
                Some(Fork::Imagine(seed)) => copy.fork(Fork::Imagine(seed.wrapping_add(offset))),
                None => {}
            }
            self.episodes[target].replace_with(copy);
        }
        Ok(())
    }

    /// Makes each episode ready, takes the actions that this gives for it, and writes it out.
    /// Returns those that are over.
    fn each<'a>(
        &mut self,
        mut sheets: Sheets<'_>,
        steps: usize,
        prepare: impl Fn(&Options, usize, &mut Episode) -> &'a [i64] + Sync,
    ) -> Result<Vec<usize>, Error> {
        let options = &*self.options;
        self.episode(0)?;
        let widths = &sheets.check(options, self.count, steps)?;
        let threads = self.workers.threads();
        let lane = self.count.div_ceil(threads);
        let share = if threads == 1 { lane } else { lane.div_ceil(SHARES) };
        let lanes = self.episodes.chunks_mut(lane).zip((0..).step_by(lane));
        let lanes = lanes.map(|(episodes, first)| {
            let mut sheets = sheets.take_rows(widths, episodes.len());
            let shares = episodes.chunks_mut(share).zip((first..).step_by(share));
            shares.map(move |(share, first)| (first, sheets.take_rows(widths, share.len()), share))
        });
        let outgrows_cache = lane > CACHED;
        let over = Mutex::new(Vec::new());
        self.workers.run(lanes, |(first, mut sheets, episodes)| {
            for row in 0..episodes.len() {
                if outgrows_cache && let [_, next, later, ..] = &episodes[row..] {
                    // What the next one points to can be found, since it was fetched a row ago.
                    prefetch(later);
                    next.prefetch();
                    sheets.prefetch(widths, row + 1);
                }
                let episode = &mut episodes[row];
                let actions = prepare(options, first + row, episode);
                sheets.play(widths, row, options, episode, actions);
                sheets.write(widths, row, options, episode);
                if episode.is_done(options) {
                    over.lock().unwrap_or_else(PoisonError::into_inner).push(first + row);
                }
            }
        })?;
        let mut over = over.into_inner().unwrap_or_else(PoisonError::into_inner);
        over.sort_unstable();
        Ok(over)
    }

    /// Replaces the episodes with those that transcripts lead to.
    pub fn restore(&mut self, transcripts: &[Transcript]) -> Result<(), Error> {
        if !transcripts.is_empty() {
            self.one_each("episodes", transcripts)?;
        }
        let restored = transcripts.iter().map(|it| Episode::restore(&self.options, it));
        self.episodes = restored.collect::<Result<_, _>>()?;
        Ok(())
    }
}
