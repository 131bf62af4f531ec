//! The `yendor` program: the command line, the terminal and the files on disk. No other part of
//! Yendor touches the operating system.

// From the bottom up: each module uses only those listed before it.
mod console;

mod capabilities;

mod cli;

mod disk;

mod terminal;

mod session;

mod commands;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::parse().and_then(commands::dispatch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => console::report(&error),
    }
}
