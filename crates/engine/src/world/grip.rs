//! The holds that monsters have on the hero.

use serde::{Deserialize, Serialize};

use super::CreatureId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Grip {
    pub holds: Vec<(CreatureId, Hold)>,
    /// What a crushing monster's swing deals. They all share it.
    pub squeezes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    /// He cannot step.
    Body,
    /// Nor can he strike at anything but what crushes.
    Crushing,
    /// He suffocates.
    Throat,
}

impl Grip {
    pub fn take_hold(&mut self, monster: CreatureId, hold: Hold) {
        if !self.holds.contains(&(monster, hold)) {
            self.holds.push((monster, hold));
        }
    }

    pub fn has(&self, wanted: Hold) -> bool {
        self.holds.iter().any(|&(_, hold)| hold == wanted)
    }

    pub fn stops_steps(&self) -> bool {
        self.holds.iter().any(|&(_, hold)| hold != Hold::Throat)
    }
}
