//! What monsters do to others, beyond their blows.

use super::table::table_row;
use super::{Check, Effect};
use crate::base::Chance;

table_row! {
    /// Some effects, and when a monster applies them.
    Power(
        /// Its name, by which saves also refer to it.
        name: &'static str,
        /// When it is used.
        trigger: Trigger,
        /// What it does.
        effects: &'static [Effect],
    ) {
        /// Whether it is used on other monsters, as well as on the hero.
        on_monsters: bool = false,
        /// Whether cancellation leaves it.
        innate: bool = false,
        /// Whether it is had only by a merchant that has caught a thief.
        latent: bool = false,
        /// The rounds between its returns, for a monster that renews its powers.
        renews_every: Option<u64> = None,
    }
}

/// When a power is used. A monster's powers are tried in the order of its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// When its melee attack hits.
    Hit,
    /// When it has a wake check, and the hero meets its eyes.
    Gaze,
    /// When it is hit, before it takes the damage.
    Struck,
    /// When it chooses, in place of a step or a blow.
    Ranged(Ranged),
}

/// When a monster chooses a power. Those that need no aim come before its artifact and its sticks,
/// and the aimed ones after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranged {
    /// The square of the distance to its target must be below this.
    pub within: i32,
    /// Whether it needs a clear shot.
    pub aimed: bool,
    /// It does not bother if this holds.
    pub unless: Option<Check>,
    /// How likely it is to.
    pub urge: Urge,
    /// The paces that it takes, where time goes by segments.
    pub paces: i32,
    /// Whose blow spoils it in that time.
    pub spoilt_by: SpoiltBy,
}

impl Ranged {
    /// At any distance, along a clear line.
    pub const fn shot(urge: Urge, paces: i32) -> Self {
        Self {
            within: i32::MAX,
            aimed: true,
            unless: None,
            urge,
            paces,
            spoilt_by: SpoiltBy::Nobody,
        }
    }
}

/// How likely a monster is to choose a power. The last three fall as it tires or is spoilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urge {
    /// By this chance.
    Chance(Chance),
    /// By this chance; but of several breaths, only the first that it has left is considered.
    Breath(Chance),
    /// By its level, if there is room for what it would call.
    Summoning,
    /// By its urge to cast, which is halved with its foe beside it.
    Casting,
    /// By its urge to call on its artifact.
    Invoking,
}

/// Whose blow spoils a power that is being made ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpoiltBy {
    Nobody,
    Hero,
    Anyone,
}

impl Power {
    /// Whether any of its effects passes a test.
    pub fn does(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.effects.iter().any(|effect| effect.any(&test))
    }

    /// When it is chosen, if it is used from afar.
    pub const fn ranged(&self) -> Option<&Ranged> {
        match &self.trigger {
            Trigger::Ranged(ranged) => Some(ranged),
            _ => None,
        }
    }
}
