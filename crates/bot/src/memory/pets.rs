//! What he has noticed of his pets.

use yendor_engine::rules::{Condition, SpeciesId};
use yendor_engine::{Event, MonsterAction, MonsterView, Pos, View, Who};

use super::Step;

/// The pets on his map.
pub fn pets(view: View<'_>) -> impl Iterator<Item = MonsterView> {
    view.monsters().filter(|monster| monster.conditions.contains(Condition::Tame))
}

/// A thing that he has dropped, to see whether a pet will step on it.
#[derive(Clone, Copy, Debug)]
pub struct CurseTest {
    pub at: Pos,
    /// The turn on which he dropped it.
    pub began: u64,
    /// The turns that a pet has spent beside it.
    pub chances: u32,
    /// Whether it is cursed, once a pet has shown that.
    pub is_cursed: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Pets {
    /// The species of a pet that wants food.
    pub hungry: Option<SpeciesId>,
    pub test: Option<CurseTest>,
    /// The kinds that he has tested on this level.
    pub tested: Vec<&'static str>,
    /// The turns that he has waited for a pet on this level's stairs.
    pub waited: u32,
}

impl Pets {
    pub fn observe(&mut self, step: &Step<'_>) {
        let view = step.view;
        if view.levels_entered() != step.before.level {
            *self = Self { hungry: self.hungry, ..Self::default() };
        }
        let mut is_unwilling = false;
        for event in step.events {
            let Event::Monster(Who::Pet(species) | Who::Named(_, species), action) = event else {
                continue;
            };
            match action {
                MonsterAction::Hungers | MonsterAction::Famishes => self.hungry = Some(*species),
                MonsterAction::Eats(_) if self.hungry == Some(*species) => self.hungry = None,
                MonsterAction::Unwilling => is_unwilling = true,
                _ => {}
            }
        }
        if let Some(test) = &mut self.test
            && test.is_cursed.is_none()
        {
            let is_near = pets(view).any(|pet| pet.at.steps_to(test.at) <= 1);
            test.chances += u32::from(is_near);
            if pets(view).any(|pet| pet.at == test.at) || is_near && is_unwilling {
                test.is_cursed = Some(is_unwilling);
            }
        }
    }
}
