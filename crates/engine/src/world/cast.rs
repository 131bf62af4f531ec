//! Who applies some effects, to whom, and with what.

use super::{CreatureId, HERO, Item};
use crate::base::Direction;
use crate::rules::Effect;

#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub source: CreatureId,
    pub target: CreatureId,
    pub item: Option<&'a Item>,
    /// An effect that needs one and has none goes a random way.
    pub aim: Option<Direction>,
    /// The place of the power in use, among those of the source's species.
    pub power: Option<usize>,
    /// For the effects of a weapon, the damage so far. It is dealt with the rest of the blow's.
    pub blow_damage: Option<i32>,
}

impl<'a> Cast<'a> {
    pub fn new(source: CreatureId, target: CreatureId) -> Self {
        Self { source, target, item: None, aim: None, power: None, blow_damage: None }
    }

    /// The hero's own magic.
    pub fn by_hero(item: Option<&'a Item>, aim: Option<Direction>) -> Self {
        Self { item, aim, ..Self::new(HERO, HERO) }
    }
}

/// Effects are recursive by nature: a blow may apply an effect, and an effect may strike a blow.
/// So the rules below `effects` reach it through this one trait, which it implements for `World`.
pub trait ApplyEffects {
    /// Applies a list of effects, and tells whether any was evident.
    fn apply(&mut self, effects: &[Effect], cast: &mut Cast) -> bool;
}
