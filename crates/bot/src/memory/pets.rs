//! What he has noticed of his pets.

use yendor_engine::rules::{Condition, SpeciesId};
use yendor_engine::{Event, MonsterAction, MonsterView, Pos, View, Who};

use super::{Pack, PackItem, Step};

/// A pet that has roamed beside a thing for so many turns without stepping on it is shunning it.
const CHANCES: u32 = 30;
/// So is one that stops short of it so often, which is longer than a meal would keep it.
const BALKS: u32 = 5;

/// The pets on his map.
pub fn pets(view: View<'_>) -> impl Iterator<Item = MonsterView> {
    view.monsters().filter(|monster| monster.conditions.contains(Condition::Tame))
}

/// Whether it is a pet or at peace with him, which harm would end.
pub fn is_friend(monster: MonsterView) -> bool {
    !monster.conditions.is_disjoint(Condition::Tame | Condition::Peaceful)
}

/// A thing that he has dropped, to see whether a pet will step on it.
#[derive(Clone, Copy, Debug)]
pub struct CurseTest {
    pub at: Pos,
    /// The turn on which he dropped it.
    pub began: u64,
    /// The turns that a pet has roamed beside it.
    chances: u32,
    /// The turns on which a pet at heel has stopped short of it.
    balks: u32,
    /// Whether it is cursed, once a pet has shown that.
    pub is_cursed: Option<bool>,
}

impl CurseTest {
    /// A test of what he is about to drop.
    pub fn new(view: View<'_>) -> Self {
        Self { at: view.hero_at(), began: view.turn(), chances: 0, balks: 0, is_cursed: None }
    }

    fn observe(&mut self, view: View<'_>, pack: &Pack, is_unwilling: bool) {
        let Some(pet) = pets(view).min_by_key(|pet| pet.at.steps_to(self.at)) else { return };
        if pet.at == self.at {
            self.is_cursed = Some(is_unwilling);
        } else if pet.at.touches(self.at) {
            // A pet that smells its food on him moves only to get beside him.
            if pack.things().any(PackItem::is_fodder) {
                self.balks += u32::from(pets(view).all(|pet| !pet.at.touches(view.hero_at())));
            } else {
                self.chances += 1;
            }
            let is_shunned = self.balks >= BALKS || self.chances >= CHANCES;
            self.is_cursed = (is_unwilling || is_shunned).then_some(true);
        }
    }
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
    pub fn observe(&mut self, step: &Step<'_>, pack: &Pack) {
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
            test.observe(view, pack, is_unwilling);
        }
    }
}
