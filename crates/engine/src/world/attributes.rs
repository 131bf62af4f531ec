use serde::{Deserialize, Serialize};

use crate::rules::{Attribute, Strength};

/// A creature's six scores, without what it wears.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attributes {
    scores: [u8; 6],
    /// The exceptional part of a strength of 18.
    percentile: u8,
}

impl Default for Attributes {
    fn default() -> Self {
        Self { scores: [10; 6], percentile: 0 }
    }
}

impl Attributes {
    pub fn get(&self, attribute: Attribute) -> i32 {
        self.scores[attribute as usize].into()
    }

    pub fn set(&mut self, attribute: Attribute, score: i32) {
        self.scores[attribute as usize] = score.clamp(0, u8::MAX.into()) as u8;
        if attribute == Attribute::Strength {
            self.percentile = 0;
        }
    }

    pub fn strength(&self) -> Strength {
        Strength { points: self.scores[Attribute::Strength as usize], percentile: self.percentile }
    }

    pub fn set_strength(&mut self, strength: Strength) {
        self.scores[Attribute::Strength as usize] = strength.points;
        self.percentile = strength.percentile;
    }
}
