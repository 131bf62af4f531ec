//! Tells a long stay from a stall.

use yendor_engine::View;

/// So many commands without getting any further are a stall.
const PATIENCE: u32 = 20_000;

#[derive(Clone, Debug, Default)]
pub struct StallWatch {
    /// Whether he has had the Amulet; and the depth reached, which then counts upwards.
    furthest: (bool, i32),
    /// How many levels he knows, where they last. A new one is progress at any depth.
    levels: usize,
    entered: u64,
    commands_since: u32,
}

impl StallWatch {
    pub fn observe(&mut self, view: View<'_>) {
        let reached = if view.has_amulet() { (true, -view.depth()) } else { (false, view.depth()) };
        self.commands_since = self.commands_since.saturating_add(1);
        if std::mem::replace(&mut self.entered, view.levels_entered()) != self.entered {
            let levels = view.known_levels().len();
            if std::mem::replace(&mut self.levels, levels) < levels {
                self.commands_since = 0;
            }
        }
        if reached > self.furthest {
            self.furthest = reached;
            self.commands_since = 0;
        }
    }

    pub fn is_stalled(&self) -> bool {
        self.commands_since >= PATIENCE
    }
}
