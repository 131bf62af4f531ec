//! A game as it is stored: whole, or with each dormant level apart.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::legend::{Legend, RestoreError, Translator};
use super::{Game, invariants};
use crate::generate;
use crate::prelude::*;

/// A stored game that has been read but not yet checked.
#[derive(Clone, Debug, Deserialize)]
pub struct Snapshot {
    rules: String,
    legend: Legend,
    world: World<()>,
    #[serde(default)]
    stamps: Vec<u32>,
    #[serde(default)]
    levels: Vec<LevelSnapshot>,
}

/// The borrowed twin of [`Snapshot`].
#[derive(Serialize)]
struct Stored<'a> {
    rules: &'a str,
    legend: Legend<&'static str>,
    world: &'a World,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stamps: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    levels: Vec<DormantLevel<'a>>,
}

/// A level that the hero has left, ready to be stored. It serializes to a [`LevelSnapshot`].
#[derive(Debug, Serialize)]
pub struct DormantLevel<'a> {
    legend: Legend<&'static str>,
    dormant: &'a Dormant,
}

/// A stored level that has been read but not yet checked.
#[derive(Clone, Debug, Deserialize)]
pub struct LevelSnapshot {
    legend: Legend,
    dormant: Dormant,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { levels: self.dormant_levels().collect(), ..self.stored() }.serialize(serializer)
    }
}

impl DormantLevel<'_> {
    /// A number that no other level of the game has, nor this one after another visit.
    pub fn stamp(&self) -> u32 {
        self.dormant.stamp
    }
}

impl Snapshot {
    /// The [stamps](DormantLevel::stamp) of the levels that it needs and does not hold.
    pub fn missing_levels(&self) -> Vec<u32> {
        let held = |stamp: &u32| self.levels.iter().any(|level| level.dormant.stamp == *stamp);
        self.stamps.iter().copied().filter(|stamp| !held(stamp)).collect()
    }

    /// Gives it a level that was stored apart.
    pub fn add_level(&mut self, level: LevelSnapshot) {
        self.levels.push(level);
    }
}

impl Game {
    fn stored(&self) -> Stored<'_> {
        let world = &self.world;
        let rules = self.world.rules;
        let stamps = world.dungeon.atlas.dormant.iter().map(|level| level.stamp).collect();
        Stored { rules: rules.name, legend: Legend::of(rules), world, stamps, levels: Vec::new() }
    }

    /// The levels that the hero has left and may come back to.
    pub fn dormant_levels(&self) -> impl Iterator<Item = DormantLevel<'_>> {
        let dormant = self.world.dungeon.atlas.dormant.iter();
        dormant.map(|dormant| DormantLevel { legend: Legend::of(self.world.rules), dormant })
    }

    /// The game without its [dormant levels](Self::dormant_levels), for storing those apart. It
    /// serializes to a [`Snapshot`] that needs them [added](Snapshot::add_level).
    pub fn active_part(&self) -> impl Serialize {
        self.stored()
    }

    /// Resumes a stored game, after checking that it is one that could really be.
    pub fn restore(rules: &'static Ruleset, snapshot: Snapshot) -> Result<Self, RestoreError> {
        if snapshot.rules != rules.name {
            return Err(RestoreError::OtherRules(snapshot.rules));
        }
        let mut world = snapshot.world.under(rules);
        Translator { rules, legend: &snapshot.legend }.world(&mut world)?;
        if !snapshot.levels.iter().map(|level| level.dormant.stamp).eq(snapshot.stamps) {
            return Err(RestoreError::Impossible("a level is missing"));
        }
        for LevelSnapshot { legend, mut dormant } in snapshot.levels {
            let translator = Translator { rules, legend: &legend };
            translator.level(&mut dormant.level)?;
            translator.memory(&mut dormant.memory)?;
            world.dungeon.atlas.dormant.push(Arc::new(dormant));
        }
        invariants::check(&world)
            .and_then(|()| invariants::check_absent_levels(&world))
            .map_err(RestoreError::Impossible)?;
        generate::deal_appearances(&mut world);
        Ok(Self { world })
    }
}
