//! Tells a long stay from a stall.

use crate::memory::quest::is_haunted;
use yendor_engine::View;

/// So many commands without getting any further are a stall.
const PATIENCE: u32 = 20_000;
/// The owner of an artifact turns up on one level in thirty or more of those that it haunts. One
/// that has not after so many is dead.
const LONGEST_HUNT: u32 = 400;

#[derive(Clone, Debug, Default)]
pub struct StallWatch {
    /// Whether he has had the Amulet, or the artifact of his quest; and the depth reached, which
    /// then counts upwards.
    furthest: (bool, i32),
    levels_entered: u64,
    /// The levels that might have held the artifact's owner.
    levels_hunted: u32,
    /// How many levels he knows, where they last. A new one is progress at any depth.
    levels: usize,
    commands_since: u32,
}

impl StallWatch {
    pub fn observe(&mut self, view: View<'_>) {
        let reached = if view.has_amulet() { (true, -view.depth()) } else { (false, view.depth()) };
        self.commands_since = self.commands_since.saturating_add(1);
        if reached > self.furthest {
            self.furthest = reached;
            self.commands_since = 0;
        }
        if self.levels_entered != view.levels_entered() {
            self.levels_entered = view.levels_entered();
            self.count_hunt(view);
            let levels = view.known_levels().len();
            if levels > self.levels {
                self.levels = levels;
                self.commands_since = 0;
            }
        }
    }

    /// On a quest, each new level that the owner haunts is one more chance, however deep it is.
    fn count_hunt(&mut self, view: View<'_>) {
        if is_haunted(view) && self.levels_hunted < LONGEST_HUNT {
            self.levels_hunted += 1;
            self.commands_since = 0;
        }
    }

    pub fn is_stalled(&self) -> bool {
        self.commands_since >= PATIENCE
    }
}
