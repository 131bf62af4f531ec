//! Monsters made to measure. Powers, possessions and the need for a plus belong to a species, so a
//! board's bestiary is given a row to match.

use std::sync::Mutex;

use enumset::EnumSet;
use yendor_engine::rules::Power;
use yendor_variants::ADVANCED;

use super::*;

/// Something that a species can have: a trait, a power, an element that it resists, a class of item
/// that it carries, or a pair of gifts.
pub trait Gift: Copy {
    fn added_to(self, species: Species) -> Species;
}

impl Gift for Trait {
    fn added_to(self, species: Species) -> Species {
        species.traits(species.traits | self)
    }
}

impl Gift for EnumSet<Trait> {
    fn added_to(self, species: Species) -> Species {
        species.traits(species.traits | self)
    }
}

impl Gift for Element {
    fn added_to(self, species: Species) -> Species {
        species.resists(species.resists | self)
    }
}

impl Gift for ItemClass {
    fn added_to(self, species: Species) -> Species {
        species.carries(species.carries | self)
    }
}

impl Gift for Power {
    fn added_to(self, species: Species) -> Species {
        species.powers([species.powers, &[self]].concat().leak())
    }
}

/// The name of a power in Advanced Rogue.
impl Gift for &'static str {
    fn added_to(self, species: Species) -> Species {
        power_named(&ADVANCED, self).added_to(species)
    }
}

/// The least plus of a weapon that harms it.
#[derive(Clone, Copy)]
pub struct NeedsPlus(pub i32);

impl Gift for NeedsPlus {
    fn added_to(self, species: Species) -> Species {
        species.needs_plus(self.0 as u8)
    }
}

impl<A: Gift, B: Gift> Gift for (A, B) {
    fn added_to(self, species: Species) -> Species {
        self.1.added_to(self.0.added_to(species))
    }
}

/// The same figures, with no gift at all.
pub fn giftless(species: Species) -> Species {
    Species {
        traits: EnumSet::empty(),
        resists: EnumSet::empty(),
        carries: EnumSet::empty(),
        powers: &[],
        needs_plus: 0,
        ..species
    }
}

/// A power as the first species with one of that name has it.
pub fn power_named(rules: &Ruleset, name: &str) -> Power {
    let mut powers = rules.monsters.species.iter().flat_map(|species| species.powers);
    *powers.find(|power| power.name == name).unwrap_or_else(|| panic!("nothing has a {name}"))
}

/// The same rules with this row in a place of the bestiary, which may be just past its end.
fn with_row(rules: &'static Ruleset, place: usize, row: Species) -> &'static Ruleset {
    static MADE: Mutex<Vec<(&Ruleset, usize, &Ruleset)>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().unwrap();
    for &(from, changed, to) in made.iter() {
        if std::ptr::eq(from, rules) && changed == place && to.monsters.species[place] == row {
            return to;
        }
    }
    let mut species = rules.monsters.species.to_vec();
    species.resize(species.len().max(place + 1), row);
    species[place] = row;
    let new = Box::leak(Box::new(*rules));
    new.monsters.species = species.leak();
    made.push((rules, place, new));
    new
}

impl Board {
    fn row_of(&mut self, id: CreatureId) -> (usize, Species) {
        let species = self.monster(id).species.expect("it is a monster");
        (species.index(), *self.rules().species(species))
    }

    /// Makes a monster of the species in this row, which the bestiary gains if it must. It keeps
    /// its figures.
    pub fn recast(&mut self, id: CreatureId, row: Species) -> &mut Self {
        // Traits and resistances are each creature's own, so they need no row.
        let listed = row.traits(Trait::Unplaced.into()).resists(EnumSet::empty());
        let table = self.rules().monsters.species;
        let place = table.iter().position(|known| *known == listed).unwrap_or(table.len());
        let rules = with_row(self.rules(), place, listed);
        self.world().rules = rules;
        let monster = self.monster(id);
        monster.species = rules.monsters.all().nth(place).map(|(species, _)| species);
        monster.traits = row.traits;
        monster.resists = row.resists;
        monster.needs_plus = row.needs_plus;
        monster.powers = 0;
        monster.gain_powers(rules, |_| true);
        self
    }

    /// Gives a gift to a monster, and to its species what a monster cannot have alone.
    pub fn endow(&mut self, id: CreatureId, gift: impl Gift) -> &mut Self {
        let (place, old) = self.row_of(id);
        let (new, added) = (gift.added_to(old), gift.added_to(giftless(old)));
        let rules = with_row(self.rules(), place, new.traits(old.traits).resists(old.resists));
        self.world().rules = rules;
        let monster = self.monster(id);
        monster.traits |= added.traits;
        monster.resists |= added.resists;
        monster.needs_plus = monster.needs_plus.max(added.needs_plus);
        monster.gain_powers(rules, |power| added.powers.contains(power));
        self
    }

    /// Takes every gift from a monster, and from its species what a monster cannot lose alone.
    pub fn strip(&mut self, id: CreatureId) -> &mut Self {
        let (place, old) = self.row_of(id);
        let row = old.carries(EnumSet::empty()).needs_plus(0);
        self.world().rules = with_row(self.rules(), place, row);
        let monster = self.monster(id);
        monster.traits.clear();
        monster.resists.clear();
        monster.needs_plus = 0;
        monster.powers = 0;
        self
    }

    /// Takes every gift from a monster but one of its powers.
    pub fn keep_only(&mut self, id: CreatureId, name: &str) -> &mut Self {
        let rules = self.strip(id).rules();
        self.monster(id).gain_powers(rules, |power| power.name == name);
        self
    }

    /// Takes one power from a monster.
    pub fn deprive(&mut self, id: CreatureId, name: &str) -> &mut Self {
        let place = self.place_of_power(id, name).expect("its species has that power");
        self.monster(id).lose_power(place);
        self
    }

    /// Where a power is among those of a monster's species.
    pub fn place_of_power(&mut self, id: CreatureId, name: &str) -> Option<usize> {
        self.row_of(id).1.powers.iter().position(|power| power.name == name)
    }

    pub fn has_power(&mut self, id: CreatureId, name: &str) -> bool {
        let rules = self.rules();
        self.monster(id).powers(rules).any(|(_, power)| power.name == name)
    }
}
