//! What a monster has in mind, where its actions take time.

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Pos};
use crate::rules::Ability;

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
}

/// An action in progress. Its aim is fixed when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Step(Pos),
    Attack(Pos),
    Offer(Pos),
    Summon,
    CastSlow,
    CastMissile(Direction),
    Invoke(Option<Direction>),
    /// With the serial of the stick.
    Zap(u32, Direction),
    Blast,
    Breathe(Ability, Direction),
    /// With the serial of the missile.
    Shoot(u32, Direction),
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
        }
    }
}

impl Tactics {
    pub fn summon_less(&mut self) {
        self.reluctance = self.reluctance.saturating_mul(2);
    }
}
