//! The causes of death.

use serde::{Deserialize, Serialize};

use super::SpeciesId;

/// What killed the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Monster(SpeciesId),
    Arrow,
    Dart,
    /// His own bolt.
    Bolt,
    Starvation,
    /// Being frozen too long.
    Hypothermia,
    Poison,
    CursedPotion,
    Petrification,
    Suffocation,
    Parasite,
    Drowning,
    Rot,
    FailedConstitution,
    FailedStrength,
    ChokingDust,
    Strangulation,
    Fall,
    Artifact,
    Choking,
    Scroll,
    /// Kicking something solid.
    Kick,
    /// A bad corpse.
    BadMeat,
}
