//! What a monster has in mind.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Area;
use crate::base::{Direction, Pos, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tactics {
    /// What it will do when its countdown ends.
    pub plan: Option<Plan>,
    /// The cell that it last left, and does not turn back to.
    pub previous: Option<Pos>,
    /// The door that it is making for.
    pub door: Option<Pos>,
    /// The door that it came in by.
    pub entry: Option<Pos>,
    /// It summons when a draw below this is under its level.
    pub reluctance: i32,
    /// The percent chances that it casts, calls on its artifact, or zaps.
    pub casting: i32,
    pub invoking: i32,
    pub zapping: i32,
    /// Whether its target has shot at it.
    pub under_fire: bool,
    /// Whether it has wasted its first attack on a displaced hero.
    pub was_deceived: bool,
    /// Whether the hero has wasted his on it.
    pub has_deceived: bool,
    /// Whether it has met a petrifying eye and lived.
    pub outstared: bool,
    /// Whether it is a merchant that has caught the hero stealing.
    pub enraged: bool,
    /// The moves for which it has waited with no way to its target.
    pub waited: u8,
}

/// The only ways that a monster would go, for as long as some things hold. It only saves time.
#[derive(Clone, Copy, Debug)]
pub struct Rut {
    pub ways: EnumSet<Direction>,
    /// Its own cell.
    pub at: Pos,
    /// Where the hero must stay.
    pub hero_area: Area,
    pub hero_range: Rect,
    /// That of the level's cells. Its exits change only with them.
    pub revision: u32,
}

/// What a monster has decided to do. Its aim is fixed from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Plan {
    /// What is left of an offer that will not be made.
    Wait,
    /// To its own cell, it only takes up what is there.
    Step(Pos),
    /// A step, and then a meal of what it finds.
    Forage(Pos),
    /// A blow; or from a merchant, an offer.
    Attack(Pos),
    /// Uses the power at this place among those of its species.
    Power { place: u8, aim: Option<Direction> },
    /// Uses the power of its artifact.
    Invoke { aim: Option<Direction> },
    Zap { serial: u32, aim: Direction },
    Shoot { serial: u32, aim: Direction },
}

impl Default for Tactics {
    fn default() -> Self {
        Self {
            plan: None,
            previous: None,
            door: None,
            entry: None,
            reluctance: 40,
            casting: 75,
            invoking: 90,
            zapping: 50,
            under_fire: false,
            was_deceived: false,
            has_deceived: false,
            outstared: false,
            enraged: false,
            waited: 0,
        }
    }
}

impl Tactics {
    pub fn summon_less(&mut self) {
        self.reluctance = self.reluctance.saturating_mul(2);
    }
}
