//! Standard output and standard error, outside the full screen.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A failure that lies in how the program was called. It exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// Prints a line. Unlike `println!`, it does not panic when the pipe is closed.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Tells the user something on standard error, if that is still there.
pub fn tell(text: impl Display) {
    // File names and arguments are quoted in these, and must not get to drive the terminal.
    let harmless = |c: char| if c.is_control() && c != '\n' { '?' } else { c };
    let text: String = text.to_string().chars().map(harmless).collect();
    let _ = writeln!(io::stderr(), "yendor: {text}");
}

/// Reports a failure, and gives the exit status for it.
pub fn report(error: &anyhow::Error) -> ExitCode {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("{error:#}"));
    ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
}

/// A bar on standard error, if that is a terminal. It clears itself when it is dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
