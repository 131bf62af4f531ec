//! The `yendor` program: the command line and the terminal.

// From the bottom up: each module uses only those listed before it.
mod console;

mod environment;

mod capabilities;

mod cli;

mod profile;

mod portable;

mod terminal;

mod playing;

mod commands;

use std::process::ExitCode;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => console::report(&error),
    }
}

fn run() -> anyhow::Result<()> {
    #[cfg(unix)]
    environment::survive_file_size_limit()?;
    commands::dispatch(cli::parse()?)
}
