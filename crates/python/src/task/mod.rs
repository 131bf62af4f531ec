//! What an agent is set to do: where it begins, what it is paid for, and when it has finished.

mod figures;
mod maps;
mod seeds;

mod definition;

pub use definition::{Task, TaskRequest};
pub use figures::{Figure, Tally};
pub use seeds::{Seeds, successor};
