//! Ignoring a key or a button until it has been let go. Releases are not input, so a pause stands
//! for one.

use std::time::Duration;

/// What has begun to repeat, and then stops for this long, has been let go.
pub const RELEASE: Duration = Duration::from_millis(500);

/// What is being ignored, if anything, and how long a pause would release it.
pub struct Latch<T>(Option<(T, Duration)>);

impl<T> Default for Latch<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Latch<T> {
    pub fn catch(&mut self, held: Option<T>, pause: Duration) {
        self.0 = held.map(|held| (held, pause));
    }

    /// Tells whether this is to be ignored. Anything else is deliberate, and releases the latch.
    pub fn holds_back(&mut self, given: Option<T>) -> bool {
        match &mut self.0 {
            Some((held, pause)) if given.as_ref() == Some(held) => *pause = RELEASE,
            _ => self.release(),
        }
        self.0.is_some()
    }

    pub fn release(&mut self) {
        self.0 = None;
    }

    pub fn released_in(&self) -> Option<Duration> {
        self.0.as_ref().map(|&(_, pause)| pause)
    }
}
