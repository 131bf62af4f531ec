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
}

impl View<'_> {
    /// How a species measures up to him.
    pub fn matchup(self, species: SpeciesId) -> Matchup {
        let rules = self.rules();
        let species = rules.species(species);
        Matchup {
            segments: (rules.time.clock == Clock::Segments)
                .then(|| vitals::natural_attack_time(species)),
            damage_plus: match rules.combat.attack_bonus {
                AttackBonus::ByAttributes => damage_by_strength(species.strength.into()),
                AttackBonus::ByStrength => 0,
            },
        }
    }

    /// Whether a blow with an item, or with empty hands, could hurt a member of a species, as far as
    /// he knows the item.
    pub fn can_harm(self, species: SpeciesId, weapon: Option<&ItemView>) -> bool {
        let species = self.rules().species(species);
        let weapon = weapon.and_then(|seen| Some(Item::like(seen, seen.kind?, 0)));
        let blow = combat::hero_blow(self.world, weapon.as_ref());
        blow.potency.max(combat::martial_plus(self.world)) >= species.needs_plus.into()
            && !(blow.metal && species.traits.contains(Trait::IgnoresMetal))
    }

    /// Whether his class may wield or wear a kind of item.
    pub fn may_equip(self, kind: KindId) -> bool {
        actions::check_class(self.world, &Item::new(kind, 0)).is_ok()
    }

    /// The percentage of an ordinary species that his first try at turning would put to flight or
    /// destroy.
    pub fn turning_chance(self, species: SpeciesId) -> i32 {
        let rules = self.rules();
        let species = rules.species(species);
        let level = species.level + rules.monsters.toughening(self.danger());
        match actions::turning_power(self.world) {
            Ok(power) if species.traits.contains(Trait::Turnable) => {
                (100 - actions::defiance(power, level)).clamp(0, 100)
            }
            _ => 0,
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
