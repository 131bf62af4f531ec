//! A home folder, the program run in it, and a game played without the program.

mod bones;
mod home;
#[cfg(unix)]
mod pty;
mod table;

pub use bones::{GRAVE, Graves, doomed, graveyard_with_bones, haunted_game, seeker, with_bones};
pub use home::Home;
#[cfg(unix)]
pub use pty::{Pty, wait_until};
pub use table::{Table, text_of};
