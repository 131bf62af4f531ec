//! The signals that are caught, and what they ask of us.
//!
//! SIGSEGV, SIGILL and SIGFPE are not among them. A program cannot go on from a real one, so the
//! terminal would have to be restored inside the handler, which takes `unsafe`.

use std::io;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use libc::{c_int, siginfo_t};
use signal_hook::consts::*;
use signal_hook::flag;
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::WithRawSiginfo;

use super::platform_event::PlatformEvent;

/// When the kernel raises one of these, it does so again each time that the handler returns. So a
/// second, before we have seen the first, gets the default action.
const RECURRING: [c_int; 4] = [SIGBUS, SIGTRAP, SIGTTIN, SIGTTOU];

pub struct Signals {
    delivery: SignalDelivery<UnixStream, WithRawSiginfo>,
    /// Whether one of [`RECURRING`] has come since we last looked.
    recurring: Arc<AtomicBool>,
    end: bool,
    continued: bool,
    suspend: bool,
    resized: bool,
}

/// Those that would end the process.
fn fatal() -> Vec<c_int> {
    let everywhere = [
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
        SIGABRT, SIGSYS, SIGBUS, SIGTRAP,
    ];
    [&everywhere[..], &fatal_here()].concat()
}

#[cfg(any(target_os = "linux", target_os = "android"))]
fn fatal_here() -> Vec<c_int> {
    let mut signals = vec![SIGIO, libc::SIGPWR, libc::SIGSTKFLT];
    signals.extend(libc::SIGRTMIN()..=libc::SIGRTMAX());
    signals
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn fatal_here() -> Vec<c_int> {
    vec![libc::SIGEMT]
}

/// Only Linux tells a key from `kill`, by a code above zero.
fn may_be_from_keyboard(signal: &siginfo_t) -> bool {
    let from_process = cfg!(target_os = "linux") && signal.si_code <= 0;
    matches!(signal.si_signo, SIGINT | SIGQUIT | SIGTSTP) && !from_process
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let recurring = Arc::new(AtomicBool::new(false));
        for signal in RECURRING {
            flag::register_conditional_default(signal, recurring.clone())?;
            flag::register(signal, recurring.clone())?;
        }
        let mut wanted = fatal();
        wanted.extend([SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT, SIGWINCH]);
        let (read, write) = UnixStream::pair()?;
        let delivery = SignalDelivery::with_pipe(read, write, WithRawSiginfo, wanted)?;
        Ok(Self {
            delivery,
            recurring,
            end: false,
            continued: false,
            suspend: false,
            resized: false,
        })
    }

    /// It becomes readable when a signal comes.
    pub fn pipe(&self) -> &UnixStream {
        self.delivery.get_read()
    }

    /// The most pressing of what has been asked.
    pub fn next(&mut self) -> Option<PlatformEvent> {
        self.collect();
        if self.end {
            Some(PlatformEvent::Gone)
        } else if std::mem::take(&mut self.continued) {
            Some(PlatformEvent::Continued)
        } else if std::mem::take(&mut self.suspend) {
            Some(PlatformEvent::Suspend)
        } else if std::mem::take(&mut self.resized) {
            Some(PlatformEvent::Resized)
        } else {
            None
        }
    }

    pub fn must_end(&mut self) -> bool {
        self.collect();
        self.end
    }

    pub fn forget_job_control(&mut self) {
        self.collect();
        self.continued = false;
        self.suspend = false;
    }

    pub fn forget_keyboard(&mut self) {
        for signal in self.delivery.pending() {
            if !may_be_from_keyboard(&signal) {
                self.note(signal.si_signo);
            }
        }
    }

    fn collect(&mut self) {
        self.recurring.store(false, Ordering::SeqCst);
        for signal in self.delivery.pending() {
            self.note(signal.si_signo);
        }
    }

    fn note(&mut self, signal: c_int) {
        match signal {
            SIGWINCH => self.resized = true,
            SIGCONT => self.continued = true,
            SIGTSTP | SIGTTIN | SIGTTOU => self.suspend = true,
            _ => self.end = true,
        }
    }
}
