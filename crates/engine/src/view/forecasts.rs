//! What a spoiled player can tell from the rules of what is to come.

use super::View;
use crate::prelude::*;
use crate::vitals;

/// The weight of one place in the roster's window, which the species that stand in for it share.
const PLACE: i32 = 60;

/// How the hero heals by himself, while he neither fights nor ails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// The rounds between gains.
    pub rounds: i32,
    /// Each gain is from one hit point to so many.
    pub most: i32,
}

impl View<'_> {
    /// The species that the dungeon's rooms are stocked with at a depth, in the table's order, each
    /// with its weight in the draw. Those that he has wiped out are left out.
    pub fn natives(self, depth: i32) -> Vec<(SpeciesId, i32)> {
        let monsters = &self.rules().monsters;
        let mut weights = vec![0; monsters.species.len()];
        for rank in monsters.roster.window(depth) {
            let places = monsters.places_for(rank, false);
            for place in places.clone() {
                weights[place as usize] += PLACE / places.len() as i32;
            }
        }
        let is_native = |&(species, weight): &(SpeciesId, i32)| {
            // A unique may have died where he could not see.
            let is_unique = self.rules().species(species).traits.contains(Trait::Unique);
            weight > 0 && (is_unique || !self.world.dungeon.extinct.contains(&species))
        };
        monsters.all().map(|(species, _)| species).zip(weights).filter(is_native).collect()
    }

    /// The hit points of an ordinary member of a species on this level.
    pub fn hit_dice(self, species: SpeciesId) -> Dice {
        let rules = self.rules();
        let (dice, extra) = rules.monsters.hit_dice_at(rules.species(species), self.danger());
        Dice { count: u8::try_from(i32::from(dice.count) + extra).unwrap_or(u8::MAX), ..dice }
    }

    /// How he heals, without any ring.
    pub fn recovery(self) -> Recovery {
        let (rounds, most) = vitals::healing_pace(self.world, HERO);
        Recovery { rounds, most }
    }
}
