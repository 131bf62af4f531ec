//! The command line.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};
use yendor_engine::MAX_DEPTH;
use yendor_ui::{Settings, Theme, Tutorial};
use yendor_variants::Variant;

use crate::console::{UsageError, with_remedy};

pub const SEE_HELP: &str = "see `yendor --help`";

#[derive(Debug, Parser)]
#[command(
    name = "yendor",
    version,
    about = "The Rogue family of games, true to their rules and comfortable to play.

With no arguments it resumes your latest unfinished game, or else starts one.
Every turn is saved. In the game, press ? for the keys or Enter for a menu.",
    override_usage = "yendor [OPTIONS] [FILE]\n       yendor <COMMAND> [OPTIONS]",
    after_help = "Environment:
  YENDOR_HOME  One folder for games, scores, replays and config.toml
  ROGUEOPTS    Options, such as \"passgo,name=Ada\"; they outrank config.toml
  SEED         The seed of any new game
  SUPER        YES starts a wizard of Advanced Rogue in great strength
  NO_COLOR     Play without color"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub common: Common,
}

// A doc comment here would take the place of the program's own in the help.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Options for any command")]
pub struct Common {
    #[arg(long, global = true, value_name = "V", help = variant_help())]
    pub variant: Option<Variant>,
    /// Your hero's name
    #[arg(long, global = true)]
    pub name: Option<String>,
    /// Your hero's class, in a version that has them; the start of its name will do
    #[arg(long, global = true, value_name = "C")]
    pub class: Option<String>,
    /// Colors and glyphs
    #[arg(long, global = true, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Theme::NAMES))]
    pub theme: Option<String>,
    /// For shared servers: forbid the shell, wizard mode and choosing file paths
    #[arg(long, global = true)]
    pub restricted: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct PlayArgs {
    /// Resume the game in an exported file, which is left as it is; '' stands for --wizard
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    #[arg(value_hint = ValueHint::FilePath, conflicts_with = "instead")]
    pub file: Option<PathBuf>,
    /// Start a new game, leaving unfinished ones as they are
    #[arg(long, conflicts_with = "instead")]
    pub new: bool,
    /// Start a game in the dungeon with this number
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["instead", "daily"])]
    pub seed: Option<u64>,
    /// Start a game in today's dungeon, the same for everyone (UTC)
    #[arg(long, conflicts_with = "instead")]
    pub daily: bool,
    /// Start an unscored game in wizard mode
    #[arg(long, conflicts_with = "instead")]
    pub wizard: bool,
    /// Learn to play in five minutes, or go on doing so; with --new, from the beginning
    #[arg(long, conflicts_with_all = ["instead", "file", "seed", "daily", "wizard"])]
    pub tutorial: bool,
    /// Resume, from the file that the `file` option names if there is one
    #[arg(short, group = "instead")]
    pub resume: bool,
    /// Print the scores
    #[arg(short, group = "instead")]
    pub scores: bool,
    /// Print a mock tombstone
    #[arg(short, group = "instead")]
    pub die: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the unfinished games, latest first; or delete or restore one
    Games(GamesArgs),
    /// Write the latest unfinished game as one portable file
    Export {
        /// The file to write; resume it anywhere with `yendor FILE`
        file: PathBuf,
        /// Overwrite a file that holds something else, or this game further on
        #[arg(long)]
        force: bool,
    },
    /// Print the score lists
    Scores {
        /// Print every finished game as a JSON array, best first
        #[arg(long)]
        json: bool,
    },
    /// Watch, check or convert the replay of a game
    Replay(ReplayArgs),
    /// Print the settings in effect, in the form of config.toml
    Options {
        /// Read this file instead of your config.toml
        #[arg(long, value_name = "FILE")]
        config: Option<PathBuf>,
    },
    /// Play keys without a terminal, and print the last screen
    Run(RunArgs),
    /// Measure the rules, and print tab-separated rows
    Stats(StatsArgs),
    /// Let the bot play, and print how far it got
    Bot(BotArgs),
    /// Print a script that completes yendor's arguments in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Debug, Args)]
