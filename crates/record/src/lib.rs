//! Yendor's stored formats, and the logic that keeps a game safe in them.
//!
//! A [`Save`] is the portable form of a game in progress, a [`Replay`] that of a finished one, and
//! a [`ScoreList`] holds the results. Nothing here touches the operating system.
//!
//! A [`Recorder`] journals each command to a [`Storage`] and takes snapshots, and [`Recovery`] finds
//! the latest good state in whatever is left there.
//!
//! ```no_run
//! use yendor_record::{Playhead, Replay};
//!
//! let mut playhead = Playhead::new(Replay::read(&std::fs::read("game.replay")?)?)?;
//! for number in 0..=playhead.last() {
//!     let frame = playhead.seek(number)?;
//!     println!("turn {}: {:?}", frame.turn, frame.command);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// From the bottom up: each module uses only those listed before it.
mod container;

mod content;

mod migration;

mod files;

mod keeping;

pub use container::{FILE_LIMIT, FORMAT_VERSION, ReadError};
pub use content::{Digest, GameId, GameInfo, Notes, Origin, Outcome, Scene, Score};
pub use files::{
    Arrival, Frame, Playhead, Replay, Save, ScoreList, VerifyError, read_bones, write_bones,
};
pub use keeping::{
    Damage, Fault, MemoryStorage, Part, Recorder, Recovery, RecoveryError, SetAside, Storage,
};
pub use migration::snapshot_from_0_1;
