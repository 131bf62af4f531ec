//! Standard output and standard error, outside the full screen.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A failure that lies in how the program was called. It exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Remedy(String);

/// A failure with a second line, which says what to do about it.
pub fn with_remedy(error: impl Into<anyhow::Error>, remedy: impl Into<String>) -> anyhow::Error {
    error.into().context(Remedy(remedy.into()))
}

/// File names and arguments are quoted in lines, and must not get to drive the terminal.
fn harmless(line: impl Display) -> String {
    line.to_string().replace(char::is_control, "?")
}

/// Prints one line. Unlike `println!`, it does not panic when the pipe is closed.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", harmless(line))
}

pub fn print_lines(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    for line in lines {
        print(line)?;
    }
    Ok(())
}

/// Prints one line of tab-separated values.
pub fn print_fields(fields: &[&dyn Display]) -> io::Result<()> {
    let fields: Vec<_> = fields.iter().map(harmless).collect();
    writeln!(io::stdout(), "{}", fields.join("\t"))
}

/// Tells the user something on standard error, if that is still there.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "yendor: {}", harmless(text));
}

pub fn tell_all(texts: impl IntoIterator<Item = impl Display>) {
    for text in texts {
        tell(text);
    }
}

/// Reports a failure, and gives the exit status for it.
pub fn report(error: &anyhow::Error) -> ExitCode {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let remedy = error.downcast_ref::<Remedy>().map(|Remedy(text)| text);
    let causes = error.chain().map(ToString::to_string).filter(|cause| Some(cause) != remedy);
    tell(causes.collect::<Vec<_>>().join(": "));
    if let Some(remedy) = remedy {
        let _ = writeln!(io::stderr(), "{}", harmless(remedy));
    }
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

/// A bar on standard error, if that is a terminal. It clears itself when it is dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
