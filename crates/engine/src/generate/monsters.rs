use super::Maker;
use crate::base::Pos;
use crate::rules::{Ability, Condition, SpeciesId};
use crate::sight::random_guise;
use crate::world::{Creature, CreatureId};

/// Enough draws that only genocide can leave a depth with no species.
const DRAWS: i32 = 500;
/// A draw that falls off either end of the table takes one of this many species at that end.
const END_SPREAD: i32 = 5;

impl Maker<'_> {
    /// A species fit for this depth.
    pub fn draw_species(&mut self, depth: i32, wanderer: bool) -> Option<SpeciesId> {
        let count = self.rules.monsters.species.len() as i32;
        let spread = END_SPREAD.min(count);
        let mut draws = (0..DRAWS).map(|_| match depth - 6 + self.rng.below(10) {
            ..0 => self.rng.below(spread),
            rank if rank >= count => count - spread + self.rng.below(spread),
            rank => rank,
        });
        draws.find_map(|rank| {
            let species = SpeciesId(rank as u8);
            let stays_home = self.rules.species(species).abilities.contains(Ability::Sedentary);
            let barred = self.dungeon.extinct.contains(&species) || wanderer && stays_home;
            (!barred).then_some(species)
        })
    }

    /// A sleeping monster with no loot, not yet on any level.
    pub fn monster(&mut self, id: SpeciesId, depth: i32, at: Pos) -> Creature {
        let (rules, species) = (&self.rules.monsters, self.rules.species(id));
        let toughening = rules.toughening(depth);
        let level = species.level + toughening;
        let hp = self.rng.roll_many(level, 8);
        let bonus = if rules.xp_for_hit_points { experience_bonus(level, hp) } else { 0 };
        let mut monster = Creature {
            species: Some(id),
            at,
            level,
            armor_class: species.armor - toughening,
            experience: species.xp + 10 * toughening + bonus,
            abilities: species.abilities,
            ..Creature::new(CreatureId(self.dungeon.next_serial()), hp)
        };
        if rules.hasted_from.is_some_and(|from| depth >= from) {
            monster.conditions.begin(Condition::Hasted);
        }
        if monster.has(Ability::Mimics) {
            monster.disguise = Some(random_guise(self.rules, self.rng, depth));
        }
        monster
    }
}

fn experience_bonus(level: i32, hp: i32) -> i32 {
    match level {
        ..=1 => hp / 8,
        2..=6 => hp / 6,
        7..=9 => 4 * (hp / 6),
        10.. => 20 * (hp / 6),
    }
}
