//! Threads that share out a list of jobs.

use std::process;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{hint, thread};

use rayon::{ThreadPool, ThreadPoolBuilder, Yield};

use crate::Error;

/// How long a helper stays awake for more work. Waking one takes as long as a small vector's step.
const PATIENCE: Duration = Duration::from_micros(200);

/// The calling thread, and those that help it. They start when they are first needed.
pub struct Workers {
    helpers: usize,
    /// With the process that its threads run in.
    pool: Option<(ThreadPool, u32)>,
    /// Each helper that is waiting awake has a reference to it.
    awake: Arc<()>,
}

/// Does any work that comes, until none has for a while.
fn stay_awake() {
    let mut since = Instant::now();
    while since.elapsed() < PATIENCE {
        for _ in 0..50 {
            if rayon::yield_local() == Some(Yield::Executed) {
                since = Instant::now();
            }
            hint::spin_loop();
        }
        // There may be more threads than cores.
        thread::yield_now();
    }
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self { helpers: threads.saturating_sub(1), pool: None, awake: Arc::default() }
    }

    pub fn threads(&self) -> usize {
        self.helpers + 1
    }

    /// A fork has none of its parent's threads, and must neither wait for them nor wake them.
    fn forget_inherited(&mut self) {
        if let Some(inherited) = self.pool.take_if(|(_, owner)| *owner != process::id()) {
            std::mem::forget(inherited);
            self.awake = Arc::default();
        }
    }

    /// Does the jobs of every lane, of which there is one for each thread.
    ///
    /// A thread begins with its own lane, whose data its core has cached from the last time, and
    /// then helps with the others.
    pub fn run<L: Iterator + Send>(
        &mut self,
        lanes: impl Iterator<Item = L>,
        work: impl Fn(L::Item) + Sync,
    ) -> Result<(), Error> {
        if self.helpers == 0 {
            for task in lanes.flatten() {
                work(task);
            }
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
        let lanes: Vec<_> = lanes.map(Mutex::new).collect();
        let take_part = |own: usize| {
            for lane in lanes.iter().cycle().skip(own).take(lanes.len()) {
                let next = || lane.lock().unwrap_or_else(PoisonError::into_inner).next();
                while let Some(task) = next() {
                    work(task);
                }
            }
        };
        let busy = AtomicUsize::new(self.helpers);
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| {
                take_part(helper.index() + 1);
                busy.fetch_sub(1, Release);
            });
            take_part(0);
            // The scope would wait asleep.
            let since = Instant::now();
            while busy.load(Acquire) > 0 && since.elapsed() < PATIENCE {
                hint::spin_loop();
            }
        });
        if Arc::strong_count(&self.awake) == 1 {
            let awake = self.awake.clone();
            pool.spawn_broadcast(move |_| {
                let _reference = &awake;
                stay_awake();
            });
        }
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
