use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use crate::rules::Condition;

/// The conditions that a creature is in. One without a timer lasts until something ends it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Conditions {
    active: EnumSet<Condition>,
    timers: Vec<(Condition, i32)>,
}

impl Conditions {
    pub fn active(&self) -> EnumSet<Condition> {
        self.active
    }

    #[cfg(feature = "scenario")]
    pub fn rounds_left(&self, condition: Condition) -> Option<i32> {
        self.timers.iter().find(|timer| timer.0 == condition).map(|timer| timer.1)
    }

    /// Whether it is active and will not run out.
    pub fn is_lasting(&self, condition: Condition) -> bool {
        self.active.contains(condition) && self.timers.iter().all(|timer| timer.0 != condition)
    }

    pub fn timers(&self) -> usize {
        self.timers.len()
    }

    /// Starts a condition that does not run out.
    pub fn begin(&mut self, condition: Condition) {
        self.end(condition);
        self.active.insert(condition);
    }

    /// Starts a condition, or adds to its time.
    pub fn extend(&mut self, condition: Condition, rounds: i32) {
        if self.active.insert(condition) {
            self.timers.push((condition, rounds));
        } else if let Some(timer) = self.timers.iter_mut().find(|timer| timer.0 == condition) {
            timer.1 = timer.1.saturating_add(rounds);
        }
    }

    /// Ends a condition, and tells whether it was running.
    pub fn end(&mut self, condition: Condition) -> bool {
        self.timers.retain(|timer| timer.0 != condition);
        self.active.remove(condition)
    }

    /// Counts one round off every timer, and returns the conditions that are due to end.
    pub fn tick(&mut self) -> EnumSet<Condition> {
        let mut due = EnumSet::empty();
        for (condition, rounds) in &mut self.timers {
            *rounds = rounds.saturating_sub(1);
            if *rounds <= 0 {
                due.insert(*condition);
            }
        }
        due
    }
}
