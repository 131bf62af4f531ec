//! Keeps a held key, or a button pressed again and again, from running through the ending.

use std::time::Duration;

use crate::input::{Input, Key};

/// What has not been repeated for this long has been let go.
const RELEASE: Duration = Duration::from_millis(500);

/// What brought up the screen that is now shown. It is ignored until it has been let go.
#[derive(Default)]
pub struct Latch(Option<Press>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    /// Any button, since each screen puts others in the same places.
    Button,
}

impl Press {
    pub fn of(input: &Input) -> Option<Self> {
        match input {
            Input::Key(key) => Some(Self::Key(*key)),
            Input::Press(_) => Some(Self::Button),
            Input::Mouse { .. } | Input::Paste(_) | Input::Resize { .. } => None,
        }
    }
}

impl Latch {
    pub fn catch(&mut self, press: Press) {
        self.0 = Some(press);
    }

    /// Any other press is deliberate, and releases it.
    pub fn holds_back(&mut self, press: Press) -> bool {
        self.0.take_if(|caught| *caught != press);
        self.0.is_some()
    }

    pub fn release(&mut self) {
        self.0 = None;
    }

    pub fn released_in(&self) -> Option<Duration> {
        self.0.map(|_| RELEASE)
    }
}
