//! Threads that share out a list of jobs.

use std::process;
use std::sync::{Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Error;

/// The calling thread, and those that help it. They start when they are first needed.
pub struct Workers {
    helpers: usize,
    /// With the process that its threads run in.
    pool: Option<(ThreadPool, u32)>,
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self { helpers: threads.saturating_sub(1), pool: None }
    }

    pub fn threads(&self) -> usize {
        self.helpers + 1
    }

    /// A fork has none of its parent's threads, and must neither wait for them nor wake them.
    fn forget_inherited(&mut self) {
        std::mem::forget(self.pool.take_if(|(_, owner)| *owner != process::id()));
    }

    /// Does every job, each on whichever thread is free.
    pub fn run<J>(
        &mut self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) + Sync,
    ) -> Result<(), Error> {
        if self.helpers == 0 {
            jobs.for_each(work);
            return Ok(());
        }
        self.forget_inherited();
        let (pool, _) = match &mut self.pool {
            Some(started) => started,
            none => {
                let pool = ThreadPoolBuilder::new().num_threads(self.helpers).build();
                let failed =
                    |error| Error::Invalid(format!("cannot start so many threads: {error}"));
                none.insert((pool.map_err(failed)?, process::id()))
            }
        };
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let take_part = || std::iter::from_fn(next).for_each(&work);
        pool.in_place_scope(|scope| {
            (0..self.helpers).for_each(|_| scope.spawn(|_| take_part()));
            take_part();
        });
        Ok(())
    }
}

impl Clone for Workers {
    fn clone(&self) -> Self {
        Self::new(self.threads())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_inherited();
    }
}
