//! The names of species, powers and kinds, which travel with whatever is stored, so that it still opens
//! after the tables have changed.

use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// Why a snapshot cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// It belongs to another rule set, named here.
    #[error("it was played under the rules {0:?}")]
    OtherRules(String),
    /// It holds a monster or item, named here, that the rules do not have.
    #[error("it holds {0:?}, which these rules do not have")]
    UnknownContent(String),
    /// It describes something that no game could reach.
    #[error("its contents are impossible: {0}")]
    Impossible(&'static str),
}

type Done = Result<(), RestoreError>;

const UNLISTED: RestoreError = RestoreError::Impossible("a monster or item has no name");

/// What the numbers in something stored stood for. `S` is a borrowed name when writing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Legend<S = String> {
    species: Vec<S>,
    /// The powers of each species.
    powers: Vec<Vec<S>>,
    kinds: Vec<(ItemClass, Vec<S>)>,
    classes: Vec<S>,
}

impl Legend<&'static str> {
    pub fn of(rules: &Ruleset) -> Self {
        let names = |class| rules.items.kinds(class).iter().map(|kind| kind.name).collect();
        let powers = |species: &Species| species.powers.iter().map(|power| power.name).collect();
        Self {
            species: rules.monsters.species.iter().map(|species| species.name).collect(),
            powers: rules.monsters.species.iter().map(powers).collect(),
            kinds: enumset::EnumSet::all().iter().map(|class| (class, names(class))).collect(),
            classes: rules.classes.iter().flat_map(|all| all.classes).map(|it| it.name).collect(),
        }
    }
}

/// Translates stored numbers to places in today's tables.
pub struct Translator<'a> {
    pub rules: &'static Ruleset,
    pub legend: &'a Legend,
}

fn look_up<T>(name: Option<&String>, find: impl Fn(&str) -> Option<T>) -> Result<T, RestoreError> {
    let name = name.ok_or(UNLISTED)?;
    find(name).ok_or_else(|| RestoreError::UnknownContent(name.clone()))
}

impl Translator<'_> {
    fn species(&self, id: &mut SpeciesId) -> Done {
        *id = look_up(self.legend.species.get(id.index()), |name| self.rules.monsters.named(name))?;
        Ok(())
    }

    fn kind(&self, id: &mut KindId) -> Done {
        let table = self.legend.kinds.iter().find(|(class, _)| *class == id.class());
        let name = table.and_then(|(_, names)| names.get(id.index()));
        *id = look_up(name, |name| self.rules.items.named(id.class(), name))?;
        Ok(())
    }

    fn class(&self, id: &mut ClassId) -> Done {
        *id = look_up(self.legend.classes.get(id.index()), |name| self.rules.classes?.named(name))?;
        Ok(())
    }

    fn item(&self, item: &mut Item) -> Done {
        match &mut item.payload {
            Some(ItemPayload::Potion(potion)) => self.kind(potion)?,
            Some(ItemPayload::Corpse(Some(species))) => self.species(species)?,
            Some(ItemPayload::Class(class)) => self.class(class)?,
            _ => {}
        }
        item.contents.iter_mut().try_for_each(|inner| self.item(inner))?;
        self.kind(&mut item.kind)
    }

    fn powers(&self, monster: &mut Creature, stored: SpeciesId, species: SpeciesId) -> Done {
        let names = self.legend.powers.get(stored.index()).ok_or(UNLISTED)?;
        let powers = self.rules.species(species).powers;
        let place_of = |old: usize| {
            look_up(names.get(old), |name| powers.iter().position(|it| it.name == name))
        };
        let had = std::mem::take(&mut monster.powers);
        for old in (0..32).filter(|old| had >> old & 1 == 1) {
            monster.powers |= 1 << place_of(old)?;
        }
        if let Some(Plan::Power { place, .. }) = &mut monster.tactics.plan {
            *place = place_of(usize::from(*place))? as u8;
        }
        Ok(())
    }

    fn creature(&self, creature: &mut Creature) -> Done {
        if let Some(stored) = creature.species {
            let mut species = stored;
            self.species(&mut species)?;
            creature.species = Some(species);
            self.powers(creature, stored, species)?;
        }
        if let Some(Guise::Monster(Some(posed))) = &mut creature.disguise {
            self.species(posed)?;
        }
        creature.pack.items_mut().iter_mut().try_for_each(|item| self.item(item))?;
        creature.pack.take_stock(self.rules);
        Ok(())
    }

    pub fn level(&self, level: &mut Level) -> Done {
        level.reindex();
        level.monsters_mut().iter_mut().try_for_each(|monster| self.creature(monster))?;
        level.items_mut().try_for_each(|item| self.item(item))
    }

    pub fn memory(&self, memory: &mut Memory) -> Done {
        memory.pets.iter_mut().try_for_each(|pet| self.species(&mut pet.species))?;
        memory.marks.iter_mut().try_for_each(|(_, mark)| match mark {
            Glimpse::Monster(species) => self.species(species),
            _ => Ok(()),
        })
    }

    pub fn world(&self, world: &mut World) -> Done {
        self.creature(&mut world.hero.body)?;
        if let Some(id) = &mut world.hero.progress.class {
            self.class(id)?;
        }
        self.level(&mut world.level)?;
        self.memory(&mut world.memory)?;
        let dungeon = &mut world.dungeon;
        let lore = &mut world.lore;
        dungeon.atlas.waiting_bones.iter_mut().try_for_each(|(_, level)| self.level(level))?;
        dungeon.fallen.iter_mut().try_for_each(|monster| self.creature(monster))?;
        let lists = [&mut dungeon.summonings, &mut dungeon.living_uniques, &mut dungeon.extinct];
        let slain = lore.kills.iter_mut().map(|(id, _)| id);
        lists.into_iter().flatten().chain(slain).try_for_each(|id| self.species(id))?;
        let made = dungeon.quest.iter_mut().chain(&mut dungeon.uniques_made);
        let dealt = lore.kinds.ids_mut().chain(&mut lore.last_used);
        let taught = match &mut world.hero.pending {
            Some(Pending::Alter { teaches, .. }) => teaches.as_mut(),
            _ => None,
        };
        made.chain(dealt).chain(taught).try_for_each(|id| self.kind(id))?;
        lore.kinds.sort();
        if let Some(Fate::Died(Cause::Monster(killer))) = &mut world.fate {
            self.species(killer)?;
        }
        Ok(())
    }
}
