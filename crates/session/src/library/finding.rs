//! Finding the stored games, and putting right what a kill has left.

use std::io::ErrorKind;
use std::time::Duration;

use jiff::Timestamp;
use yendor_record::{Recorder, Recovery, RecoveryError};
use yendor_ui::GameList;
use yendor_variants::Variant;

use super::{Library, StoredGame, recovered_history};
use crate::folder::{DOOMED, Folder};
use crate::store::paths;

impl Library {
    /// The games that the player may use, latest first. Each is read only when it is asked for. On
    /// the way, an unfinished one that is beyond repair is set aside, and one that had ended when
    /// its process was killed is finished.
    pub fn games(&mut self, list: GameList) -> impl Iterator<Item = StoredGame> + use<'_> {
        let restricted = self.host.context().restricted;
        let found = self.folders(list).into_iter();
        let games = found.filter_map(move |(played, folder)| {
            let (mut folder, recovery) = match list {
                GameList::Unfinished => self.read_and_repair(folder)?,
                GameList::Deleted => self.read(folder)?,
            };
            folder.unlock();
            let started = Timestamp::from_second(recovery.info.started).unwrap_or_default();
            Some(StoredGame { folder, recovery, played: played.max(started) })
        });
        games.filter(move |game| !(restricted && game.recovery.game.view().was_wizard()))
    }

    /// The game whose folder has this name.
    pub(crate) fn game_named(&mut self, list: GameList, name: &str) -> Option<StoredGame> {
        self.games(list).find(|game| game.name() == name)
    }

    /// The folders that hold something of a game, latest first.
    pub(super) fn folders(&mut self, list: GameList) -> Vec<(Timestamp, Folder)> {
        let parent = match list {
            GameList::Unfinished => paths::GAMES,
            GameList::Deleted => paths::DELETED,
        };
        let names = self.store.list(parent).unwrap_or_else(|error| {
            self.tell(format!("Cannot list the saved games: {error}"));
            Vec::new()
        });
        let mut found = Vec::new();
        for name in names.iter().filter(|name| !name.starts_with('.')) {
            let folder = self.folder(parent, name);
            match folder.last_played() {
                Ok(Some(played)) => found.push((played, folder)),
                Ok(None) => {}
                Err(error) => self.tell_unusable(&folder, &error),
            }
        }
        found.sort_by(|a, b| (b.0, b.1.name()).cmp(&(a.0, a.1.name())));
        found
    }

    fn tell_unusable(&mut self, folder: &Folder, cause: &dyn std::error::Error) {
        self.tell(format!("The game in {} is left as it is: {cause}", folder.location()));
    }

    fn read(&mut self, folder: Folder) -> Option<(Folder, Recovery)> {
        match Recovery::of(&folder) {
            Ok(recovery) => Some((folder, recovery)),
            Err(error) => {
                self.tell_unusable(&folder, &error);
                None
            }
        }
    }

    fn read_and_repair(&mut self, mut folder: Folder) -> Option<(Folder, Recovery)> {
        let is_over = |recovery: &Recovery| recovery.game.view().ending().is_some();
        let mut found = Recovery::of(&folder);
        let needs_work = match &found {
            Ok(recovery) => is_over(recovery) || !recovery.faults.is_empty(),
            Err(error) => matches!(error, RecoveryError::Lost(_)),
        };
        if needs_work && folder.exists() {
            match folder.lock(Duration::ZERO) {
                Ok(()) => found = Recovery::of(&folder),
                // What looks like damage is another process in the middle of a write.
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    let mut recovery = found.ok().filter(|recovery| !is_over(recovery))?;
                    recovery.faults.clear();
                    recovery.lost_turns = 0;
                    return Some((folder, recovery));
                }
                // Whatever is tried below fails too, and tells why.
                Err(_) => {}
            }
        }
        match found {
            Ok(recovery) if !is_over(&recovery) => return Some((folder, recovery)),
            _ if !folder.exists() => {}
            Ok(recovery) => self.finish_killed_game(folder, &recovery),
            Err(RecoveryError::Lost(fault)) => {
                let place = folder.move_into(paths::DAMAGED).unwrap_or_else(|_| folder.location());
                self.tell(format!(
                    "A saved game is beyond repair ({fault}). It is kept in {place}"
                ));
            }
            Err(RecoveryError::Empty) => {}
            Err(error) => self.tell_unusable(&folder, &error),
        }
        None
    }

    fn finish_killed_game(&mut self, folder: Folder, recovery: &Recovery) {
        let Recovery { info, game, .. } = recovery;
        let (mut settings, _) = self.settings(info.variant);
        let _ = settings.set("name", &info.name);
        let mut recorder = Recorder::resume(folder, recovery);
        let notice = match self.finish(&mut recorder, game, &settings, &recovered_history(recovery))
        {
            Ok(it) => format!("{}'s game had ended. See {}", info.name, it.files.morgue),
            Err(error) => format!("{}'s finished game is yet to be recorded: {error}", info.name),
        };
        self.tell(notice);
    }

    /// Finishes every game that had ended when its process was killed.
    pub fn finish_killed_games(&mut self) {
        // The listing finishes each as it comes to it.
        for _game in self.games(GameList::Unfinished) {}
    }

    /// Clears away what killed processes have left, and shares the scores that are waiting.
    pub fn tidy(&mut self) {
        let folders =
            [paths::UNSHARED, paths::BONES, paths::REPLAYS, paths::MORGUE, paths::DAMAGED];
        for folder in [""].into_iter().chain(folders) {
            self.store.clear_temporary_files(folder);
        }
        // Whatever cannot be removed does no harm, and is tried again at the next start.
        for name in self.store.list(paths::GAMES).unwrap_or_default() {
            let path = format!("{}/{name}", paths::GAMES);
            if name.starts_with(DOOMED) {
                let _ = self.store.remove(&path);
                continue;
            }
            self.store.clear_temporary_files(&path);
            let mut folder = self.folder(paths::GAMES, &name);
            // It may have been played on before the lock came.
            if folder.is_empty() && folder.lock(Duration::ZERO).is_ok() && folder.is_empty() {
                let _ = folder.discard();
            }
        }
        let (settings, _) = self.settings(Variant::default());
        self.score_files(&settings).share_waiting();
    }
}
