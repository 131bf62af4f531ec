//! `yendor` with no command: which game to play.

use std::path::Path;

use anyhow::{Result, bail};
use yendor_record::{Digest, Save};

use crate::cli::{self, PlayArgs};
use crate::console::{self, WrongCall};
use crate::disk::{Library, Profile, StoredGame, expand_tilde, portable, variable};
use crate::session::{self, Opening, Seed};
use crate::terminal;

pub fn play(profile: Profile, args: &PlayArgs) -> Result<()> {
    let own_file = || {
        let (settings, _) = profile.settings(profile.flags.variant.unwrap_or_default());
        settings.file().map(expand_tilde).filter(|path| path.exists())
    };
    let file = args.file.clone().or_else(|| args.resume.then(own_file)?);
    let save = file.map(|path| read_save(&profile, &path)).transpose()?;
    let seed = seed(args)?;
    terminal::require("Play in a terminal, or give keys to `yendor run`, which needs none.")?;

    let mut library = Library::new(&profile);
    let opening = match save {
        Some(save) => from_file(&mut library, save),
        None => from_library(&mut library, &profile, args, seed),
    };
    let notices = library.notices;
    let opening = opening.inspect_err(|_| notices.iter().for_each(console::tell))?;
    session::play(profile, opening, notices)
}

fn seed(args: &PlayArgs) -> Result<Seed, WrongCall> {
    Ok(match (args.seed, variable("SEED")) {
        (Some(seed), _) => Seed::Chosen(seed),
        _ if args.daily => Seed::Daily,
        (None, Some(text)) => Seed::Chosen(
            cli::seed(&text).map_err(|why| WrongCall(format!("SEED is {text:?}, but {why}")))?,
        ),
        (None, None) => Seed::Random,
    })
}

fn read_save(profile: &Profile, path: &Path) -> Result<Save> {
    if !path.exists() {
        bail!("there is no file or command {}\nsee `yendor --help`", path.display());
    }
    let save = portable::read_save(path)?;
    let variant = save.replay.info.variant;
    if !profile.flags.admits(variant) {
        let fault =
            format!("{} holds a game of {}; leave out --variant", path.display(), variant.title());
        return Err(WrongCall(fault).into());
    }
    Ok(save)
}

/// A file that holds just what one of the unfinished games does resumes that one, not a twin.
fn from_file(library: &mut Library<'_>, save: Save) -> Result<Opening> {
    let mut kin: Vec<_> = library
        .games()
        .filter(|game| game.recovery.info.shares_start_with(&save.replay.info))
        .collect();
    let digest = Digest::of(&save.game);
    if let Some(twin) = kin.iter().position(|game| Digest::of(&game.recovery.game) == digest) {
        return Ok(Opening::Resume {
            stored: kin.swap_remove(twin).claim()?.into(),
            from_file: true,
        });
    }
    let furthest = kin.iter().map(|game| game.recovery.game.view().turn()).max();
    if let Some(turn) = furthest.filter(|&turn| turn > save.game.view().turn()) {
        library
            .notices
            .push(format!("Your saved games also hold this one further on, at turn {turn}."));
    }
    Ok(Opening::Import(save.into()))
}

fn from_library(
    library: &mut Library<'_>,
    profile: &Profile,
    args: &PlayArgs,
    seed: Seed,
) -> Result<Opening> {
    let starts_anew = args.new || args.daily || args.wizard || args.seed.is_some();
    let is_of_class = |game: &StoredGame| {
        let class = game.recovery.game.view().character().map(|it| it.class.name);
        profile.flags.class.is_none() || profile.flags.class.as_deref() == class
    };
    let latest = if starts_anew { None } else { library.wanted().find(is_of_class) };
    Ok(match latest {
        Some(game) => Opening::Resume { stored: game.claim()?.into(), from_file: false },
        None if args.resume => bail!("there is no game to resume; start one with `yendor`"),
        None => {
            let variant = profile.flags.variant.unwrap_or_default();
            Opening::New { variant, seed, wizard: args.wizard }
        }
    })
}
