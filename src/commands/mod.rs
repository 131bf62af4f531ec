//! What each call of the program does.

mod bot;
mod games;
mod manual;
mod options;
mod play;
mod replay;
mod run;
mod scores;
mod stats;
mod watch;

use anyhow::Result;

use crate::cli::{Cli, Command};
use crate::profile::Profile;

pub fn dispatch(Cli { command, play, common }: Cli) -> Result<()> {
    let profile = || Profile::find(common.clone());
    match command {
        None if play.scores => scores::print(&profile()?, false),
        None if play.die => scores::mock_death(&profile()?),
        None => play::play(&profile()?, &play),
        Some(Command::Games(args)) => games::games(&profile()?, &args),
        Some(Command::Export { file, force }) => games::export(&profile()?, &file, force),
        Some(Command::Scores { json }) => scores::print(&profile()?, json),
        Some(Command::Replay(args)) => replay::replay(&profile()?, &args),
        Some(Command::Options { config }) => options::print(&profile()?, config.as_deref()),
        Some(Command::Run(args)) => run::run(&common, &args),
        Some(Command::Stats(args)) => stats::print(&common, &args),
        Some(Command::Bot(args)) if args.watch => bot::demonstrate(&profile()?, &args),
        Some(Command::Bot(args)) => bot::play(&common, &args),
        Some(Command::Completions { shell }) => manual::print_completions(shell),
        Some(Command::Man) => manual::print_page(),
    }
}
