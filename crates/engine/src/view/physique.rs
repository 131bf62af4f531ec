//! What the hero's body, and a monster's, make of a fight and of a load.

use super::View;
use crate::prelude::*;
use crate::{actions, combat, vitals};

/// What [`Odds`](super::Odds) leave out of a fight with an ordinary member of a species that has no
/// weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    /// The segments from one of its attacks to the next, where time goes by segments.
    pub segments: Option<i32>,
    /// What its strength adds to the damage of each swing.
    pub damage_plus: i32,
    /// Whether what he has in hand, as far as he knows it, is good enough to touch it.
    pub can_harm: bool,
}

impl View<'_> {
    /// How a species measures up to him.
    pub fn matchup(self, species: SpeciesId) -> Matchup {
        let world = self.world;
        let rules = self.rules();
        let species = rules.species(species);
        let weapon = world.hero.body.pack.in_slot(Slot::Hand);
        let known_plus = match weapon {
            Some(weapon) if world.relic_of(weapon).is_some() => i32::MAX,
            Some(weapon) if weapon.known.details => weapon.hit_plus.max(weapon.damage_plus),
            _ => 0,
        };
        Matchup {
            segments: (rules.time.clock == Clock::Segments)
                .then(|| vitals::natural_attack_time(species)),
            damage_plus: match rules.combat.attack_bonus {
                AttackBonus::ByAttributes => damage_by_strength(species.strength.into()),
                AttackBonus::ByStrength => 0,
            },
            can_harm: known_plus.max(combat::mastery(world)) >= species.needs_plus.into(),
        }
    }

    /// The segments that one of his steps takes, where time goes by segments.
    pub fn step_segments(self) -> Option<i32> {
        (self.rules().time.clock == Clock::Segments).then(|| vitals::step_time(self.world, HERO))
    }

    /// The same from one of his attacks to the next, with what he has in hand.
    pub fn attack_segments(self) -> Option<i32> {
        let step = self.step_segments()?;
        Some(step + self.wielding(self.in_slot(Slot::Hand).as_ref())?.segments?)
    }

    /// What his own body adds to the damage of every blow.
    pub fn damage_plus(self) -> i32 {
        vitals::attack_bonus(self.world, HERO).1
    }

    /// The most that he can carry with no strain on his aim or his stomach, where loads count.
    pub fn easy_load(self) -> Option<i32> {
        self.rules().hero.encumbrance.then(|| vitals::easy_load(self.world))
    }

    /// What an entry of his pack weighs, but for any plus or curse that he does not know of.
    pub fn weight(self, letter: char) -> Option<i32> {
        Some(vitals::apparent_weight(self.world, self.world.hero.body.pack.get(letter)?))
    }

    /// The paces that it takes to invoke the entry at this place in a school's list.
    pub fn invoking_paces(self, place: usize) -> i32 {
        actions::invoking_paces(place as i32)
    }
}
