//! Low health stops the command that met it from being repeated by a held key or a drumming finger.

use std::time::Duration;

use yendor_variants::interface::Action;

/// A key that is held may wait nearly this long before it first repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(1000);
/// One that has begun to repeat, and then stops for this long, has been let go.
const RELEASE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct HeldKey {
    /// The command now being carried out, if it took just one key or click.
    pub acting: Option<Action>,
    /// A command that is ignored until its key has been let go, and how long a pause shows that.
    barred: Option<(Action, Duration)>,
}

impl HeldKey {
    pub fn bar(&mut self) {
        self.barred = self.acting.map(|action| (action, FIRST_REPEAT));
    }

    /// Tells whether an input that gives this command is to be ignored. Any other lifts the bar.
    pub fn holds_back(&mut self, action: Option<Action>) -> bool {
        self.acting = None;
        match &mut self.barred {
            Some((barred, pause)) if action == Some(*barred) => *pause = RELEASE,
            _ => self.release(),
        }
        self.barred.is_some()
    }

    pub fn release(&mut self) {
        self.barred = None;
    }

    pub fn released_in(&self) -> Option<Duration> {
        self.barred.map(|(_, pause)| pause)
    }
}
