//! Reading, with a limit.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use fs_err::File;

/// None in place of the error for a file that is not there.
pub(crate) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// An error that names the file, where `fs_err` has not done so.
pub(crate) fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn too_large(name: &Path, limit: usize) -> io::Error {
    let cause = format!("it is over the limit of {} MiB", limit >> 20);
    naming(name, io::Error::new(ErrorKind::FileTooLarge, cause))
}

/// A whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_from(path, 0, limit)
}

/// The same from an offset on.
pub(crate) fn read_from(path: &Path, from: u64, limit: usize) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    if file.metadata()?.len().saturating_sub(from) > limit as u64 {
        return Err(too_large(path, limit));
    }
    // A pipe cannot seek, even to where it is.
    if from > 0 {
        file.seek(SeekFrom::Start(from))?;
    }
    read_stream(file, path, limit)
}

/// The same for a source whose length is not known.
pub fn read_stream(source: impl Read, name: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(name, limit)) } else { Ok(bytes) }
}

/// Text in UTF-8, or in what its byte-order mark names. What cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
