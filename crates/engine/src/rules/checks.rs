//! What an effect may depend on.

use super::{Condition, Element, ItemProperty, Save, Talent, Trait};
use crate::base::Chance;

/// A test of an effect's target, or a throw of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Any of these holds. They are tried in order until one does.
    Any(&'static [Check]),
    /// All of these hold. They are tried in order until one does not.
    All(&'static [Check]),
    Chance(Chance),
    /// A twenty-sided die rolls at least this.
    Rolls(i32),
    Saves(SavingThrow),
    Fails(SavingThrow),
    /// A draw below its constitution is under the source's level.
    Succumbs,
    IsHero,
    IsA(&'static str),
    Is(Condition),
    /// It is in this condition, which will not run out.
    IsForGood(Condition),
    Has(Trait),
    HasTalent(Talent),
    /// Something that it wears or carries has this property.
    Wears(ItemProperty),
    Resists(Element),
    PassesRock,
    /// It is frozen for more than so many turns, or segments.
    FrozenFor(i32),
    /// The square of its distance from the source is below this.
    Within(i32),
    /// The hero's food counter is spent.
    Starving,
    /// The source has the hero in its grip.
    Gripped,
    /// The hero is afraid of the source.
    Fears,
    /// The hero is fighting on against the source, and is not told of what does no harm.
    FightingOn,
    /// A monster stands beside the source, in the line of aim.
    MonsterAhead,
}

/// A saving throw against an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavingThrow {
    /// What it is made against.
    pub against: Save,
    /// What is added to the roll.
    pub modifier: i32,
    /// Unless this is 0, the source's level over it is added too. If negative, that is a penalty.
    pub level_divisor: i32,
}

impl Save {
    /// A throw against this, with a modifier.
    pub const fn at(self, modifier: i32) -> SavingThrow {
        SavingThrow { against: self, modifier, level_divisor: 0 }
    }
}

impl SavingThrow {
    /// The same, with the source's level over `divisor` added.
    pub const fn by_level(self, divisor: i32) -> Self {
        Self { level_divisor: divisor, ..self }
    }
}
