//! The states that a creature can be in.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};

/// A state that a creature is in, for a time or for good.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u64", serialize_repr = "list")]
pub enum Condition {
    /// Most steps go astray.
    Confused,
    Blind,
    /// Sees monsters and items as other ones.
    Hallucinating,
    /// Floats over traps, items and stairs.
    Levitating,
    /// Acts twice as often.
    Hasted,
    /// Acts half as often.
    Slowed,
    /// A monster that does nothing until it is roused.
    Held,
    SeeingInvisible,
    /// Knows where every monster on the level is.
    DetectingMonsters,
    /// The next hit confuses its victim.
    HandsGlowing,
    /// Paralysed, asleep, fainted or trapped, until its countdown ends.
    Frozen,
    /// Moves as if confused, and at half speed.
    Dancing,
    /// Dies when it runs out.
    Suffocating,
    /// Does not heal.
    Diseased,
    /// Loses a hit point a round to each parasite.
    Infested,
    /// Loses five hit points a round, and does not heal.
    Rotting,
    /// Is less likely to hit.
    Sickened,
    /// Has lost strength, which returns when it runs out.
    Sapped,
    /// Steps in half the time, and sets off no trap.
    Flying,
    /// Walks through rock, and dies if it ends there.
    Phasing,
    Invisible,
    /// Cannot be confused.
    ClearHeaded,
    FireResistant,
    ColdResistant,
    ShockResistant,
    /// Has borrowed or lost experience levels for a time.
    Skilled,
    /// The hero cannot go nearer to one monster.
    Afraid,
    /// A monster that has become the hero's pet.
    Charmed,
    Fleeing,
    /// A monster that flees for good.
    Turned,
    /// A statue.
    Petrified,
    /// A pet that follows the hero, and must be fed.
    Tame,
    /// A monster that wanders, and attacks nobody until it is harmed.
    Peaceful,
}

impl Condition {
    /// Whether the hero can tell that he is in it, and so notices when it ends.
    pub(crate) const fn is_perceptible(self) -> bool {
        !matches!(self, Self::SeeingInvisible | Self::DetectingMonsters)
    }
}

/// Why the hero loses turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HelplessCause {
    Sleep,
    Paralysis,
    Gas,
    /// A second dose of haste.
    Overdose,
    Hunger,
    /// A trap that holds him fast.
    Trap,
}
