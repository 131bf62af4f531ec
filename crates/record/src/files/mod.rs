//! Each kind of file, to bytes and back.

mod chunk;
mod journal;
mod level;
mod playhead;
mod replay;
mod save;
mod scores;

pub(crate) use chunk::Chunk;
pub(crate) use journal::Journal;
pub use level::{read_bones, read_level, write_bones, write_level};
pub use playhead::{Frame, Playhead};
pub(crate) use replay::Header;
pub use replay::{Arrival, Replay, VerifyError};
pub(crate) use save::Progress;
pub use save::Save;
pub use save::Unassembled;
pub use scores::ScoreList;
