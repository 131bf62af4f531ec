//! The folder of one game in progress.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use yendor_record::{Part, Storage};

use super::files::{self, about, if_present};

const LOCK: &str = "lock";

/// Anyone may read it, but only the holder of its lock writes. The system frees the lock when its
/// process ends, however that happens.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// Where damaged files go.
    damaged: PathBuf,
    lock: Option<File>,
}

impl Folder {
    /// The folder is made and locked when it is first written to.
    pub fn new(path: PathBuf, damaged: PathBuf) -> Self {
        Self { path, damaged, lock: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The error is `WouldBlock` if another process holds the lock.
    pub fn lock(&mut self) -> io::Result<()> {
        let path = self.path.join(LOCK);
        self.lock = None;
        let file = File::options().append(true).create(true).open(&path);
        let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                let cause = "another yendor is playing this game";
                return Err(io::Error::new(io::ErrorKind::WouldBlock, cause));
            }
            // Saving without a lock, on a file system that has none, beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => self.lock = Some(file),
        }
        Ok(())
    }

    /// The path of a part, once the folder is there and ours.
    fn writable(&mut self, part: Part) -> io::Result<PathBuf> {
        if self.lock.is_none() || !self.path.is_dir() {
            fs::create_dir_all(&self.path).and_then(|()| self.lock()).map_err(about(&self.path))?;
            self.path.parent().into_iter().for_each(files::sync_folder);
        }
        Ok(self.path.join(&*part.name()))
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Moves the whole folder in among the damaged files, and tells where.
    pub fn set_all_aside(&mut self) -> io::Result<PathBuf> {
        let place = files::vacant(&self.damaged.join(self.name()));
        files::make_folder_for(&place)?;
        self.move_to(&place)?;
        Ok(place)
    }

    /// Removes a finished game. It is renamed first, as a kill in the middle of removing it could
    /// leave an older snapshot to bring the hero back.
    pub fn discard(&mut self) -> io::Result<()> {
        let doomed = self.path.with_file_name(format!(".over-{}", self.name()));
        self.move_to(&doomed)?;
        fs::remove_dir_all(&doomed).map_err(about(&doomed))
    }

    fn move_to(&mut self, place: &Path) -> io::Result<()> {
        // Windows does not rename a folder in which a file is open.
        self.lock.take_if(|_| cfg!(windows));
        fs::rename(&self.path, place).map_err(about(&self.path))
    }
}

impl Storage for Folder {
    fn length(&self, part: Part) -> io::Result<Option<u64>> {
        let path = self.path.join(&*part.name());
        Ok(if_present(fs::metadata(&path)).map_err(about(&path))?.map(|found| found.len()))
    }

    fn read(&self, part: Part, from: u64) -> io::Result<Vec<u8>> {
        let path = self.path.join(&*part.name());
        let mut bytes = Vec::new();
        let read = File::open(&path).and_then(|mut file| {
            file.seek(SeekFrom::Start(from))?;
            file.read_to_end(&mut bytes)
        });
        if_present(read).map_err(about(&path))?;
        Ok(bytes)
    }

    // Opening it afresh costs microseconds, and shows at once if it has been taken away.
    fn write(&mut self, part: Part, at: u64, bytes: &[u8]) -> io::Result<()> {
        let path = self.writable(part)?;
        let write = || {
            let mut file =
                File::options().write(true).create(at == 0).truncate(false).open(&path)?;
            match file.seek(SeekFrom::End(0))? {
                length if length < at => return Err(io::Error::other("it has been cut short")),
                length if length > at => {
                    file.set_len(at).and_then(|()| file.seek(SeekFrom::Start(at)))?
                }
                length => length,
            };
            file.write_all(bytes).inspect_err(|_| drop(file.set_len(at)))
        };
        write().map_err(about(&path))
    }

    fn sync(&mut self, part: Part) -> io::Result<()> {
        let path = self.writable(part)?;
        File::options()
            .write(true)
            .open(&path)
            .and_then(|file| file.sync_data())
            .map_err(about(&path))
    }

    fn push_snapshot(&mut self, bytes: &[u8]) -> io::Result<()> {
        let path = self.writable(Part::Snapshot)?;
        let push = || {
            let staged = files::stage(&path, |file| file.write_all(bytes))?;
            if_present(fs::rename(&path, self.path.join(&*Part::PreviousSnapshot.name())))?;
            files::commit(staged, &path)
        };
        push().map_err(about(&path))
    }

    fn remove(&mut self, part: Part) -> io::Result<()> {
        let path = self.writable(part)?;
        if_present(fs::remove_file(&path)).map(drop).map_err(about(&path))
    }

    fn set_aside(&mut self, part: Part) -> io::Result<String> {
        let path = self.path.join(&*part.name());
        let place = files::vacant(&self.damaged.join(format!("{}-{}", self.name(), part.name())));
        files::make_folder_for(&place)?;
        files::replace_with(&place, |copy| {
            if_present(File::open(&path).and_then(|mut file| io::copy(&mut file, copy))).map(drop)
        })?;
        Ok(place.display().to_string())
    }
}
