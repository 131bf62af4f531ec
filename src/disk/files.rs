//! Reading with a limit, and writing so that a file is never seen half made.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

/// An error that names the file.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// Whether an error means only that there is no such file.
pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// None in place of the error for a file that is not there.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    result.map(Some).or_else(|error| if is_absent(&error) { Ok(None) } else { Err(error) })
}

fn too_large(limit: usize) -> io::Error {
    let message = format!("it is over the limit of {} MiB", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// A whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let read = |file: File| match file.metadata()?.len() {
        length if length > limit as u64 => Err(too_large(limit)),
        _ => read_stream(file, limit),
    };
    File::open(path).and_then(read).map_err(about(path))
}

/// The same for a source whose length is not known.
pub fn read_stream(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// Text in UTF-8, or in the UTF-16 that some Windows programs write. The error is the number of
/// the first line that is neither.
pub fn decode_text(bytes: &[u8]) -> Result<String, usize> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            let line = |end| 1 + bytes[..end].iter().filter(|&&byte| byte == b'\n').count();
            return str::from_utf8(bytes).map(str::to_owned).map_err(|e| line(e.valid_up_to()));
        }
    };
    let units: Vec<u16> = bytes[2..].as_chunks().0.iter().copied().map(unit).collect();
    Ok(String::from_utf16_lossy(&units))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new file beside `path`, filled and synced. It vanishes unless it is persisted.
pub fn stage(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // Made by hand to get the usual permissions, where the library's would be private.
    let mut builder = tempfile::Builder::new();
    let staged = builder.prefix(".new-").make_in(folder_of(path), |path| File::create_new(path))?;
    let mut writer = BufWriter::new(staged.as_file());
    fill(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    Ok(staged)
}

/// Puts a staged file in its place for good.
pub fn commit(staged: NamedTempFile, path: &Path) -> io::Result<()> {
    staged.persist(path)?;
    sync_folder(folder_of(path));
    Ok(())
}

/// Makes a folder's list of names outlive a power cut, where the platform has a way to.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Replaces a file wholly or not at all. A link is written through, and a pipe or device into.
pub fn replace_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let replace = || match if_present(fs::metadata(path))? {
        None => commit(stage(path, fill)?, path),
        Some(old) if old.is_file() => {
            let target = fs::canonicalize(path)?;
            let staged = stage(&target, fill)?;
            staged.as_file().set_permissions(old.permissions())?;
            commit(staged, &target)
        }
        Some(_) => {
            let mut writer = BufWriter::new(File::options().write(true).open(path)?);
            fill(&mut writer).and_then(|()| writer.flush())
        }
    };
    replace().map_err(about(path))
}

/// Replaces one of our own files, making its folder if need be.
pub fn store(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder_for(path)?;
    replace_with(path, |file| file.write_all(bytes))
}

pub fn make_folder_for(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path)).map_err(about(folder_of(path)))
}

/// `path`, or else the first of `path.1`, `path.2` and so on that nothing has.
pub fn vacant(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    for number in 1.. {
        if candidate.symlink_metadata().is_err() {
            break;
        }
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}"));
        candidate = name.into();
    }
    candidate
}

/// What a folder holds, and when each was last written. A missing folder holds nothing.
pub fn list(folder: &Path) -> io::Result<Vec<(SystemTime, PathBuf)>> {
    let entries = if_present(fs::read_dir(folder)).map_err(about(folder))?;
    let dated = |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()));
    Ok(entries.into_iter().flatten().flatten().filter_map(dated).collect())
}
