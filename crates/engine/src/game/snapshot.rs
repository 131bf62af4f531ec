//! A game as it is stored. Its species and kinds are numbered by a legend of names that travels
//! with it, so that it still opens after the tables have changed.

use serde::{Deserialize, Serialize, Serializer};

use super::{Game, invariants};
use crate::generate;
use crate::protocol::{Cause, Fate, Glimpse};
use crate::rules::{ItemClass, KindId, Ruleset, SpeciesId};
use crate::world::{Creature, Essence, Item, World};

/// A stored game that has been read but not yet checked.
#[derive(Clone, Debug, Deserialize)]
pub struct Snapshot {
    rules: String,
    species: Vec<String>,
    kinds: Vec<(ItemClass, Vec<String>)>,
    class: Option<String>,
    world: World<()>,
}

/// The borrowed twin of [`Snapshot`].
#[derive(Serialize)]
struct Stored<'a> {
    rules: &'a str,
    species: Vec<&'a str>,
    kinds: Vec<(ItemClass, Vec<&'a str>)>,
    class: Option<&'a str>,
    world: &'a World,
}

/// Why a snapshot cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = self.world.rules;
        let names = |class| rules.items.kinds(class).iter().map(|kind| kind.name).collect();
        Stored {
            rules: rules.name,
            species: rules.monsters.species.iter().map(|species| species.name).collect(),
            kinds: enumset::EnumSet::all().iter().map(|class| (class, names(class))).collect(),
            class: self.world.class().map(|class| class.name),
            world: &self.world,
        }
        .serialize(serializer)
    }
}

impl Snapshot {
    /// The [`Ruleset::name`] that it was played under.
    pub fn rules_name(&self) -> &str {
        &self.rules
    }
}

impl Game {
    /// Resumes a stored game, after checking that it is one that could really be.
    pub fn restore(rules: &'static Ruleset, snapshot: Snapshot) -> Result<Self, RestoreError> {
        if snapshot.rules != rules.name {
            return Err(RestoreError::OtherRules(snapshot.rules));
        }
        let legend = Legend { rules, species: snapshot.species, kinds: snapshot.kinds };
        let mut world = snapshot.world.under(rules);
        legend.renumber(&mut world)?;
        let class = |name: String| {
            rules.classes.and_then(|all| all.named(&name)).ok_or(RestoreError::UnknownContent(name))
        };
        world.hero.career.class = snapshot.class.map(class).transpose()?;
        world.level.reindex();
        invariants::check(&world).map_err(RestoreError::Impossible)?;
        generate::deal_appearances(&mut world);
        Ok(Self { world })
    }
}

/// Translates a snapshot's numbers to places in today's tables.
struct Legend {
    rules: &'static Ruleset,
    species: Vec<String>,
    kinds: Vec<(ItemClass, Vec<String>)>,
}

const UNLISTED: RestoreError = RestoreError::Impossible("a monster or item has no name");

impl Legend {
    fn species(&self, id: &mut SpeciesId) -> Result<(), RestoreError> {
        let name = self.species.get(id.index()).ok_or(UNLISTED)?;
        let today = self.rules.monsters.named(name);
        *id = today.ok_or_else(|| RestoreError::UnknownContent(name.clone()))?;
        Ok(())
    }

    fn kind(&self, id: &mut KindId) -> Result<(), RestoreError> {
        let table = self.kinds.iter().find(|(class, _)| *class == id.class());
        let name = table.and_then(|(_, names)| names.get(id.index())).ok_or(UNLISTED)?;
        let today = self.rules.items.named(id.class(), name);
        *id = today.ok_or_else(|| RestoreError::UnknownContent(name.clone()))?;
        Ok(())
    }

    fn item(&self, item: &mut Item) -> Result<(), RestoreError> {
        if let Some(Essence::Potion(potion)) = &mut item.essence {
            self.kind(potion)?;
        }
        item.contents.iter_mut().try_for_each(|inner| self.item(inner))?;
        self.kind(&mut item.kind)
    }

    fn creature(&self, creature: &mut Creature) -> Result<(), RestoreError> {
        creature.species.iter_mut().try_for_each(|id| self.species(id))?;
        creature.pack.items_mut().iter_mut().try_for_each(|item| self.item(item))?;
        creature.pack.take_stock(self.rules);
        Ok(())
    }

    fn renumber(&self, world: &mut World) -> Result<(), RestoreError> {
        self.creature(&mut world.hero.body)?;
        world.level.monsters_mut().iter_mut().try_for_each(|monster| self.creature(monster))?;
        world.level.items_mut().try_for_each(|item| self.item(item))?;
        world.dungeon.fallen.iter_mut().try_for_each(|monster| self.creature(monster))?;
        world.dungeon.quest.iter_mut().try_for_each(|id| self.kind(id))?;
        world.dungeon.summonings.iter_mut().try_for_each(|id| self.species(id))?;
        world.dungeon.abroad.iter_mut().try_for_each(|id| self.species(id))?;
        world.dungeon.extinct.iter_mut().try_for_each(|id| self.species(id))?;
        world.dungeon.uniques_made.iter_mut().try_for_each(|id| self.kind(id))?;
        world.lore.kills.iter_mut().try_for_each(|(id, _)| self.species(id))?;
        world.lore.kinds.iter_mut().try_for_each(|lore| self.kind(&mut lore.kind))?;
        let taught = world.hero.pending.iter_mut().flat_map(|pending| &mut pending.teaches);
        taught.chain(&mut world.lore.last_used).try_for_each(|id| self.kind(id))?;
        for (_, mark) in &mut world.memory.marks {
            if let Glimpse::Monster(species) = mark {
                self.species(species)?;
            }
        }
        world.lore.kinds.sort_by_key(|lore| lore.kind);
        if let Some(Fate::Died(Cause::Monster(killer))) = &mut world.fate {
            self.species(killer)?;
        }
        Ok(())
    }
}
