//! Low health stops the command that met it from being repeated by a held key or a drumming finger.

use std::time::Duration;

use yendor_variants::interface::Action;

use super::latch::Latch;

/// A key that is held may wait nearly this long before it first repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(1000);

#[derive(Default)]
pub struct HeldKey {
    /// The command now being carried out, if it took just one key or click.
    pub acting: Option<Action>,
    /// A command that is ignored until its key has been let go.
    barred: Latch<Action>,
}

impl HeldKey {
    pub fn bar(&mut self) {
        self.barred.catch(self.acting, FIRST_REPEAT);
    }

    /// Tells whether an input that gives this command is to be ignored. Any other lifts the bar.
    pub fn holds_back(&mut self, action: Option<Action>) -> bool {
        self.acting = None;
        self.barred.holds_back(action)
    }

    pub fn release(&mut self) {
        self.barred.release();
    }

    pub fn released_in(&self) -> Option<Duration> {
        self.barred.released_in()
    }
}
