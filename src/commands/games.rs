//! `yendor games` and `yendor export`.

use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;
use yendor_record::{Digest, Notes, Recorder};
use yendor_ui::recovered_history;

use crate::console;
use crate::disk::portable::{self, Occupied};
use crate::disk::{Library, Profile, StoredGame};

pub fn list(profile: &Profile, json: bool) -> Result<()> {
    let mut library = Library::new(profile);
    let games: Vec<_> = library.wanted().collect();
    library.notices.iter().for_each(console::tell);
    games.iter().for_each(tell_faults);
    let text = if json {
        games.iter().map(as_json).collect::<serde_json::Value>().to_string()
    } else if games.is_empty() {
        "No unfinished games.".to_owned()
    } else {
        games.iter().map(as_line).collect::<Vec<_>>().join("\n")
    };
    Ok(console::print(text)?)
}

fn tell_faults(game: &StoredGame) {
    let (folder, turn) = (game.folder.path().display(), game.recovery.game.view().turn());
    for fault in &game.recovery.faults {
        console::tell(format_args!("in {folder}, {fault}; the last good state is at turn {turn}"));
    }
}

fn played(game: &StoredGame) -> Timestamp {
    Timestamp::try_from(game.played).unwrap_or_default()
}

fn as_line(game: &StoredGame) -> String {
    let when = TimeZone::system().to_datetime(played(game));
    format!("{}  {}", when.strftime("%Y-%m-%d %H:%M"), game.summary())
}

fn as_json(stored: &StoredGame) -> serde_json::Value {
    let (info, game) = (&stored.recovery.info, &stored.recovery.game);
    let (view, status) = (game.view(), game.view().status());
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
        "imported": info.imported,
        "started": info.started,
        "played": played(stored).as_second(),
        "hash": Digest::of(game).to_string(),
    })
}

/// It only reads the game, so that may be being played meanwhile.
pub fn export(profile: &Profile, path: &Path, force: bool) -> Result<()> {
    let mut library = Library::new(profile);
    let latest = library.wanted().next();
    library.notices.iter().for_each(console::tell);
    let stored =
        latest.context("there is no unfinished game to export; start one with `yendor`")?;
    tell_faults(&stored);

    let (summary, StoredGame { folder, recovery, .. }) = (stored.summary(), stored);
    let history = recovered_history(&recovery, &profile.settings_for(&recovery.info).0);
    let mut recorder = Recorder::resume(folder, &recovery);
    let bytes = recorder.export(&recovery.game, &Notes::of(&history))?;
    for fault in recorder.faults().iter().filter(|fault| !recovery.faults.contains(fault)) {
        console::tell(format_args!("{fault}; the replay in the export has a gap"));
    }
    let occupied = if force { Occupied::Overwrite } else { Occupied::OfferForce };
    portable::write_save(path, &recovery.info, &bytes, occupied)?;
    // The file itself may be going to standard output.
    if portable::holds_something(path) && !path.starts_with("/dev") {
        console::print(format_args!("Exported {summary}."))?;
    }
    Ok(())
}
