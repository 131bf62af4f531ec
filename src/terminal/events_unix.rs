//! Waiting on the terminal and on signals together.

use std::collections::VecDeque;
use std::io;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Report;
use super::decoder::Decoder;

pub struct Events {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    caught: VecDeque<i32>,
    decoder: Decoder,
    /// Whether the terminal has closed.
    closed: bool,
}

impl Events {
    pub fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        // Catching SIGXFSZ turns a limit on file size into an error that we can report.
        let wanted = [SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
        Ok(Self {
            signals: SignalDelivery::with_pipe(read, write, SignalOnly, wanted)?,
            caught: VecDeque::new(),
            decoder: Decoder::default(),
            closed: false,
        })
    }

    /// None once the deadline has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Report> {
        let mut listened = false;
        loop {
            self.caught.extend(self.signals.pending());
            match self.caught.pop_front() {
                Some(SIGXFSZ) => continue,
                Some(SIGWINCH) => return Some(Report::Resized),
                Some(SIGTSTP) => return Some(Report::Suspend),
                Some(SIGCONT) => return Some(Report::Continued),
                Some(_) => return Some(Report::Gone),
                None if self.closed => return Some(Report::Gone),
                None => {}
            }
            if let Some(input) = self.decoder.next() {
                return Some(Report::Input(input));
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
        let mut sources = [
            PollFd::new(&input, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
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
            self.forget(&[SIGCONT]);
        }
    }

    /// Ctrl-C in a program that we ran was not meant for us.
    pub fn forget_keyboard_signals(&mut self) {
        self.forget(&[SIGINT, SIGQUIT, SIGTSTP]);
    }

    fn forget(&mut self, signals: &[i32]) {
        self.caught.extend(self.signals.pending().filter(|signal| !signals.contains(signal)));
    }
}
