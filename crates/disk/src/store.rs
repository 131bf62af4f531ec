//! A folder as a [`Store`].

use std::fs::{DirBuilder, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use fs_err::{self as fs, File, OpenOptions};
use jiff::Timestamp;
use yendor_session::{Appended, Lock, Metadata, NewEntry, Store, paths};

use crate::reading::{decode, if_present, naming, read_from, read_stream};
use crate::replacing::{clear_temporary_files, folder_of, replace_with, sync_folder};

/// A stopped process must not hang everyone else's game, and one appended line is whole anyway.
const APPEND_PATIENCE: Duration = Duration::from_secs(2);
/// The most bytes in a file that is appended to.
const APPEND_LIMIT: usize = 64 << 20;

/// Files on a disk. Nothing is made there until it is written.
#[derive(Clone, Debug)]
pub struct Disk {
    data: PathBuf,
    config: PathBuf,
    /// Whether the folder is other players' too.
    shared: bool,
}

impl Disk {
    /// One player's files: `config.toml` in one folder, and the rest in another.
    pub fn new(data: PathBuf, config: PathBuf) -> Self {
        Self { data, config, shared: false }
    }

    /// Files that players share. Their folders are not ours to make, and anyone who can reach a
    /// file that is made there may add to it.
    pub fn shared() -> Self {
        Self { data: PathBuf::new(), config: PathBuf::new(), shared: true }
    }

    /// Where a path of the store is.
    pub fn path(&self, path: &str) -> PathBuf {
        let root = if path == paths::CONFIG { &self.config } else { &self.data };
        root.join(path)
    }

    /// The same, once its folder is there.
    fn writable(&self, path: &str) -> io::Result<PathBuf> {
        let path = self.path(path);
        let folder = folder_of(&path);
        if !self.shared && !folder.is_dir() {
            let mut builder = DirBuilder::new();
            // XDG asks that no one else can look in.
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(true).create(folder).map_err(|error| naming(folder, error))?;
            sync_folder(folder_of(folder));
        }
        Ok(path)
    }

    fn open_to_append(&self, path: &Path) -> io::Result<File> {
        let mut options = OpenOptions::new();
        options.read(true).append(true);
        // Linux may refuse the creating kind of open for another user's file in a shared folder.
        if let Some(file) = if_present(options.open(path))? {
            return Ok(file);
        }
        let file = options.create(true).open(path)?;
        // This fails only if another player has just made it, and has done the same.
        #[cfg(unix)]
        if self.shared {
            let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        Ok(file)
    }
}

/// A file whose lock is held.
struct Locked(File);

impl Drop for Locked {
    // Closing it is not enough while a child process that is starting has a copy.
    fn drop(&mut self) {
        let _ = self.0.file().unlock();
    }
}

fn wait_for_lock(file: &File, patience: Duration) -> io::Result<()> {
    let start = Instant::now();
    loop {
        let error = match file.file().try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::WouldBlock) if start.elapsed() < patience => {
                sleep(Duration::from_millis(5));
                continue;
            }
            Err(TryLockError::WouldBlock) => {
                io::Error::new(ErrorKind::WouldBlock, "another process holds its lock")
            }
            Err(TryLockError::Error(error)) => io::Error::new(ErrorKind::Unsupported, error),
        };
        return Err(naming(file.path(), error));
    }
}

impl Store for Disk {
    fn exists(&self, path: &str) -> bool {
        self.path(path).symlink_metadata().is_ok()
    }

    fn metadata(&self, path: &str) -> io::Result<Option<Metadata>> {
        let Some(found) = if_present(fs::metadata(self.path(path)))? else { return Ok(None) };
        let modified = Timestamp::try_from(found.modified()?).unwrap_or_default();
        Ok(Some(Metadata { length: found.len(), modified }))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_present(fs::read_dir(self.path(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, path: &str, from: u64, limit: usize) -> io::Result<Option<Vec<u8>>> {
        if_present(read_from(&self.path(path), from, limit))
    }

    fn decode(&self, bytes: &[u8]) -> String {
        decode(bytes)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        replace_with(&self.writable(path)?, |file| file.write_all(bytes))
    }

    // Opening it afresh costs microseconds, and shows at once if it has been taken away.
    fn write_at(&self, path: &str, at: u64, bytes: &[u8]) -> io::Result<()> {
        let path = self.writable(path)?;
        let mut file =
            OpenOptions::new().write(true).create(at == 0).truncate(false).open(&path)?;
        let length = file.seek(SeekFrom::End(0))?;
        if length < at {
            return Err(naming(&path, io::Error::other("it has been cut short")));
        }
        if length > at {
            file.set_len(at)?;
            file.seek(SeekFrom::Start(at))?;
        }
        // Half a write would look like damage.
        file.write_all(bytes).inspect_err(|_| drop(file.set_len(at)))
    }

    fn sync(&self, path: &str) -> io::Result<()> {
        OpenOptions::new().write(true).open(self.path(path))?.sync_data()
    }

    fn append(&self, path: &str, entry: NewEntry<'_>) -> io::Result<Appended> {
        let path = self.writable(path)?;
        let mut file = self.open_to_append(&path)?;
        let locked = wait_for_lock(&file, APPEND_PATIENCE);
        let held = read_stream(&mut file, &path, APPEND_LIMIT)?;
        if let Err(error) = file.write_all(&entry(&held)?) {
            // Without the lock, what follows the old end may be another's.
            if locked.is_ok() {
                let _ = file.set_len(held.len() as u64);
            }
            return Err(error);
        }
        file.sync_data()?;
        Ok(locked.map_or_else(Appended::WithoutLock, |()| Appended::UnderLock))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from), self.writable(to)?)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let path = self.path(path);
        let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        if_present(removed).map(drop)
    }

    fn lock(&self, path: &str, patience: Duration) -> io::Result<Lock> {
        let path = self.writable(path)?;
        let file = OpenOptions::new().append(true).create(true).open(&path);
        // A folder that has become read-only may still have its lock file.
        let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
        wait_for_lock(&file, patience)?;
        Ok(Box::new(Locked(file)))
    }

    fn clear_temporary_files(&self, folder: &str) {
        if folder.is_empty() {
            clear_temporary_files(&self.data);
            clear_temporary_files(&self.config);
        } else {
            clear_temporary_files(&self.path(folder));
        }
    }

    fn location(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }
}
