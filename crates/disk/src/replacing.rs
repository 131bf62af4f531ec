//! Writing so that a file is never seen half made.

use std::fs::{File, Permissions, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use crate::reading::{if_present, naming};

/// How the names of our temporary files begin.
const TEMPORARY: &str = ".new-yendor-";

/// The folder that a file is in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces a file wholly or not at all. A link is written through, and a pipe or device into. A
/// file that is read-only is refused.
pub fn replace_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let replace = || match if_present(path.metadata())? {
        None => write_beside(&follow_links(path), None, fill),
        Some(old) if old.is_file() => {
            check_writable(path)?;
            write_beside(&path.canonicalize()?, Some(old.permissions()), fill)
        }
        Some(_) => {
            let mut writer = BufWriter::new(File::options().write(true).open(path)?);
            fill(&mut writer).and_then(|()| writer.flush())
        }
    };
    replace().map_err(|error| naming(path, error))
}

/// The file that [`replace_with`] would replace, at the end of any links, unless it would refuse.
pub fn replaceable(path: &Path) -> io::Result<PathBuf> {
    check_writable(path).map_err(|error| naming(path, error))?;
    Ok(follow_links(path))
}

/// Renaming a file needs no leave of its own, and the superuser needs none at all.
fn check_writable(path: &Path) -> io::Result<()> {
    if path.metadata()?.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path).map(drop)
}

/// Where a file is, or is to be made. The system has already refused links that form a loop.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = path.read_link() {
        path = folder_of(&path).join(target);
    }
    path
}

/// Fills a temporary file, and then gives it the name.
fn write_beside(
    path: &Path,
    permissions: Option<Permissions>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let staged = stage(folder_of(path))?;
    if let Some(permissions) = permissions {
        staged.as_file().set_permissions(permissions)?;
    }
    let mut writer = BufWriter::new(staged.as_file());
    fill(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    staged.persist(path)?;
    sync_folder(folder_of(path));
    Ok(())
}

/// A temporary file, locked to show others that it is in use. Where there are no locks, they clear
/// nothing away.
fn stage(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // Made by hand to get the usual permissions, where the library's would be private.
        let staged = Builder::new().prefix(TEMPORARY).make_in(folder, |it| File::create_new(it))?;
        // Another process may have taken it for abandoned in the meantime.
        let is_seized = matches!(staged.as_file().try_lock(), Err(TryLockError::WouldBlock));
        if !is_seized && staged.path().exists() {
            return Ok(staged);
        }
    }
}

/// Makes a folder's list of names outlive a power cut, where the platform has a way to.
pub(crate) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes whatever [`replace_with`] has left in a folder when it was killed, but no file
/// that is still being written.
pub fn clear_temporary_files(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(TEMPORARY.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock_shared().is_ok()
        {
            // One that stays does no harm.
            let _ = std::fs::remove_file(entry.path());
        }
    }
}
