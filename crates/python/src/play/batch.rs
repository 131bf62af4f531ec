//! Many episodes that step together.

use std::sync::Arc;

use super::workers::Workers;
use super::{Episode, Options, Sheets, Transcript};
use crate::Error;

/// About what one episode takes, for telling whether a batch could fit in memory.
const BYTES_EACH: usize = 40 << 10;
/// The episodes that a thread takes at a time.
const SHARE: usize = 4;

/// A fixed number of environments under the same options.
#[derive(Clone)]
pub struct Batch {
    options: Arc<Options>,
    count: usize,
    /// Empty until the first reset.
    episodes: Vec<Episode>,
    workers: Workers,
}

/// The seed of the episode after this one: a step of SplitMix64, so no two seeds have the same.
fn successor(seed: u64) -> u64 {
    let n = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ (n >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let n = (n ^ (n >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ (n >> 31)
}

fn not_begun() -> Error {
    Error::ResetNeeded("no episode has begun; call reset() first".into())
}

impl Batch {
    /// So many environments, to be stepped on so many threads. They have yet to be reset.
    pub fn new(options: Options, count: usize, threads: usize) -> Result<Self, Error> {
        // Running out of memory later would abort the process.
        let mut trial = Vec::<[u8; BYTES_EACH]>::new();
        trial.try_reserve_exact(count).map_err(|_| Error::TooMany(count))?;
        drop(std::hint::black_box(trial));
        let workers = Workers::new(threads.min(count));
        Ok(Self { options: Arc::new(options), count, episodes: Vec::new(), workers })
    }

    /// The options.
    pub fn options(&self) -> &Options {
        &self.options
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
            let first = |(seed, chosen): (&Option<u64>, &bool)| {
                if *chosen { seed.map(|seed| Episode::new(&self.options, seed)) } else { None }
            };
            let episodes: Option<_> = seeds.iter().zip(chosen).map(first).collect();
            self.episodes = episodes.ok_or_else(not_begun)?;
            return self.observe(sheets);
        }
        self.each(sheets, |options, index, episode| {
            if chosen[index] {
                let seed = seeds[index].unwrap_or_else(|| successor(episode.game().seed()));
                *episode = Episode::new(options, seed);
            }
        })
    }

    /// Takes an action in each environment. With `autoreset`, one whose episode is over begins the
    /// next instead. On an error, none has stepped.
    pub fn step(
        &mut self,
        actions: &[i64],
        autoreset: bool,
        sheets: Sheets<'_>,
    ) -> Result<(), Error> {
        self.one_each("actions", actions)?;
        for &number in actions {
            self.options.action(number)?;
        }
        let is_done = |episode: &Episode| episode.is_done(&self.options);
        if !autoreset && let Some(index) = self.episodes.iter().position(is_done) {
            let which = if self.count > 1 { format!(" of environment {index}") } else { "".into() };
            return Err(Error::ResetNeeded(format!("the episode{which} is over; call reset()")));
        }
        self.each(sheets, |options, index, episode| {
            if episode.is_done(options) {
                *episode = Episode::new(options, successor(episode.game().seed()));
            } else {
                episode.step(options, actions[index] as u16);
            }
        })
    }

    /// Writes out every episode as it stands.
    pub fn observe(&mut self, sheets: Sheets<'_>) -> Result<(), Error> {
        if self.options.only_moves() && !sheets.expert.is_empty() {
            return Err(Error::Invalid(r#"the expert needs actions="commands""#.into()));
        }
        self.each(sheets, |_, _, _| {})
    }

    /// Does something to each episode, and writes it out.
    fn each(
        &mut self,
        mut sheets: Sheets<'_>,
        act: impl Fn(&Options, usize, &mut Episode) + Sync,
    ) -> Result<(), Error> {
        let options = &*self.options;
        self.episode(0)?;
        sheets.check(options, self.count)?;
        let lane = self.count.div_ceil(self.workers.threads());
        let lanes = self.episodes.chunks_mut(lane).zip((0..).step_by(lane));
        let lanes = lanes.map(|(episodes, first)| {
            let mut sheets = sheets.take_rows(options, episodes.len());
            let shares = episodes.chunks_mut(SHARE).zip((first..).step_by(SHARE));
            shares.map(move |(share, first)| (first, sheets.take_rows(options, share.len()), share))
        });
        self.workers.run(lanes, |(first, mut sheets, episodes)| {
            for (index, episode) in (first..).zip(episodes) {
                act(options, index, episode);
                sheets.take_rows(options, 1).write(options, episode);
            }
        })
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
