//! What the hero is in the middle of.

use serde::{Deserialize, Serialize};

use super::CreatureId;
use crate::base::{Direction, Pos};
use crate::protocol::{Command, Task};
use crate::rules::Fixture;

/// Something begun, which is resolved against the world as it stands when its time is up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CurrentAction {
    pub task: Task,
    pub delayed: DelayedAction,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum DelayedAction {
    /// The serial is that of the command's item, and survives the shifting of letters.
    Command { command: Command, serial: Option<u32> },
    /// If confirmed, it may be into a known pit or past a boulder.
    Step { direction: Direction, picks_up: bool, confirmed: bool },
    /// A blow at whatever is then in a cell.
    Swing { at: Pos },
    /// Picking up one item of a pile, and going on to the rest.
    PickUp { corpses: bool },
    /// Building a trap underfoot.
    Build { fixture: Fixture },
}

/// A command that goes on for many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Activity {
    Run { direction: Direction, careful: bool, follow_bends: bool },
    /// The `worst_blow` is the most that one attack has cost the hero in this fight.
    Fight { direction: Direction, foe: CreatureId, to_the_death: bool, worst_blow: i32 },
    Work { job: Job, at: Pos, turns_left: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Lock { percent_a_turn: i32 },
    Dig,
}
