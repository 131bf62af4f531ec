//! The tests' way of driving a session.

#![allow(dead_code, reason = "each benchmark needs only some of it")]

#[path = "../../tests/it/support/faulty.rs"]
mod faulty;
#[path = "../../tests/it/support/machine.rs"]
mod machine;
#[path = "../../tests/it/support/player.rs"]
pub mod player;

pub use machine::Machine;
