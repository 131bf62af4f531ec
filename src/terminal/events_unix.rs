//! Waiting on the terminal and on signals together.

use std::io;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal};
use rustix::termios::tcgetpgrp;

use super::decoder::Decoder;
use super::platform_event::PlatformEvent;
use super::signals::Signals;

/// No signal tells a running job that it has been brought to the foreground, so it has to look.
const FOREGROUND_CHECK: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };

pub struct Events {
    signals: Signals,
    decoder: Decoder,
    parent: Option<Pid>,
    /// Whether there will be no more input.
    closed: bool,
}

/// Whether the terminal is ours to use, and not the shell's or another job's.
pub fn is_foreground() -> bool {
    match tcgetpgrp(io::stdin()) {
        Ok(group) => group == process::getpgrp(),
        // It is not our controlling terminal, so job control does not apply.
        Err(_) => true,
    }
}

impl Events {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Signals::catch()?,
            decoder: Decoder::default(),
            parent: process::getppid(),
            closed: false,
        })
    }

    /// None once the deadline has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<PlatformEvent> {
        let mut listened = false;
        loop {
            if self.closed {
                return Some(PlatformEvent::Gone);
            }
            if let Some(report) = self.signals.next() {
                return Some(report);
            }
            if let Some(input) = self.decoder.next() {
                return Some(PlatformEvent::Input(input));
            }
            if listened && deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                return None;
            }
            let until = deadline.into_iter().chain(self.decoder.deadline()).min();
            self.listen(until.map(|at| at.saturating_duration_since(Instant::now())));
            listened = true;
        }
    }

    /// Waits for bytes or a signal, and tells whether bytes came.
    fn listen(&mut self, timeout: Option<Duration>) -> bool {
        let input = io::stdin();
        let mut sources =
            [PollFd::new(&input, PollFlags::IN), PollFd::new(self.signals.pipe(), PollFlags::IN)];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let mut bytes = [0; 1024];
        let read = poll(&mut sources, timeout.as_ref()).and_then(|_| {
            let is_ready = !sources[0].revents().is_empty();
            if is_ready { rustix::io::read(&input, &mut bytes) } else { Err(Errno::AGAIN) }
        });
        match read {
            Ok(count @ 1..) => {
                self.decoder.feed(&bytes[..count], Instant::now());
                return true;
            }
            Err(Errno::AGAIN) => self.decoder.hear_nothing(Instant::now()),
            Err(Errno::INTR) => {}
            Ok(_) | Err(_) => self.closed = true,
        }
        false
    }

    /// It decodes what it drops, so as not to cut a sequence in two.
    pub fn discard_keys(&mut self) {
        for _ in 0..64 {
            while self.decoder.next().is_some() {}
            if !self.listen(Some(Duration::ZERO)) {
                break;
            }
        }
    }

    /// Stops our job until the shell continues it. A job that leads its session has no shell
    /// above it to do that.
    pub fn stop_process(&mut self) {
        if process::getsid(None) != Ok(process::getpgrp()) {
            let _ = process::kill_current_process_group(Signal::STOP);
        }
    }

    /// Waits until the terminal is ours. False if we must end instead: we have been told to, or the
    /// shell that could bring us back has gone.
    pub fn wait_for_foreground(&mut self) -> bool {
        loop {
            self.signals.forget_job_control();
            if self.signals.must_end() {
                return false;
            }
            if is_foreground() {
                return true;
            }
            if process::getppid() != self.parent {
                return false;
            }
            let mut pipe = [PollFd::new(self.signals.pipe(), PollFlags::IN)];
            let _ = poll(&mut pipe, Some(&FOREGROUND_CHECK));
        }
    }

    /// Ctrl-C in a program that we ran was not meant for us.
    pub fn forget_keyboard_signals(&mut self) {
        self.signals.forget_keyboard();
    }
}
