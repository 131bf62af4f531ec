//! Input where it does not come as bytes, as on Windows.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event;

use super::platform_event::PlatformEvent;
use super::translation::translate;

pub struct Events;

/// There is no job control here.
pub fn is_foreground() -> bool {
    true
}

impl Events {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// None once the deadline has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<PlatformEvent> {
        loop {
            let left = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            if matches!(left.map(event::poll), Some(Ok(false))) {
                return None;
            }
            let Ok(event) = event::read() else { return Some(PlatformEvent::Gone) };
            if let Some(report) = translate(event) {
                return Some(report);
            }
        }
    }

    pub fn discard_keys(&mut self) {
        while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
    }

    pub fn stop_process(&mut self) {}

    pub fn wait_for_foreground(&mut self) -> bool {
        true
    }

    /// There are no signals here.
    pub fn forget_keyboard_signals(&mut self) {}
}
