//! `yendor games` and `yendor export`.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use yendor_record::Digest;
use yendor_session::{Library, StoredGame};
use yendor_ui::GameList;

use crate::cli::GamesArgs;
use crate::console::{self, with_remedy};
use crate::portable::{self, IfExists};
use crate::profile::Profile;

pub fn games(profile: &Profile, args: &GamesArgs) -> Result<()> {
    let mut library = profile.library();
    library.tidy();
    let from_deleted = args.deleted || args.restore.is_some();
    let list = if from_deleted { GameList::Deleted } else { GameList::Unfinished };
    let games = library.games(list).filter(|it| profile.flags.admits(it.recovery.info.variant));
    let games: Vec<_> = games.collect();
    console::tell_all(library.take_notices());

    if let Some(id) = &args.delete {
        let game = pick(games, id, list)?;
        let summary = game.summary();
        let id = game.recovery.info.id;
        library.delete(game)?;
        console::print(format_args!("Deleted {summary}."))?;
        console::print(format_args!("`yendor games --restore {id}` brings it back."))?;
    } else if let Some(id) = &args.restore {
        let game = pick(games, id, list)?;
        let summary = game.summary();
        library.restore(game)?;
        console::print(format_args!("Restored {summary}."))?;
    } else {
        for game in &games {
            tell_faults(game);
        }
        if args.json {
            console::print(games.iter().map(as_json).collect::<serde_json::Value>())?;
        } else if games.is_empty() {
            console::print(format_args!("No {} games.", adjective(list)))?;
        } else {
            console::print_lines(games.iter().map(|game| as_line(&library, game)))?;
        }
    }
    Ok(())
}

fn adjective(list: GameList) -> &'static str {
    match list {
        GameList::Unfinished => "unfinished",
        GameList::Deleted => "deleted",
    }
}

/// The game whose identity begins so. Of copies that share one, it is the latest.
fn pick(mut games: Vec<StoredGame>, id: &str, list: GameList) -> Result<StoredGame> {
    let start = id.trim().to_ascii_lowercase();
    games.retain(|game| !start.is_empty() && game.recovery.info.id.to_string().starts_with(&start));
    let flag = if list == GameList::Deleted { " --deleted" } else { "" };
    let remedy = format!("`yendor games{flag}` lists them");
    let Some(first) = games.first() else {
        return Err(with_remedy(anyhow!("there is no {} game {id:?}", adjective(list)), remedy));
    };
    if games.iter().any(|game| game.recovery.info.id != first.recovery.info.id) {
        return Err(with_remedy(anyhow!("more than one game's ID begins with {id:?}"), remedy));
    }
    Ok(games.swap_remove(0))
}

fn tell_faults(game: &StoredGame) {
    let folder = game.location();
    let turn = game.recovery.game.view().turn();
    for fault in &game.recovery.faults {
        console::tell(format_args!("in {folder}, {fault}; the last good state is at turn {turn}"));
    }
    if let Some(loss) = game.loss() {
        console::tell(loss);
    }
}

fn as_line(library: &Library, game: &StoredGame) -> String {
    let info = &game.recovery.info;
    let played = library.local_time(game.played);
    format!("{}  {played}  {}, seed {}", info.id, game.summary(), info.setup.seed)
}

fn as_json(stored: &StoredGame) -> serde_json::Value {
    let info = &stored.recovery.info;
    let game = &stored.recovery.game;
    let view = game.view();
    let status = game.view().status();
    json!({
        "id": info.id,
        "name": info.name,
        "class": view.character().map(|it| it.class.name),
        "variant": info.variant,
        "seed": game.seed().to_string(),
        "origin": info.origin,
        "turn": view.turn(),
        "depth": view.depth(),
        "hp": status.hp,
        "max_hp": status.max_hp,
        "gold": status.gold,
        "wizard": view.was_wizard(),
        "practice": info.practice,
        "tutorial": info.lessons.is_some(),
        "imported": info.imported,
        "started": info.started,
        "played": stored.played.as_second(),
        "hash": Digest::of(game).to_string(),
    })
}

pub fn export(profile: &Profile, path: &Path, force: bool) -> Result<()> {
    let mut library = profile.library();
    let is_wanted = |game: &StoredGame| profile.flags.admits(game.recovery.info.variant);
    let latest = library.games(GameList::Unfinished).find(is_wanted);
    console::tell_all(library.take_notices());
    let stored =
        latest.context("there is no unfinished game to export; start one with `yendor`")?;
    tell_faults(&stored);

    let summary = stored.summary();
    let export = stored.export()?;
    console::tell_all(&export.warning);
    let if_exists = if force { IfExists::Overwrite } else { IfExists::OfferForce };
    portable::write_save(path, &export, if_exists)?;
    // The file itself may be going to standard output.
    if portable::holds_something(path) && !path.starts_with("/dev") {
        console::print(format_args!("Exported {summary}."))?;
    }
    Ok(())
}
