//! `yendor` with no command: which game to play.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use yendor_record::Save;
use yendor_session::{Library, LibraryError, NewGame, Opening, Seed, Session, StoredGame};
use yendor_ui::GameList;

use crate::cli::{self, Common, PlayArgs, SEE_HELP};
use crate::console::{self, UsageError, with_remedy};
use crate::environment::{asks_for_super, expand_tilde, variable};
use crate::profile::Profile;
use crate::terminal::{self, Terminal};
use crate::{playing, portable};

pub fn play(profile: &Profile, args: &PlayArgs) -> Result<()> {
    let mut file = args.file.clone();
    if args.resume {
        file = profile.chosen_settings().0.file().map(expand_tilde).filter(|path| path.exists());
    }
    let save = file.map(|path| read_save(profile, &path)).transpose()?;
    terminal::require("Play in a terminal, or give keys to `yendor run`, which needs none.")?;

    let mut library = profile.library();
    let opening = match save {
        Some(save) => Opening::import(&mut library, save).map_err(explain),
        None if args.tutorial && args.new => Ok(Opening::new_tutorial()),
        None if args.tutorial => Opening::tutorial(&mut library).map_err(explain),
        None => from_library(&mut library, &profile.flags, args),
    };
    let opening = opening.inspect_err(|_| {
        console::tell_all(library.take_notices());
    })?;
    let terminal = Terminal::open(!profile.flags.restricted)?;
    playing::play(Session::open(library, opening), terminal)
}

fn explain(error: LibraryError) -> anyhow::Error {
    match error {
        LibraryError::InUse(_) => {
            with_remedy(error, "Leave it there first, or start another with `yendor --new`.")
        }
        _ => error.into(),
    }
}

fn seed(args: &PlayArgs) -> Result<Seed, UsageError> {
    Ok(match (args.seed, variable("SEED")) {
        (Some(seed), _) => Seed::Chosen(seed),
        _ if args.daily => Seed::Daily,
        (None, Some(text)) => Seed::Chosen(
            cli::seed(&text).map_err(|why| UsageError(format!("SEED is {text:?}, but {why}")))?,
        ),
        (None, None) => Seed::Random,
    })
}

fn read_save(profile: &Profile, path: &Path) -> Result<Save> {
    if !path.exists() {
        return Err(with_remedy(
            anyhow!("there is no file or command {}", path.display()),
            SEE_HELP,
        ));
    }
    let save = portable::read_save(path)?;
    let variant = save.replay.info.variant;
    if !profile.flags.admits(variant) {
        let fault =
            format!("{} holds a game of {}; leave out --variant", path.display(), variant.title());
        return Err(UsageError(fault).into());
    }
    Ok(save)
}

fn from_library(library: &mut Library, flags: &Common, args: &PlayArgs) -> Result<Opening> {
    let is_wanted = |game: &StoredGame| {
        let class = game.recovery.game.view().character().map(|it| it.class.name);
        flags.admits(game.recovery.info.variant)
            && (flags.class.is_none() || flags.class.as_deref() == class)
    };
    if !args.starts_anew()
        && let Some(latest) = library.games(GameList::Unfinished).find(is_wanted)
    {
        return Opening::resume(latest).map_err(explain);
    }
    if args.resume {
        bail!("there is no game to resume; start one with `yendor`");
    }
    let variant = flags.variant.unwrap_or_default();
    let seed = seed(args)?;
    Ok(NewGame { variant, seed, wizard: args.wizard, super_wizard: asks_for_super() }.into())
}
