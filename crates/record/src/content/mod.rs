//! The values that the files hold.

mod digest;
mod info;
mod notes;
mod picture;
mod score;
mod step;

pub use digest::Digest;
pub use info::{GameId, GameInfo, Origin};
pub use notes::Notes;
pub(crate) use picture::Change;
pub use picture::{Cell, Color, Picture, Style};
pub use score::{Outcome, Score};
pub(crate) use step::Step;
