//! The player's own score file, and any that he shares with others.
//!
//! A shared file may be out of reach for days, which must not keep a game from being finished. So
//! a score waits in the player's own store until it has got there.

use std::cmp::Reverse;
use std::io;
use std::rc::Rc;

use yendor_record::{FILE_LIMIT, Score, ScoreList};

use crate::store::{Appended, Store, paths};

pub struct ScoreFiles<'a> {
    pub store: &'a dyn Store,
    /// The shared file's store, and its path there.
    pub shared: Option<(Rc<dyn Store>, String)>,
    pub notices: &'a mut Vec<String>,
}

impl ScoreFiles<'_> {
    /// The scores to show: the shared file's if there is one, with the player's that are waiting.
    pub fn read(&mut self) -> io::Result<ScoreList> {
        let Some((store, path)) = self.shared.clone() else { return self.read_own() };
        let mut list = match self.read_file(&*store, &path) {
            Ok(list) => list,
            Err(error) => {
                self.notices.push(format!("Only your own scores are shown: {error}"));
                return self.read_own();
            }
        };
        for (_, score) in self.waiting()? {
            if list.find(score.id).is_none() {
                list.scores.push(score);
            }
        }
        list.scores.sort_by_key(|score| Reverse(score.score));
        Ok(list)
    }

    /// The player's own scores, all of which are in his own file.
    pub fn read_own(&mut self) -> io::Result<ScoreList> {
        self.read_file(self.store, paths::SCORES)
    }

    fn read_file(&mut self, store: &dyn Store, path: &str) -> io::Result<ScoreList> {
        let list = ScoreList::read(&store.read(path, 0, FILE_LIMIT)?.unwrap_or_default());
        for (lines, why) in [(&list.damaged, "damaged"), (&list.newer, "from a newer Yendor")] {
            let more = match lines.len() {
                0 => continue,
                1 => String::new(),
                count => format!(" (and {} more)", count - 1),
            };
            let file = store.location(path);
            let first = lines[0];
            let notice = format!("{file} line {first}{more} is {why}; it is left there");
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
        Ok(list)
    }

    /// Enters a score, unless it is there already. Only a failure of the player's own store is an
    /// error.
    pub fn enter(&mut self, score: &Score) -> io::Result<()> {
        let entry = |held: &[u8]| Ok(ScoreList::entry(held, score).unwrap_or_default());
        let appended = self.store.append(paths::SCORES, &entry)?;
        self.note(appended);
        if self.shared.is_some() {
            self.store.write(&format!("{}/{}", paths::UNSHARED, score.id), &entry(&[])?)?;
            self.share_waiting();
        }
        Ok(())
    }

    /// Enters in the shared file the scores that are waiting, or else says why it cannot.
    pub fn share_waiting(&mut self) {
        if let Err(error) = self.try_to_share() {
            self.notices.push(format!("Cannot share your score yet: {error}"));
        }
    }

    fn try_to_share(&mut self) -> io::Result<()> {
        let Some((store, path)) = self.shared.clone() else { return Ok(()) };
        for (waiting, score) in self.waiting()? {
            let appended = store.append(&path, &|held| {
                if !ScoreList::recognizes(held) {
                    let file = store.location(&path);
                    let cause = format!("{file} is not a score file; change the `score` option");
                    return Err(io::Error::other(cause));
                }
                Ok(ScoreList::entry(held, &score).unwrap_or_default())
            })?;
            self.note(appended);
            self.store.remove(&waiting)?;
        }
        Ok(())
    }

    /// Each score that is yet to be shared, oldest first, with the path of its file.
    fn waiting(&self) -> io::Result<Vec<(String, Score)>> {
        let mut waiting = Vec::new();
        for name in self.store.list(paths::UNSHARED)? {
            let path = format!("{}/{name}", paths::UNSHARED);
            let bytes = self.store.read(&path, 0, FILE_LIMIT)?.unwrap_or_default();
            if let Some(score) = ScoreList::read(&bytes).scores.pop() {
                waiting.push((path, score));
            }
        }
        waiting.sort_by_key(|(_, score)| score.finished);
        Ok(waiting)
    }

    fn note(&mut self, appended: Appended) {
        if let Appended::WithoutLock(error) = appended {
            self.notices.push(format!("Your score was entered without a lock: {error}"));
        }
    }
}
