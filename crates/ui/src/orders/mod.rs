//! From a command as it is typed to what is done: what it must still ask, and then carrying it out.
//!
//! Like screens, these functions only read a `Context` and return a `Transition`.

mod asking;
mod carrying_out;
mod cheats;
mod fighting;
mod leaving;
mod lookups;
mod reactions;
mod trade;

pub use asking::next_question;
pub use carrying_out::carry_out;
pub use reactions::react;
pub use trade::open_for_newcomer;