pub struct GamesArgs {
    /// Print a JSON array
    #[arg(long)]
    pub json: bool,
    /// List the deleted games instead
    #[arg(long)]
    pub deleted: bool,
    /// Move a game to the deleted ones, without a score; the start of its ID will do
    #[arg(long, value_name = "ID", conflicts_with_all = ["json", "deleted", "restore"])]
    pub delete: Option<String>,
    /// Bring a deleted game back
    #[arg(long, value_name = "ID", conflicts_with_all = ["json", "deleted"])]
    pub restore: Option<String>,
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A replay or an exported game [default: the last finished game]
    pub file: Option<PathBuf>,
    /// Play its commands again, and check that they give the same game
    #[arg(long)]
    pub verify: bool,
    /// Write it as asciicast v2
    #[arg(long, value_name = "OUT.cast")]
    pub export: Option<PathBuf>,
    /// Overwrite a file that holds something else
    #[arg(long, requires = "export")]
    pub force: bool,
}

#[derive(Debug, Args)]
#[command(group = clap::ArgGroup::new("input").required(true))]
pub struct RunArgs {
    /// The dungeon's number
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: u64,
    /// Play in wizard mode
    #[arg(long)]
    pub wizard: bool,
    /// The keys, such as `3s<Esc>qa<C-d>`
    #[arg(long, value_name = "TEXT", group = "input", allow_hyphen_values = true)]
    pub keys: Option<String>,
    /// A file that holds the keys; - is standard input
    #[arg(long, value_name = "FILE", group = "input")]
    pub keys_file: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct BotArgs {
    /// How many games [default: 100; with --watch, until you leave]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    /// The seed of the first game; each next one is 1 more [default: 0; with --watch, any]
    #[arg(long, value_name = "S", value_parser = seed, allow_negative_numbers = true)]
    pub first_seed: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "J", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Print a line of JSON for each game, in the order of their seeds
    #[arg(long)]
    pub json: bool,
    /// Write each game's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Check the engine's invariants after every step, and fail if one is broken
    #[arg(long)]
    pub check: bool,
    /// Show the play in the terminal
    #[arg(long, conflicts_with_all = ["jobs", "json", "record", "check"])]
    pub watch: bool,
}

#[derive(Debug, Args)]
pub struct StatsArgs {
    #[command(subcommand)]
    pub subject: Subject,
    /// How many trials [default: 20000 levels, 500000 items, 10000 duels, 5000 clocks,
    /// 2000 heroes, 1000 idle games]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub trials: Option<u32>,
    /// The seed of the whole series
    #[arg(long = "seed", id = "series", global = true, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = seed, allow_negative_numbers = true)]
    pub seed: u64,
}

#[derive(Debug, Subcommand)]
pub enum Subject {
    /// What a new level holds
    Levels {
        /// The level's depth
        #[arg(long, value_name = "D", allow_negative_numbers = true)]
        #[arg(value_parser = value_parser!(i32).range(1..=i64::from(MAX_DEPTH)))]
        depth: i32,
    },
    /// What a random item is
    Items,
    /// How a fight with each monster goes
    Duels {
        /// Give the hero the armor and a +1,+1 weapon of his class
        #[arg(long)]
        armed: bool,
        /// The hero's experience level [default: a new hero]
        #[arg(long, value_name = "L", requires = "hero_hp", allow_negative_numbers = true)]
        #[arg(value_parser = value_parser!(i32).range(1..))]
        hero_level: Option<i32>,
        /// His hit points
        #[arg(long, value_name = "H", requires = "hero_level", allow_negative_numbers = true)]
        #[arg(value_parser = value_parser!(i32).range(1..=1_000_000))]
        hero_hp: Option<i32>,
    },
    /// How long healing, hunger, wanderers and potions take, and how often searching works
    Clocks,
    /// What each class starts with, and has at level 10
    Heroes,
    /// How long a hero lives who never explores or eats
    Idle,
}

fn variant_help() -> String {
    let names: Vec<_> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    format!("The version of Rogue: {} [new games: {}]", names.join(", "), Variant::default())
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// Reads the arguments. It prints the help or the version, and exits, if they ask for that.
pub fn parse() -> Result<Cli> {
    let mut cli = Cli::try_parse().map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.exit(),
        _ => in_two_lines(&error.to_string()),
    })?;
    cli.play.read_file_argument()?;
    if cli.command.is_some() && cli.play != PlayArgs::default() {
        let fault = "a flag for playing stands before a command; put the command first";
        return Err(UsageError(fault.into()).into());
    }
    if cli.play.tutorial && !cli.common.admits(Tutorial::VARIANT) {
        let fault =
            format!("the tutorial is of {}; leave out --variant", Tutorial::VARIANT.title());
        return Err(UsageError(fault).into());
    }
    cli.common.class = cli.common.whole_class_name()?;
    if cli.common.restricted
        && let Some(what) = cli.forbidden()
    {
        return Err(UsageError(format!("--restricted forbids {what}")).into());
    }
    Ok(cli)
}

