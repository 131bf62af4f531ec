//! What each call of the program does.

mod bot;
mod games;
mod options;
mod play;
mod replay;
mod run;
mod scores;
mod stats;
mod watch;

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;

use crate::cli::{Cli, Command};
use crate::disk::Profile;

pub fn dispatch(Cli { command, play, common }: Cli) -> Result<()> {
    let profile = || Profile::load(common.clone());
    match command {
        None if play.scores => scores::print(&profile()?, false),
        None if play.die => scores::mock_death(&profile()?),
        None => play::play(profile()?, &play),
        Some(Command::Games { json }) => games::list(&profile()?, json),
        Some(Command::Export { file, force }) => games::export(&profile()?, &file, force),
        Some(Command::Scores { json }) => scores::print(&profile()?, json),
        Some(Command::Replay(args)) => replay::replay(&profile()?, &args),
        Some(Command::Options { config }) => options::print(profile()?, config),
        Some(Command::Run(args)) => run::run(&common, &args),
        Some(Command::Stats(args)) => stats::print(&common, &args),
        Some(Command::Bot(args)) if args.watch => bot::demonstrate(&profile()?, &args),
        Some(Command::Bot(args)) => bot::play(&common, &args),
        Some(Command::Completions { shell }) => {
            // The generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "yendor", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}
