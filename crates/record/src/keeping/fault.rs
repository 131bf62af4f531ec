use std::fmt;

use super::Part;
use crate::container::ReadError;

/// What is wrong with a part of a stored game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// It cannot be read to its end.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// It is sound, but what should come before it is lost.
    #[error("it does not follow on from the last good state")]
    Stranded,
    /// It is sound, but a command in it has another result now.
    #[error("its last commands play out differently under this release")]
    Diverged,
}

/// A part of a stored game that could not be used whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The part.
    pub part: Part,
    /// What is wrong with it.
    pub damage: Damage,
}

/// A faulty part, and where its copy is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    /// What was wrong.
    pub fault: Fault,
    /// What [`Storage::set_aside`](super::Storage::set_aside) told.
    pub place: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.part.name(), self.damage)
    }
}

impl fmt::Display for SetAside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Could not use all of {}. It is kept as {}", self.fault, self.place)
    }
}
