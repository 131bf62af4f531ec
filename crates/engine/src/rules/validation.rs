//! Finds what would keep a rule set from working: a name that its tables lack, or a rule that needs
//! another.

use enumset::EnumSet;

use super::{
    Avoid, Check, Clock, Condition, Corridors, Diagonals, Due, Effect, Extra, FixedItem, FloorPlan,
    Geography, ItemClass, ItemKind, Phase, Piece, Place, Power, Ruleset, Species, Stocking,
    StrengthScale, Trait, TrapKind, Varies,
};
use crate::base::Chance;

/// Why a rule set cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// It names a monster, a class or an item that its tables lack.
    #[error("it has no {0} called {1:?}")]
    UnknownName(&'static str, &'static str),
    /// Two rows of one table have this name.
    #[error("two rows of a table are called {0:?}")]
    DuplicateName(&'static str),
    /// One of its rules needs another, as this says.
    #[error("{0}")]
    Conflict(&'static str),
}

type Checked = Result<(), RuleError>;

impl Ruleset {
    /// Checks that every name in the rules is in their tables, and that the rules work together.
    ///
    /// # Errors
    /// The first thing that is wrong.
    pub fn validate(&self) -> Checked {
        if let Some((_, reason)) = self.requirements().into_iter().find(|&(met, _)| !met) {
            return Err(RuleError::Conflict(reason));
        }
        distinct(self.monsters.species.iter().map(|species| species.name))?;
        self.monsters.species.iter().try_for_each(|species| self.check_species(species))?;
        for class in EnumSet::all() {
            distinct(self.items.kinds(class).iter().map(|kind| kind.name))?;
            self.items.kinds(class).iter().try_for_each(|kind| self.check_kind(class, kind))?;
        }
        for entry in self.hero.kit.iter().chain(self.wizard.outfit) {
            self.find_item(entry.class, entry.kind)?;
        }
        self.find_item(ItemClass::Weapon, self.levels.traps.arrow)?;
        for shelf in self.levels.posts().iter().flat_map(|posts| posts.starting_stock) {
            shelf.kinds.iter().try_for_each(|&(name, _)| self.find_item(shelf.class, name))?;
        }
        if let Some(armory) = self.monsters.armory {
            let listed =
                [armory.weapons, armory.thrown, armory.wielded, &[armory.daggers]].concat();
            for name in armory.ammunition.iter().map(|&(name, _)| name).chain(listed) {
                self.find_item(ItemClass::Weapon, name)?;
            }
        }
        for &(_, name) in self.pets.iter().flat_map(|pets| pets.species) {
            self.find_species(name)?;
        }
        self.check_classes()?;
        self.geography().map_or(Ok(()), |geography| self.check_geography(geography))
    }

    /// Each thing that must be true, and how to say that it is not.
    #[rustfmt::skip]
    fn requirements(&self) -> [(bool, &'static str); 23] {
        let Self { hero, levels, monsters, items, .. } = self;
        let runs = |phase| self.time.phases.contains(&phase);
        let has_trap = |kind| levels.traps.kinds.contains(&kind);
        let by_danger = matches!(levels.stocking, Stocking::ByDanger { .. });
        let lasting = self.geography().is_some();
        let is_stocked = |&(class, _): &(ItemClass, i32)| items.kinds(class).iter().any(|it| it.odds > 0);
        let is_owned = |kind: &ItemKind| monsters.species.iter().any(|it| it.artifact == Some(kind.name));
        let item_spots = [levels.item_spot, levels.amulet_spot, levels.landing_spot];
        let fits_an_id = |class| items.kinds(class).len() <= 256;
        let FloorPlan { origin: (left, top), sector_height, .. } = levels.plan;
        [
            (runs(Phase::Monsters) == (self.time.clock == Clock::Rounds), "monsters need a phase where time goes by rounds, and only there"),
            (runs(Phase::Timers), "without the phase of timers, no condition would end"),
            (runs(Phase::Pets) || self.pets.is_none() && monsters.with(Trait::Tameable).is_none(), "pets need their phase"),
            (runs(Phase::Decay) || items.corpse().is_none(), "corpses need the phase of decay"),
            (runs(Phase::Luck) || !hero.luck, "luck needs its phase"),
            (runs(Phase::Energy) || self.classes.is_none(), "classes need the phase of energy"),
            (self.classes.is_some() || !hero.experience.is_empty(), "a hero with no class needs a table of experience"),
            (self.classes.is_none() || hero.strength_scale == StrengthScale::Attribute, "classes need strength to be an attribute"),
            ((1..=26).contains(&items.pack_slots) && hero.kit.len() <= items.pack_slots as usize, "the pack must have from 1 to 26 slots, and room for the kit"),
            (monsters.species.first().is_some_and(|it| it.traits.is_disjoint(Trait::Unique | Trait::Unplaced)), "the bestiary must begin with an ordinary species"),
            (monsters.species.len() <= 256 && EnumSet::all().iter().all(fits_an_id) && monsters.species.iter().all(|it| it.powers.len() <= 32), "a table has at most 256 rows, and a species at most 32 powers"),
            (!items.class_odds.is_empty() && items.class_odds.iter().all(is_stocked) && !items.foods.is_empty(), "each class of item that is found needs a kind with odds, and there must be food"),
            (by_danger || !items.amulets.is_empty() && levels.amulet_depth <= 1000, "the Amulet must exist, at a depth that can be reached"),
            (!by_danger || monsters.armory.is_some() && !items.artifacts.is_empty() && items.artifacts.iter().all(is_owned), "a quest needs artifacts, an owner for each, and an armory to give it them"),
            (by_danger || !has_trap(TrapKind::MazeEntrance), "only a dungeon that is stocked by danger has maze entrances"),
            (if lasting { !has_trap(TrapKind::Pool) } else { !has_trap(TrapKind::Pit) && !has_trap(TrapKind::Hole) }, "pits and holes need levels that last, which cannot have pools"),
            (levels.plan.corridors == Corridors::Square || self.combat.diagonals != Diagonals::BothOpen && !lasting, "slanting corridors need diagonals that can walk them, and levels that do not last"),
            ((0..=1).contains(&left) && matches!((top, sector_height), (0, 7..=8) | (1, 7)), "sectors begin in column 0 or 1, and have 7 rows from row 0 or 1, or 8 from row 0"),
            (self.has_positive_divisors(), "a figure that the rules divide by must be positive"),
            (items.piles || !items.falls_in_place, "items that fall in place must be able to pile up"),
            (items.piles || item_spots.iter().all(|spot| spot.contains(Avoid::Items)), "where items cannot pile up, each must be placed clear of the others"),
            (!lasting || levels.has_obstacles && hero.extras.contains(Extra::DoorsAndTools) && self.combat.diagonals == Diagonals::NotByDoors, "levels that last need steps that meet obstacles, the commands for doors, and their rule of diagonals"),
            (!lasting || levels.teleports_to_open_floor && self.time.wanderers_come_unseen && items.falls_in_place, "levels that last may have no rooms, so creatures must come to open floor, and items fall in place"),
        ]
    }

    fn has_positive_divisors(&self) -> bool {
        let mut divisors = vec![self.monsters.toughening_per_armor, self.combat.saves.span];
        for class in self.classes.iter().flat_map(|rules| rules.classes) {
            divisors.extend([class.skill.span, class.saves.span]);
            divisors.extend(class.rapid_attacks);
        }
        divisors.iter().all(|&divisor| divisor > 0)
            && !matches!(self.levels.stocking, Stocking::ByDanger { rounds_per_level: 0, .. })
    }

    fn check_species(&self, species: &Species) -> Checked {
        distinct(species.powers.iter().map(|power| power.name))?;
        species.powers.iter().try_for_each(|power| self.check_power(power))?;
        if let Some(name) = species.grows_into {
            self.find_species(name)?;
        }
        if let Some(name) = species.artifact {
            self.find_item(ItemClass::Artifact, name)?;
        }
        species.tool.map_or(Ok(()), |(name, _)| self.find_item(ItemClass::Tool, name))
    }

    fn check_power(&self, power: &Power) -> Checked {
        if let Some(check) = power.ranged().and_then(|ranged| ranged.unless) {
            self.check_check(check)?;
        }
        self.check_effects(power.effects)
    }

    fn check_kind(&self, class: ItemClass, kind: &ItemKind) -> Checked {
        for name in kind.unique_else.into_iter().chain(kind.poses_as) {
            self.find_item(class, name)?;
        }
        if let Some(name) = kind.weapon.launcher {
            self.find_item(ItemClass::Weapon, name)?;
        }
        if let Varies::Potion(names) = kind.magic.varies {
            names.iter().try_for_each(|name| self.find_item(ItemClass::Potion, name))?;
        }
        if let Some((_, Due::Conversion(name))) = kind.magic.delay {
            self.find_class(name)?;
        }
        let magic = &kind.magic;
        let mut lists = vec![magic.effects, magic.if_taken, magic.each_round, magic.monster_use];
        lists.extend([magic.if_blessed, magic.if_cursed, magic.if_used].into_iter().flatten());
        if let Some(relic) = kind.weapon.relic {
            lists.extend(relic.on_hit.iter().map(|&(_, effects)| effects).chain([relic.gaze]));
            if let Some(power) = &relic.power {
                self.check_power(power)?;
            }
        }
        lists.into_iter().try_for_each(|effects| self.check_effects(effects))
    }

    fn check_effects(&self, effects: &[Effect]) -> Checked {
        effects.iter().try_for_each(|effect| match *effect {
            Effect::Only(check) | Effect::Unless(check) => self.check_check(check),
            Effect::If { check, then, otherwise } => self
                .check_check(check)
                .and(self.check_effects(then))
                .and(self.check_effects(otherwise)),
            Effect::OneOf(inner) | Effect::On(_, inner) => self.check_effects(inner),
            Effect::Shoot(bolt) => self.check_effects(bolt.effects),
            Effect::Breathe(bolts) => {
                bolts.iter().try_for_each(|it| self.check_effects(it.effects))
            }
            Effect::Choose { spells, .. } => {
                spells.iter().try_for_each(|it| self.check_effects(it.effects))
            }
            Effect::AnyStick(names) => {
                names.iter().try_for_each(|it| self.find_item(ItemClass::Stick, it))
            }
            Effect::Write(name) => self.find_item(ItemClass::Scroll, name),
            Effect::Summon { species, .. } => self.find_species(species),
            Effect::Rise { .. } | Effect::Plunge | Effect::Entomb if self.geography().is_some() => {
                Err(RuleError::Conflict("where levels last, no magic lifts, plunges or entombs"))
            }
            Effect::Entomb | Effect::Apply { condition: Condition::Phasing, .. }
                if !self.combat.rock_shelters =>
            {
                Err(RuleError::Conflict(
                    "magic that can leave the hero in rock needs rock that shelters",
                ))
            }
            Effect::Recharge { every: 0, .. }
            | Effect::GrowExperience { parts: ..=0 }
            | Effect::RestoreAttributes { points: ..0 }
            | Effect::Tire(Chance { out_of: ..=0, .. }) => {
                Err(RuleError::Conflict("an effect divides by nothing, or restores less than that"))
            }
            Effect::DropBoulders if self.geography().is_none() => {
                Err(RuleError::Conflict("boulders need levels that last"))
            }
            _ => Ok(()),
        })
    }

    fn check_check(&self, check: Check) -> Checked {
        match check {
            Check::Any(all) | Check::All(all) => {
                all.iter().try_for_each(|&it| self.check_check(it))
            }
            Check::IsA(name) => self.find_species(name),
            _ => Ok(()),
        }
    }

    fn check_classes(&self) -> Checked {
        let Some(rules) = &self.classes else { return Ok(()) };
        distinct(rules.classes.iter().map(|class| class.name))?;
        self.find_class(rules.fallen)?;
        self.find_item(ItemClass::Weapon, rules.common_sword)?;
        self.find_item(ItemClass::Armor, rules.light_armor)?;
        if let Some(name) = rules.no_armor {
            self.find_item(ItemClass::Misc, name)?;
        }
        rules.schools.concat().iter().try_for_each(|spell| self.check_effects(spell.effects))?;
        for class in rules.classes {
            // A kit is bought, so it means nothing without a post.
            let kit = if self.levels.posts().is_some() { class.kit.concat() } else { Vec::new() };
            kit.into_iter()
                .chain(class.specialty)
                .try_for_each(|(class, name)| self.find_item(class, name))?;
        }
        Ok(())
    }

    fn check_geography(&self, geography: &Geography) -> Checked {
        let has = |place| geography.landmarks.iter().any(|landmark| landmark.place == place);
        if ![Place::Vault, Place::Galleries, Place::Oracle, Place::Puzzle].into_iter().all(has) {
            return Err(RuleError::Conflict(
                "each branch needs its last level, and Sokoban the Oracle",
            ));
        }
        let find_all =
            |items: &[FixedItem]| items.iter().try_for_each(|it| self.find_item(it.class, it.kind));
        geography.natives.iter().try_for_each(|(name, _)| self.find_species(name))?;
        geography.ghost_goods.iter().try_for_each(|(_, items)| find_all(items))?;
        let templates = geography.landmarks.iter().filter_map(|landmark| landmark.template);
        let stock = templates.flat_map(|template| template.stock).chain(geography.cave_stock);
        stock.copied().flatten().chain(geography.chamber_stock).try_for_each(|it| match it.piece {
            Piece::Monster(names) => names.iter().try_for_each(|name| self.find_species(name)),
            Piece::Peaceful(name) | Piece::Swimmer(name, _) => self.find_species(name),
            Piece::Item(items) => find_all(items),
            Piece::AnyOf(class) if self.items.kinds(class).is_empty() => {
                Err(RuleError::UnknownName("class of item", class.name()))
            }
            _ => Ok(()),
        })
    }

    fn find_species(&self, name: &'static str) -> Checked {
        self.monsters.named(name).map(drop).ok_or(RuleError::UnknownName("species", name))
    }

    fn find_item(&self, class: ItemClass, name: &'static str) -> Checked {
        self.items.named(class, name).map(drop).ok_or(RuleError::UnknownName(class.name(), name))
    }

    fn find_class(&self, name: &'static str) -> Checked {
        let found = self.classes.and_then(|classes| classes.named(name));
        found.map(drop).ok_or(RuleError::UnknownName("class", name))
    }
}

fn distinct(names: impl Iterator<Item = &'static str>) -> Checked {
    let mut seen = std::collections::BTreeSet::new();
    for name in names {
        if !seen.insert(name) {
            return Err(RuleError::DuplicateName(name));
        }
    }
    Ok(())
}
