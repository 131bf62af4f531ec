//! Keeping a game safe while it is played, in any storage.
//!
//! Each step goes to the journal before it is shown. A snapshot moves the journal's steps to
//! the recording, writes a snapshot, and empties the journal, in that order. Wherever that is cut
//! off, some snapshot, the recording after it and the journal lead to the last step shown.

mod fault;
mod joining;
mod recorder;
mod recovery;
mod storage;

pub use fault::{Damage, Fault, SetAside};
pub use recorder::Recorder;
pub use recovery::{Recovery, RecoveryError};
pub use storage::{MemoryStorage, Part, Storage};
