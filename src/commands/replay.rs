//! `yendor replay`.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use yendor_engine::Fate;
use yendor_record::{Playhead, Replay};
use yendor_session::{Store, StoredReplay, paths, unscored_marks};
use yendor_ui::{Display, Theme, Viewer, killer, write_asciicast};

use super::watch::watch;
use crate::cli::ReplayArgs;
use crate::console;
use crate::profile::Profile;
use crate::{portable, terminal};

pub fn replay(profile: &Profile, args: &ReplayArgs) -> Result<()> {
    let path = args.file.clone().map_or_else(|| last_finished(profile), Ok)?;
    let name = || path.display().to_string();
    let replay = portable::read_replay(&path)?;
    if args.verify {
        let verdict = verify(&replay).with_context(name)?;
        console::print(format_args!("{}: verified. {verdict}", name()))?;
    }
    let (mut settings, _) = profile.library().settings(replay.info.variant);
    if args.export.is_some() {
        // It will be watched on other screens than this one.
        settings.set_display(Display::FULL);
    }
    let theme = settings.theme();
    let playhead = Playhead::new(replay).with_context(name)?;
    match &args.export {
        Some(out) => export(playhead, theme, out, args.force),
        None if args.verify => Ok(()),
        None => {
            terminal::require(
                "Watch it in a terminal, or use --verify or --export, which need none.",
            )?;
            let viewer = Viewer::new(Box::new(StoredReplay(playhead)), theme);
            watch(viewer, settings.mouse(), !profile.flags.restricted)
        }
    }
}

fn last_finished(profile: &Profile) -> Result<PathBuf> {
    let mut library = profile.library();
    library.finish_killed_games();
    console::tell_all(library.take_notices());
    let mut replays = Vec::new();
    for name in profile.home.list(paths::REPLAYS)? {
        let path = format!("{}/{name}", paths::REPLAYS);
        if name.ends_with(".replay")
            && let Some(metadata) = profile.home.metadata(&path)?
        {
            replays.push((metadata.modified, profile.home.path(&path)));
        }
    }
    replays.sort();
    let is_wanted = |path: &PathBuf| {
        profile.flags.variant.is_none()
            || portable::read_replay(path).is_ok_and(|it| profile.flags.admits(it.info.variant))
    };
    let latest = replays.into_iter().map(|(_, path)| path).rfind(is_wanted);
    latest.context("no game has been finished yet; name a replay or an exported game")
}

fn verify(replay: &Replay) -> Result<String> {
    let bar = console::progress_bar(replay.frames() as u64);
    let game = replay.verify(|done| bar.set_position(done as u64))?;
    let info = &replay.info;
    let view = game.view();
    let end = view.ending().map_or("unfinished".to_owned(), |ending| {
        let fate = match ending.fate {
            Fate::Died(cause) => format!("killed by {}", killer(cause, view.rules())),
            Fate::Quit => "quit".to_owned(),
            Fate::Won => "won".to_owned(),
        };
        format!("{fate}, score {}", ending.score)
    });
    let marks = unscored_marks(info, view);
    let title = info.variant.title();
    let seed = game.seed();
    let depth = view.depth();
    let turn = view.turn();
    Ok(format!("{}, {title}, seed {seed}{marks}, level {depth}, turn {turn}: {end}.", info.name))
}

fn export(playhead: Playhead, theme: Theme, path: &Path, force: bool) -> Result<()> {
    if !force && portable::holds_something(path) && !is_asciicast(path) {
        bail!("{} exists already; choose another name, or add --force", path.display());
    }
    let bar = console::progress_bar(playhead.last() as u64 + 1);
    let progress = |done| bar.set_position(done as u64);
    let info = playhead.replay().info.clone();
    let title = format!("{}, {}, seed {}", info.name, info.variant.title(), info.setup.seed);
    yendor_disk::clear_temporary_files(yendor_disk::folder_of(path));
    yendor_disk::replace_with(path, |file| {
        write_asciicast(&mut StoredReplay(playhead), &title, info.started, theme, file, progress)
    })?;
    Ok(())
}

fn is_asciicast(path: &Path) -> bool {
    let first_line =
        File::open(path).ok().and_then(|file| BufReader::new(file.take(4096)).lines().next()?.ok());
    let header = first_line.and_then(|line| serde_json::from_str::<serde_json::Value>(&line).ok());
    header.is_some_and(|header| header["version"] == 2 && header["width"].is_number())
}
