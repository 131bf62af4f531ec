//! A wound that leaves the hero low stops the key that earned it from repeating.

use std::time::Duration;

use crate::input::Key;

/// A key that has not repeated for this long has been let go.
const RELEASE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct HeldKey {
    /// The key that gave the command now being carried out, if it took just one.
    pub acting: Option<Key>,
    /// A key that is ignored until it has been let go.
    barred: Option<Key>,
}

impl HeldKey {
    pub fn bar(&mut self) {
        self.barred = self.acting;
    }

    pub fn is_barred(&self, key: Key) -> bool {
        self.barred == Some(key)
    }

    pub fn release(&mut self) {
        self.barred = None;
    }

    pub fn released_in(&self) -> Option<Duration> {
        self.barred.map(|_| RELEASE)
    }
}
