//! A home folder and the program run in it, and sessions that are played without the program.

mod bones;
mod faulty;
mod home;
mod machine;
mod player;
#[cfg(unix)]
mod pty;
pub mod samples;

pub use bones::{BONES, GRAVE, doomed, grave_file, seeker, with_bones};
pub use faulty::{CHANGES, Call};
pub use home::Home;
pub use machine::{HERO, Machine, files_under};
pub use player::{Player, save_of, text_of, wizard};
#[cfg(unix)]
pub use pty::{Pty, wait_until};
