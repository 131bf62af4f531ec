//! Yendor's stored formats, and the logic that keeps a game safe in them.
//!
//! A [`Recorder`] journals each command to a [`Storage`] and takes snapshots; [`Recovery`] finds
//! the latest good state in whatever is left there. A [`Save`] is the portable form of a game in
//! progress, a [`Replay`] that of a finished one, and a [`ScoreList`] holds the results. Nothing
//! here touches the operating system.

// From the bottom up: each module uses only those listed before it.
mod container;

mod content;

mod files;

mod keeping;

pub use container::{FILE_LIMIT, FORMAT_VERSION, ReadError};
pub use content::{Digest, GameId, GameInfo, Notes, Origin, Outcome, Scene, Score};
pub use files::{
    Frame, Landmark, Playhead, Replay, Save, ScoreList, VerifyError, read_bones, write_bones,
};
pub use keeping::{
    Damage, Fault, Graveyard, MemoryStorage, Part, Recorder, Recovery, RecoveryError, SetAside,
    Storage,
};
