//! Draws species and makes monsters of them.

use super::Spawner;
use crate::prelude::*;
use crate::sight::random_guise;

/// Enough draws that only genocide can leave a depth with no species.
const DRAWS: i32 = 120;

/// How a monster comes to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Birth {
    /// With its level.
    Placed,
    /// With its level, in a treasure room.
    Guardian,
    Wanderer,
    /// Summoned, created or split off.
    Conjured,
    /// Of another, and without its treasure.
    Copy,
}

impl Birth {
    /// Whether the monster is the best of its kind.
    pub fn is_maximal(self) -> bool {
        matches!(self, Self::Guardian | Self::Conjured)
    }
}

impl Spawner<'_> {
    /// A species fit for this depth, or failing that for a lesser one where the rules allow.
    pub fn draw_species(&mut self, depth: i32, birth: Birth) -> Option<SpeciesId> {
        if let Some(species) = self.draw_local(depth) {
            return Some(species);
        }
        let shallowest = if self.rules.monsters.roster.falls_back { 1 } else { depth };
        let mut depths =
            (shallowest..=depth).rev().flat_map(|depth| (0..DRAWS).map(move |_| depth));
        depths.find_map(|depth| {
            let species = SpeciesId(self.draw_rank(depth, birth) as u8);
            let has = |wanted| self.rules.species(species).traits.contains(wanted);
            let barred = self.dungeon.extinct.contains(&species)
                || self.dungeon.living_uniques.contains(&species)
                || birth == Birth::Wanderer && has(Trait::Sedentary);
            (!barred).then_some(species)
        })
    }

    /// A place in the table.
    fn draw_rank(&mut self, depth: i32, birth: Birth) -> i32 {
        let monsters = &self.rules.monsters;
        let rank = monsters.roster.window(depth).start + self.rng.below(monsters.roster.width);
        let places = monsters.places_for(rank, birth == Birth::Guardian);
        self.rng.between(places.start, places.end - 1)
    }

    /// A sleeping monster, not yet on any level.
    pub fn monster(&mut self, id: SpeciesId, depth: i32, at: Pos, birth: Birth) -> Creature {
        let rules = &self.rules.monsters;
        let species = self.rules.species(id);
        let toughening = rules.toughening(depth);
        let mut monster = Creature {
            species: Some(id),
            at,
            level: species.level + toughening,
            armor_class: rules.armor_at(species, depth),
            traits: species.traits,
            resists: species.resists,
            needs_plus: species.needs_plus,
            guardian: birth == Birth::Guardian,
            ..Creature::new(CreatureId(self.dungeon.next_serial()), 0)
        };
        monster.gain_powers(self.rules, |power| !power.latent);
        match rules.rolls {
            Rolls::ByLevel { xp_for_hit_points } => {
                let (dice, extra) = rules.hit_dice_at(species, depth);
                monster.hp = self.rng.roll_many(i32::from(dice.count) + extra, dice.sides.into());
                monster.experience = species.xp + 10 * toughening;
                if xp_for_hit_points {
                    monster.experience += experience_bonus(monster.level, monster.hp);
                }
            }
            Rolls::BySpecies => self.individualize(&mut monster, species, depth, birth),
        }
        if monster.has(Trait::Merchant) {
            monster.level = depth / 2 + 1;
            monster.experience = 100 * depth;
            self.stock_merchant(&mut monster);
        }
        if let Some(armory) = rules.armory {
            self.equip(&mut monster, species, armory, depth, birth);
        }
        monster.max_hp = monster.hp;
        if let Some((name, _)) = species.tool.filter(|&(_, chance)| self.rng.chance(chance))
            && let Some(kind) = self.rules.items.named(ItemClass::Tool, name)
        {
            monster.pack.push(self.rules, self.plain_item(kind));
        }
        if rules.hasted_from.is_some_and(|from| depth >= from) {
            monster.conditions.begin(Condition::Hasted);
        }
        if monster.has(Trait::Mimics) {
            monster.disguise = Some(match random_guise(self.rules, self.rng, depth) {
                Guise::Monster(None) => Guise::Monster(self.draw_species(depth, Birth::Placed)),
                guise => guise,
            });
        }
        monster
    }

    /// Rolls a monster's hit points and attributes.
    fn individualize(
        &mut self,
        monster: &mut Creature,
        species: &Species,

        depth: i32,
        birth: Birth,
    ) {
        let (Dice { count, sides, plus }, extra) = self.rules.monsters.hit_dice_at(species, depth);
        let (count, sides) = (i32::from(count) + extra, i32::from(sides));
        let (dull, keen) = (i32::from(species.intelligence.0), i32::from(species.intelligence.1));
        let (rolled, wits) = if birth.is_maximal() {
            (count * sides, keen)
        } else {
            (self.rng.roll_many(count, sides), dull + self.rng.below(keen - dull))
        };
        monster.hp = (rolled + i32::from(plus)).max(1);
        monster.experience = species.xp + species.xp_per_hp * monster.hp;
        monster.attributes.set(Attribute::Intelligence, wits + extra);
        monster.attributes.set(Attribute::Strength, species.strength.into());
        monster.attributes.set(Attribute::Dexterity, species.dexterity.into());
        for attribute in [Attribute::Wisdom, Attribute::Constitution, Attribute::Charisma] {
            monster.attributes.set(attribute, self.rng.between(8, 11));
        }
        if monster.has(Trait::Unique) {
            self.dungeon.living_uniques.extend(monster.species);
            monster.tactics.zapping = 35;
        } else if !birth.is_maximal() && monster.has(Trait::Lurks) && self.rng.one_in(5) {
            monster.traits.remove(Trait::Lurks);
        }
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
