//! What the dungeon keeps from one level to the next.

use serde::{Deserialize, Serialize};

use super::{Atlas, Creature};
use crate::rules::{KindId, SpeciesId};

/// What outlasts a level, other than the hero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dungeon {
    pub max_depth: i32,
    /// The depth beyond which levels are fresh. Only magic makes it less than `max_depth`.
    pub frontier: i32,
    /// The deepest level, if there is one.
    pub bottom: Option<i32>,
    /// The rounds by which the dungeon has grown more dangerous. Magic can change it.
    pub elapsed: u64,
    /// The artifact that wins the game, if the Amulet does not.
    pub quest: Option<KindId>,
    /// The unique monsters that are alive.
    pub living_uniques: Vec<SpeciesId>,
    /// Each entry is one fewer that a species can summon from now on.
    pub summonings: Vec<SpeciesId>,
    /// Monsters on their way down to the next level.
    pub fallen: Vec<Creature>,
    /// How many levels have been made at each depth, from depth 0.
    pub visits: Vec<u32>,
    /// Levels made since any food was.
    pub famine: i32,
    /// Rounds until the next try at a wanderer.
    pub wanderer_countdown: i32,
    pub extinct: Vec<SpeciesId>,
    /// The one-of-a-kind items that have been made.
    pub uniques_made: Vec<KindId>,
    /// The last number given to a creature or an item.
    pub last_serial: u32,
    /// Empty unless the dungeon branches.
    #[serde(default)]
    pub atlas: Atlas,
}

impl Dungeon {
    /// Counts an arrival at a depth, and returns its number.
    pub fn visit(&mut self, depth: i32) -> u32 {
        self.max_depth = self.max_depth.max(depth);
        self.visits.resize(self.max_depth as usize + 1, 0);
        self.visits[depth as usize] += 1;
        self.visits[depth as usize]
    }

    pub fn next_serial(&mut self) -> u32 {
        self.last_serial += 1;
        self.last_serial
    }
}
