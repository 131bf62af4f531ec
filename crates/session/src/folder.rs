//! The folder of one stored game.

use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use yendor_record::{Part, Storage};

use crate::store::{Lock, Store, move_into, name_of, paths, vacant};

const LOCK: &str = "lock";
const PROBE: &str = "probe";
/// What a folder's name is given once it is only waiting to be removed.
pub const DOOMED: &str = ".over-";
/// A part is read whole only if it is far smaller than this.
const PART_LIMIT: usize = 1 << 30;
const TIDYING_PATIENCE: Duration = Duration::from_millis(200);

/// Anyone may read it, but only the holder of its lock writes.
pub struct Folder {
    store: Rc<dyn Store>,
    path: String,
    hold: Hold,
    /// Why there is no lock, until the player has been told.
    lock_fault: Option<io::Error>,
}

enum Hold {
    Free,
    Locked(#[expect(dead_code, reason = "it is held until it is dropped")] Lock),
    /// Saving without a lock, on a file system that has none, beats not saving.
    Lockless,
}

impl Folder {
    /// The folder is made and locked when it is first written to.
    pub fn new(store: Rc<dyn Store>, path: String) -> Self {
        Self { store, path, hold: Hold::Free, lock_fault: None }
    }

    pub fn name(&self) -> &str {
        name_of(&self.path)
    }

    pub fn location(&self) -> String {
        self.store.location(&self.path)
    }

    pub fn exists(&self) -> bool {
        self.store.exists(&self.path)
    }

    fn path_of(&self, file: &str) -> String {
        format!("{}/{file}", self.path)
    }

    /// When any part was last written, if there is one.
    pub fn last_played(&self) -> io::Result<Option<Timestamp>> {
        let mut latest = None;
        for part in Part::ALL {
            let metadata = self.store.metadata(&self.path_of(&part.name()))?;
            latest = latest.max(metadata.map(|it| it.modified));
        }
        Ok(latest)
    }

    /// The error is `WouldBlock` if another process holds the lock.
    pub fn lock(&mut self, patience: Duration) -> io::Result<()> {
        self.unlock();
        match self.store.lock(&self.path_of(LOCK), patience) {
            Ok(lock) => self.hold = Hold::Locked(lock),
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                self.hold = Hold::Lockless;
                self.lock_fault = Some(error);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(io::Error::new(error.kind(), "another yendor is playing this game"));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub fn unlock(&mut self) {
        self.hold = Hold::Free;
    }

    /// What the player should be told, once, if the folder is being used without its lock.
    pub fn take_lock_warning(&mut self) -> Option<String> {
        let fault = self.lock_fault.take()?;
        Some(format!("Cannot lock the game: {fault}. Play it in only one place at a time."))
    }

    /// The path of a file, once the folder is there and ours.
    fn writable(&mut self, file: &str) -> io::Result<String> {
        if !self.exists() {
            self.create()?;
        } else if matches!(self.hold, Hold::Free) {
            self.lock(Duration::ZERO)?;
        }
        Ok(self.path_of(file))
    }

    /// Until the lock comes, another process that is tidying may take the empty folder away.
    fn create(&mut self) -> io::Result<()> {
        for _ in 0..3 {
            if self.lock(TIDYING_PATIENCE).is_ok() && self.exists() {
                return Ok(());
            }
        }
        self.lock(Duration::ZERO)
    }

    /// Finds out whether a game could be saved here, without saving one.
    pub fn probe(&mut self) -> io::Result<()> {
        let path = self.writable(PROBE)?;
        self.store.write_at(&path, 0, b"\n")?;
        self.store.remove(&path)
    }

    /// Whether it holds nothing of a game.
    pub fn is_empty(&self) -> bool {
        let names = self.store.list(&self.path);
        names.is_ok_and(|names| names.iter().all(|name| name == LOCK || name == PROBE))
    }

    /// Moves the whole folder into another, and tells where the player can find it.
    pub fn move_into(&mut self, parent: &str) -> io::Result<String> {
        self.prepare_to_move();
        let place = move_into(&*self.store, &self.path, parent)?;
        self.unlock();
        Ok(self.store.location(&place))
    }

    /// Removes the game. The folder is renamed first, as a kill in the middle of removing it could
    /// leave an older snapshot to bring a dead hero back.
    pub fn discard(&mut self) -> io::Result<()> {
        if !self.exists() {
            return Ok(());
        }
        let doomed = vacant(&*self.store, &format!("{}/{DOOMED}{}", paths::GAMES, self.name()));
        self.prepare_to_move();
        self.store.rename(&self.path, &doomed)?;
        // NFS does not remove a folder in which a file is open.
        self.unlock();
        // The game is gone already, and what is left of it is cleared at a later start.
        let _ = self.store.remove(&doomed);
        Ok(())
    }

    /// Windows does not rename a folder in which a file is open.
    fn prepare_to_move(&mut self) {
        if cfg!(windows) {
            self.unlock();
        }
    }
}

impl Storage for Folder {
    fn length(&self, part: Part) -> io::Result<Option<u64>> {
        Ok(self.store.metadata(&self.path_of(&part.name()))?.map(|it| it.length))
    }

    fn read(&self, part: Part, from: u64) -> io::Result<Vec<u8>> {
        Ok(self.store.read(&self.path_of(&part.name()), from, PART_LIMIT)?.unwrap_or_default())
    }

    fn write(&mut self, part: Part, at: u64, bytes: &[u8]) -> io::Result<()> {
        let path = self.writable(&part.name())?;
        self.store.write_at(&path, at, bytes)
    }

    fn sync(&mut self, part: Part) -> io::Result<()> {
        let path = self.writable(&part.name())?;
        self.store.sync(&path)
    }

    fn push_snapshot(&mut self, bytes: &[u8]) -> io::Result<()> {
        let latest = self.writable(&Part::Snapshot.name())?;
        if self.store.exists(&latest) {
            self.store.rename(&latest, &self.path_of(&Part::PreviousSnapshot.name()))?;
        }
        self.store.write(&latest, bytes)
    }

    fn remove(&mut self, part: Part) -> io::Result<()> {
        let path = self.writable(&part.name())?;
        self.store.remove(&path)
    }

    fn set_aside(&mut self, part: Part) -> io::Result<String> {
        let wanted = format!("{}/{}-{}", paths::DAMAGED, self.name(), part.name());
        let place = vacant(&*self.store, &wanted);
        self.store.write(&place, &self.read(part, 0)?)?;
        Ok(self.store.location(&place))
    }
}
