//! The unfinished games.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use yendor_record::{GameId, Part, Recorder, Recovery, RecoveryError};
use yendor_ui::recovered_history;

use super::{Folder, Profile, files, finish};

/// An unfinished game, as it was found.
#[derive(Debug)]
pub struct StoredGame {
    pub folder: Folder,
    pub recovery: Recovery,
    pub played: SystemTime,
}

/// Finds the unfinished games. On the way it sets aside any that is beyond repair, and finishes
/// any that had ended when its process was killed.
#[derive(Debug)]
pub struct Library<'a> {
    profile: &'a Profile,
    /// What the player should be told of that.
    pub notices: Vec<String>,
}

impl StoredGame {
    /// Takes its lock, and reads it again in case it was played on meanwhile.
    pub fn claim(self) -> Result<Self> {
        let (summary, Self { mut folder, played, .. }) = (self.summary(), self);
        let mut is_held =
            || folder.lock().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        // A process that has just been told to end needs a moment to save.
        let stays_held =
            (0..15).all(|_| is_held().then(|| sleep(Duration::from_millis(20))).is_some());
        if stays_held {
            bail!(
                "another yendor is already playing that game ({summary})\n\
                 Leave it there first, or start another with `yendor --new`."
            );
        }
        match Recovery::of(&folder) {
            Ok(recovery) if recovery.game.view().ending().is_none() => {
                Ok(Self { folder, recovery, played })
            }
            _ => bail!("another yendor has just ended that game ({summary})"),
        }
    }

    pub fn summary(&self) -> String {
        yendor_ui::summary(&self.recovery.info, &self.recovery.game)
    }
}

impl<'a> Library<'a> {
    pub fn new(profile: &'a Profile) -> Self {
        Self { profile, notices: Vec::new() }
    }

    pub fn folder(&self, id: GameId) -> Folder {
        self.folder_at(self.profile.home.games().join(id.to_string()))
    }

    fn folder_at(&self, path: PathBuf) -> Folder {
        Folder::new(path, self.profile.home.damaged())
    }

    /// The games that the player may resume, latest first. Each is read only when it is asked for.
    pub fn games(&mut self) -> impl Iterator<Item = StoredGame> + use<'_, 'a> {
        let listed = files::list(&self.profile.home.games()).unwrap_or_else(|error| {
            self.notices.push(format!("cannot list the saved games: {error}"));
            Vec::new()
        });
        let paths = listed.into_iter().map(|(_, path)| path).filter(|path| !is_hidden(path));
        let mut found: Vec<_> =
            paths.filter_map(|path| Some((last_played(&path)?, path))).collect();
        found.sort();
        let restricted = self.profile.flags.restricted;
        let games = found.into_iter().rev().filter_map(|(played, path)| self.read(path, played));
        games.filter(move |game| !(restricted && game.recovery.game.view().was_wizard()))
    }

    /// The same, of the variant that the flags ask for.
    pub fn wanted(&mut self) -> impl Iterator<Item = StoredGame> + use<'_, 'a> {
        let flags = &self.profile.flags;
        self.games().filter(|game| flags.admits(game.recovery.info.variant))
    }

    /// Finishes the games that had ended, and gives the notices.
    pub fn settle(profile: &'a Profile) -> Vec<String> {
        let mut library = Self::new(profile);
        library.games().for_each(drop);
        library.notices
    }

    fn read(&mut self, path: PathBuf, played: SystemTime) -> Option<StoredGame> {
        let mut folder = self.folder_at(path);
        let mut found = Recovery::of(&folder);
        let needs_work = match &found {
            Ok(recovery) => recovery.game.view().ending().is_some() || !recovery.faults.is_empty(),
            Err(error) => matches!(error, RecoveryError::Lost(_)),
        };
        // What looks like damage may be another process in the middle of a write.
        let is_ours = needs_work && folder.lock().is_ok();
        if is_ours {
            found = Recovery::of(&folder);
        }
        let place = folder.path().display().to_string();
        let notice = match found {
            Ok(mut recovery) if recovery.game.view().ending().is_none() => {
                recovery.faults.retain(|_| is_ours);
                return Some(StoredGame {
                    folder: self.folder_at(folder.path().into()),
                    recovery,
                    played,
                });
            }
            Ok(recovery) if is_ours => self.finish(folder, &recovery),
            Err(RecoveryError::Lost(fault)) if is_ours => match folder.set_all_aside() {
                Ok(kept) => format!(
                    "A saved game is beyond repair ({fault}). It is kept in {}",
                    kept.display()
                ),
                Err(_) => format!("A saved game is beyond repair ({fault}). It is left in {place}"),
            },
            Ok(_) | Err(RecoveryError::Empty | RecoveryError::Lost(_)) => return None,
            Err(error) => format!("The game in {place} is left as it is: {error}"),
        };
        self.notices.push(notice);
        None
    }

    fn finish(&mut self, folder: Folder, recovery: &Recovery) -> String {
        let Recovery { info, game, .. } = recovery;
        let (mut settings, _) = self.profile.settings(info.variant);
        let _ = settings.set("name", &info.name);
        let history = recovered_history(recovery, &settings);
        let mut recorder = Recorder::resume(folder, recovery);
        match finish(&self.profile.home, &mut recorder, game, &settings, &history) {
            Ok(remains) => {
                self.notices.extend(remains.notices);
                format!("{}'s game had ended. See {}", info.name, remains.morgue.display())
            }
            Err(error) => format!("{}'s finished game is yet to be recorded: {error}", info.name),
        }
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn last_played(folder: &Path) -> Option<SystemTime> {
    let written = |part: &Part| folder.join(&*part.name()).metadata().ok()?.modified().ok();
    Part::ALL.iter().filter_map(written).max()
}
