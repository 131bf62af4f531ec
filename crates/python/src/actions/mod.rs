//! Numbered actions: what each one is, the command that it gives, and when it makes sense.

mod commands;
mod mask;
mod set;
mod table;

pub use commands::{NONSENSE, action_for, command_for};
pub use mask::{answers, fill_mask};
pub use set::ActionSet;
pub use table::{ACTIONS, Action, ActionKind, count_under};
