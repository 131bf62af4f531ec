//! How a monster feels about the hero.

use super::{Creature, PetState};
use crate::base::Pos;
use crate::rules::Condition;

impl Creature {
    pub fn is_tame(&self) -> bool {
        self.is(Condition::Tame)
    }

    /// Whether it is a pet or peaceful.
    pub fn is_friendly(&self) -> bool {
        !self.conditions.active().is_disjoint(Condition::Tame | Condition::Peaceful)
    }

    /// Whether it could go along with one who left the level from this cell.
    pub fn can_follow_from(&self, cell: Pos) -> bool {
        self.at.touches(cell) && self.can_act() && self.pet_state.meal == 0
    }

    /// Makes it a pet that has been fed lately.
    pub fn tame(&mut self) {
        self.conditions.end(Condition::Peaceful);
        self.conditions.end(Condition::Held);
        self.conditions.begin(Condition::Tame);
        self.awake = true;
        self.pet_state.tameness = 10;
        self.pet_state.food = 1000;
    }

    pub fn pacify(&mut self) {
        self.conditions.begin(Condition::Peaceful);
        self.awake = true;
    }

    /// Ends its friendship, and any wasting that came of being a pet.
    pub fn estrange(&mut self) {
        self.conditions.end(Condition::Tame);
        self.conditions.end(Condition::Peaceful);
        self.max_hp += i32::from(self.pet_state.wasted);
        self.tactics.waited = 0;
        self.pet_state = PetState { wronged: self.pet_state.wronged, ..PetState::default() };
    }
}