/// Clap's first paragraph, then its tip if it has one.
fn in_two_lines(error: &str) -> anyhow::Error {
    let paragraph = error.trim_start_matches("error: ").split("\n\n").next().unwrap_or(error);
    let cause = paragraph.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let mut tips = error.lines().filter_map(|line| line.trim().strip_prefix("tip: "));
    let tip = tips.find(|tip| tip.contains("similar"));
    with_remedy(UsageError(cause), tip.unwrap_or(SEE_HELP))
}

impl PlayArgs {
    /// Whether a new game is asked for, even if there is one to resume.
    pub fn starts_anew(&self) -> bool {
        self.new || self.daily || self.wizard || self.seed.is_some()
    }

    /// In the originals, an empty argument asks for wizard mode.
    fn read_file_argument(&mut self) -> Result<()> {
        if self.file.take_if(|file| file.as_os_str().is_empty()).is_some() {
            self.wizard = true;
        }
        if self.file.is_some() && self.starts_anew() {
            let fault = "a file to resume cannot be used with --new, --seed, --daily or --wizard";
            return Err(with_remedy(UsageError(fault.into()), SEE_HELP));
        }
        Ok(())
    }
}

impl Cli {
    /// What in this call a shared server must not allow.
    fn forbidden(&self) -> Option<&'static str> {
        let (wizard, names_file) = match &self.command {
            None => (self.play.wizard, self.play.file.is_some()),
            Some(Command::Run(run)) => (run.wizard, run.keys_file.is_some()),
            Some(Command::Replay(replay)) => {
                (false, replay.file.is_some() || replay.export.is_some())
            }
            Some(Command::Options { config }) => (false, config.is_some()),
            Some(Command::Bot(bot)) => (false, bot.record.is_some()),
            Some(Command::Export { .. }) => (false, true),
            Some(_) => (false, false),
        };
        wizard.then_some("wizard mode").or(names_file.then_some("choosing a file"))
    }
}

impl Common {
    fn whole_class_name(&self) -> Result<Option<String>> {
        let Some(text) = &self.class else { return Ok(None) };
        let variant = self.variant.unwrap_or_default();
        let Some(rules) = variant.rules().classes else {
            let others = Variant::ALL.iter().filter(|other| other.rules().classes.is_some());
            let others: Vec<_> = others.map(|other| format!("--variant {other}")).collect();
            let fault = UsageError(format!("{} has no classes", variant.title()));
            return Err(with_remedy(
                fault,
                format!("leave out --class, or give {}", others.join(" or ")),
            ));
        };
        let class = rules.matching(text).ok_or_else(|| {
            let names: Vec<_> = rules.classes.iter().map(|class| class.name).collect();
            let fault = UsageError(format!("there is no class {text:?}"));
            with_remedy(fault, format!("the classes are {}", names.join(", ")))
        })?;
        Ok(Some(class.name.into()))
    }

    /// Sets the options that have flags, and gives any warnings.
    pub fn apply_to(&self, settings: &mut Settings) -> Vec<String> {
        let set = |(name, value): (&str, &Option<String>)| {
            let warning = settings.set(name, value.as_ref()?).unwrap_or_else(Some)?;
            Some(format!("--{name}: {warning}"))
        };
        [("name", &self.name), ("class", &self.class), ("theme", &self.theme)]
            .into_iter()
            .filter_map(set)
            .collect()
    }

    /// Whether a game of this variant is among those asked for.
    pub fn admits(&self, variant: Variant) -> bool {
        self.variant.is_none_or(|wanted| wanted == variant)
    }
}
