//! Numbered actions: what each one is, the command that it gives, and when it makes sense.

mod commands;
mod mask;
mod table;

pub use commands::{action_for, command_for};
pub use mask::{answers, fill_mask};
pub use table::{ACTIONS, Action, ActionKind, MOVES, count_under};
