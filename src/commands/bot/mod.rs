//! `yendor bot`.

mod summary;

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use yendor_engine::Fate;
use yendor_pilot::bot::{self, Finish};
use yendor_record::{GameId, GameInfo, Origin, Replay};
use yendor_session::Recording;
use yendor_ui::{Demo, HostContext, Settings};
use yendor_variants::Variant;

use super::watch::watch;
use crate::cli::{BotArgs, Common};
use crate::console::{self, UsageError};
use crate::environment::random_u64;
use crate::profile::Profile;
use crate::{portable, terminal};
use summary::{BotOutcome, GameReport, Summary};

const NAME: &str = "The bot";
const USUAL_GAMES: u64 = 100;
/// The games that each job plays between printings. More would leave cores idle less often.
const BATCH: usize = 128;
/// Without `--check`, the invariants are checked this often, on each new level and at the end.
const STEPS_A_CHECK: u64 = 100;
/// No trap but the way to the bottom takes the hero so many levels deeper at once.
const LONG_FALL: i32 = 10;

pub fn play(flags: &Common, args: &BotArgs) -> Result<()> {
    let games = args.games.unwrap_or(USUAL_GAMES);
    let mut seeds = series(args.first_seed.unwrap_or(0), games)?;
    let variant = flags.variant.unwrap_or_default();
    let mut settings = Settings::new(variant);
    console::tell_all(as_bot(flags).apply_to(&mut settings));
    let pool = ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, usize::from)).build();
    let pool = pool.context("cannot start that many jobs; give a smaller --jobs")?;

    if let Some(folder) = &args.record {
        fs_err::create_dir_all(folder)?;
        yendor_disk::clear_temporary_files(folder);
    }

    let bar = console::progress_bar(games);
    let began = Instant::now();
    let mut summary = Summary::new(variant, flags.class.as_deref(), seeds.clone());
    while !seeds.is_empty() {
        let batch: Vec<u64> = seeds.by_ref().take(BATCH * pool.current_num_threads()).collect();
        let one = |seed| play_one(variant, &settings, seed, args).inspect(|_| bar.inc(1));
        let reports: Vec<_> =
            pool.install(|| batch.into_par_iter().with_max_len(1).map(one).collect());
        for report in reports {
            let report = report?;
            if args.json {
                let line = serde_json::to_string(&report)?;
                bar.suspend(|| console::print(line))?;
            }
            summary.add(&report);
        }
    }
    drop(bar);
    if !args.json {
        console::print_lines(summary.text(began.elapsed(), pool.current_num_threads()).lines())?;
    }
    Ok(())
}

pub fn demonstrate(profile: &Profile, args: &BotArgs) -> Result<()> {
    // A short seed is easy to note down and play again.
    let first = args.first_seed.unwrap_or_else(|| random_u64() % 1_000_000);
    let seeds = args.games.map_or(Ok(first..=u64::MAX), |games| series(first, games))?;
    terminal::require("Watch it in a terminal, or leave out --watch.")?;
    let (mut settings, warnings) = profile.chosen_settings();
    console::tell_all(&warnings);
    as_bot(&profile.flags).apply_to(&mut settings);
    let mouse = settings.mouse();
    watch(Demo::new(settings, HostContext::default(), seeds), mouse, !profile.flags.restricted)
}

fn as_bot(flags: &Common) -> Common {
    Common { name: flags.name.clone().or(Some(NAME.into())), ..flags.clone() }
}

fn series(first: u64, games: u64) -> Result<RangeInclusive<u64>, UsageError> {
    let last = first.checked_add(games - 1).ok_or_else(|| {
        UsageError(format!(
            "the seeds would pass {}; give fewer --games or a lower --first-seed",
            u64::MAX
        ))
    })?;
    Ok(first..=last)
}

fn play_one(
    variant: Variant,
    settings: &Settings,
    seed: u64,
    args: &BotArgs,
) -> Result<GameReport> {
    let mut info = GameInfo::new(GameId(seed), variant, settings.setup(seed));
    info.name = settings.name().into();
    info.origin = Origin::Seeded;
    info.assisted = true;
    let mut game = info.new_game();
    let mut recording =
        args.record.is_some().then(|| Recording::start(info, &game, settings.clone()));
    let mut steps = 0;
    let mut level = game.view().levels_entered();
    let mut deepest = game.view().max_depth();
    let mut fell = false;
    let finish = bot::play(&mut game, |decision, game| {
        if let Some(recording) = &mut recording {
            recording.record(&decision.command, game);
        }
        let view = game.view();
        let arrived = std::mem::replace(&mut level, view.levels_entered()) != view.levels_entered();
        fell |= view.max_depth() >= deepest + LONG_FALL;
        deepest = view.max_depth();
        steps += 1;
        let is_due = arrived || steps % STEPS_A_CHECK == 0 || view.ending().is_some();
        if args.check || is_due { game.check_invariants() } else { Ok(()) }
    });
    if let Some((folder, recording)) = args.record.as_ref().zip(recording) {
        write_replay(folder, &recording.finish(&game)?)?;
    }
    let view = game.view();
    let broken =
        |fault| anyhow!("seed {seed}, turn {}: an invariant is broken: {fault}", view.turn());
    let (outcome, cause) = match finish.map_err(broken)? {
        Finish::Ended(Fate::Won) => (BotOutcome::Won, None),
        Finish::Ended(Fate::Died(cause)) => (BotOutcome::Died, Some(cause.name(view.rules()))),
        Finish::Ended(_) | Finish::Stalled => (BotOutcome::Stalled, None),
    };
    let max_depth = view.max_depth();
    let turn = view.turn();
    let gold = view.status().gold;
    Ok(GameReport { seed: seed.to_string(), max_depth, turn, gold, cause, outcome, fell })
}

fn write_replay(folder: &Path, replay: &Replay) -> Result<()> {
    let info = &replay.info;
    let class = info.setup.class.as_ref().map(|class| format!("-{class}")).unwrap_or_default();
    let path = folder.join(format!("{}{class}-{}.replay", info.variant, info.setup.seed));
    if portable::holds_something(&path) && portable::read_replay(&path).is_err() {
        bail!("{} exists and is not a replay; choose another folder", path.display());
    }
    Ok(yendor_disk::replace_with(&path, |file| file.write_all(&replay.to_bytes()))?)
}
