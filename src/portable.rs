//! The files that players name themselves. None is deleted, nor overwritten by surprise.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use yendor_record::{FILE_LIMIT, ReadError, Replay, Save};
use yendor_session::{Export, Occupant};

/// What to do about a file that holds anything but an earlier state of the game being exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Refuse,
    /// Refuse, and name the flag that would overwrite it.
    OfferForce,
    Overwrite,
    /// Move it to a numbered name, if it is a saved game; otherwise refuse.
    MoveAside,
}

fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T, ReadError>) -> Result<T> {
    parse(&yendor_disk::read(path, FILE_LIMIT)?).with_context(|| path.display().to_string())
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

/// Writes a portable save, and tells where any game that was in the way has gone.
pub fn write_save(path: &Path, export: &Export, if_exists: IfExists) -> Result<Option<PathBuf>> {
    let mut moved = None;
    if if_exists != IfExists::Overwrite && holds_something(path) {
        let file = path.display();
        let remedy = match if_exists {
            IfExists::OfferForce => "choose another name, or add --force",
            _ => "choose another name",
        };
        match read_save(path).map(|existing| export.compare(&existing)) {
            Ok(Occupant::EarlierState) => {}
            Ok(_) if if_exists == IfExists::MoveAside => {
                // A link stays, and so leads to the new export.
                let old = yendor_disk::replaceable(path)?;
                let aside = numbered(&old);
                fs_err::rename(&old, &aside)?;
                moved = Some((old, aside));
            }
            Ok(Occupant::LaterState { turn }) => {
                bail!("{file} holds this game further on, at turn {turn}; {remedy}")
            }
            Ok(Occupant::OtherGame) => bail!("{file} holds another game; {remedy}"),
            Err(_) => bail!("{file} exists already; {remedy}"),
        }
    }
    yendor_disk::clear_temporary_files(yendor_disk::folder_of(path));
    if let Err(error) = yendor_disk::replace_with(path, |file| file.write_all(&export.bytes)) {
        if let Some((old, aside)) = moved {
            fs_err::rename(aside, old)?;
        }
        return Err(error.into());
    }
    Ok(moved.map(|(_, aside)| aside))
}

/// The first of `path.1`, `path.2` and so on that nothing has.
fn numbered(path: &Path) -> PathBuf {
    let mut number = 1;
    while path.with_added_extension(number.to_string()).symlink_metadata().is_ok() {
        number += 1;
    }
    path.with_added_extension(number.to_string())
}
