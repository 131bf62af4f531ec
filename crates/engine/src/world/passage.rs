//! Where the ground lets a creature go.

use super::{Creature, World};
use crate::base::{Pos, Rect, WIDTH};
use crate::rules::{Ability, Condition};

impl Creature {
    pub fn passes_rock(&self) -> bool {
        self.is(Condition::Phasing) || self.has(Ability::WalksThroughRock)
    }

    /// Whether it is above traps and pools, and steps in half the time.
    pub fn is_airborne(&self) -> bool {
        self.is(Condition::Flying) || self.has(Ability::Flies)
    }
}

impl World {
    /// The rows of the screen that hold the map. Not even a ghost leaves them.
    pub fn playfield(&self) -> Rect {
        let plan = &self.rules.levels.plan;
        let end = (plan.origin.1 + 3 * plan.sector_height).min(crate::base::HEIGHT - 1);
        Rect::new(0, 1, WIDTH, end - 1)
    }

    /// Whether a creature can be in a cell, as far as the ground goes.
    pub fn admits(&self, creature: &Creature, at: Pos) -> bool {
        self.level.is_passable(at) || creature.passes_rock() && self.playfield().contains(at)
    }

    pub fn is_in_rock(&self, creature: &Creature) -> bool {
        !self.level.is_passable(creature.at)
    }

    /// Whether a creature's step or blow to a neighbouring cell is a forbidden diagonal.
    pub fn cuts_corner(&self, creature: &Creature, to: Pos) -> bool {
        creature.at.corners_to(to).is_some_and(|[a, b]| {
            let (a, b) = (self.level.is_passable(a), self.level.is_passable(b));
            !self.rules.combat.diagonals.allow(a, b) && !creature.passes_rock()
        })
    }

    /// Whether the ground allows a creature a step to a neighbouring cell.
    pub fn can_step(&self, creature: &Creature, to: Pos) -> bool {
        self.admits(creature, to) && !self.cuts_corner(creature, to)
    }
}
