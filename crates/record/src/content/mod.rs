//! The values that the files hold.

mod digest;
mod info;
mod notes;
mod scene;
mod score;
mod step;

pub use digest::Digest;
pub(crate) use info::playable;
pub use info::{GameId, GameInfo, Origin};
pub use notes::Notes;
pub(crate) use scene::Change;
pub use scene::Scene;
pub use score::{Outcome, Score};
pub(crate) use step::RecordedStep;
