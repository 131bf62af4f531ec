use std::fmt::Display;

/// Why some bytes are not the file that was wanted. It reads as a clause about the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It does not start as our files do.
    #[error("it is not a Yendor file, or its start is damaged")]
    NotOurs,
    /// It is one of our files, of another kind.
    #[error("it is a {found}, not a {wanted}")]
    WrongKind {
        /// What it is.
        found: &'static str,
        /// What it should have been.
        wanted: &'static str,
    },
    /// A later release wrote it, in a format that this one does not know.
    #[error("it was written by Yendor {release}, in format {format}; upgrade to open it")]
    Newer {
        /// That release.
        release: String,
        /// That format.
        format: u32,
    },
    /// It ends too soon.
    #[error("it is cut short")]
    CutShort,
    /// It has changed since it was written.
    #[error("it is damaged (a checksum does not match)")]
    Checksum,
    /// It is past this limit.
    #[error("it is over the limit of {0}")]
    TooLarge(&'static str),
    /// Its checksums match, but what it holds makes no sense.
    #[error("{0}")]
    Invalid(String),
}

impl ReadError {
    /// A file that is past [`FILE_LIMIT`](crate::FILE_LIMIT).
    pub const OVERSIZED: Self = Self::TooLarge("64 MiB on disk");

    pub(crate) fn malformed(cause: impl Display) -> Self {
        Self::invalid(format_args!("it is malformed ({cause})"))
    }

    pub(crate) fn invalid(clause: impl Display) -> Self {
        // A cause may quote the file, which must not get to drive the terminal.
        Self::Invalid(clause.to_string().chars().filter(|c| !c.is_control()).take(200).collect())
    }
}
