//! The files that players name themselves. None is deleted, nor overwritten by surprise.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use yendor_record::{FILE_LIMIT, GameInfo, ReadError, Replay, Save};

use super::files;

/// What to do about a file that holds something other than the game being exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupied {
    Refuse,
    /// Refuse, and name the flag that would overwrite it.
    OfferForce,
    Overwrite,
    /// Move it to a numbered name, if it is another saved game; otherwise refuse.
    MoveOtherGame,
}

fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T, ReadError>) -> Result<T> {
    parse(&files::read(path, FILE_LIMIT)?).with_context(|| path.display().to_string())
}

pub fn read_save(path: &Path) -> Result<Save> {
    let save = read(path, Save::read)?;
    if save.game.view().ending().is_some() {
        bail!("{}: that game is over", path.display());
    }
    Ok(save)
}

pub fn read_replay(path: &Path) -> Result<Replay> {
    read(path, Replay::read)
}

/// Whether there is a file here whose contents would be lost by writing to it.
pub fn holds_something(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Writes a portable save, and tells where any other game that was in the way has gone.
pub fn write_save(
    path: &Path,
    info: &GameInfo,
    bytes: &[u8],
    occupied: Occupied,
) -> Result<Option<PathBuf>> {
    let mut moved = None;
    let remedy = match occupied {
        Occupied::OfferForce => "choose another name, or add --force",
        _ => "choose another name",
    };
    if occupied != Occupied::Overwrite && holds_something(path) {
        match read_save(path) {
            Ok(old) if old.replay.info.shares_start_with(info) => {}
            Ok(_) if occupied == Occupied::MoveOtherGame => {
                let place = moved.insert(files::vacant(path));
                fs::rename(path, place).map_err(files::about(path))?;
            }
            Ok(_) => bail!("{} holds another game; {remedy}", path.display()),
            Err(_) => bail!("{} exists already; {remedy}", path.display()),
        }
    }
    files::replace_with(path, |file| file.write_all(bytes))?;
    Ok(moved)
}
