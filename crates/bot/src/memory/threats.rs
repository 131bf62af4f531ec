//! What the bot fears in a monster, read from the effects of its powers.

use enumset::{EnumSet, enum_set};
use yendor_engine::rules::{
    Attribute, Cause, Condition, Effect, Material, Power, Sensation, Species, Trait, Trigger,
};

/// They take hit points every round, until they are cured.
pub const DEADLY_AILMENTS: EnumSet<Condition> = enum_set!(Condition::Infested | Condition::Rotting);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    Invisible,
    ConfusingGaze,
    Rusts,
    StealsItems,
    /// Its hit takes strength.
    Weakens,
    /// The same, by a bite.
    Bites,
    /// Every hit costs him turns.
    Paralyzes,
    /// The same, until the cold kills him.
    Freezes,
    /// Its hit leaves an ailment that kills unless it is cured.
    Festers,
    /// It can hold him fast.
    Grips,
    /// It blows up when it is struck.
    Explodes,
}

impl Threat {
    pub fn is_posed_by(self, species: &Species) -> bool {
        let is_invisible = self == Self::Invisible && species.traits.contains(Trait::Invisible);
        is_invisible || species.powers.iter().any(|power| self.is_in(power))
    }

    fn is_in(self, power: &Power) -> bool {
        match self {
            Self::Invisible => false,
            Self::ConfusingGaze => {
                power.trigger == Trigger::Gaze
                    && power.does(|it| {
                        matches!(it, Effect::Apply { condition: Condition::Confused, .. })
                    })
            }
            Self::Rusts => power.does(|it| *it == Effect::Corrode(Material::Metal)),
            Self::StealsItems => power.does(|it| matches!(it, Effect::StealItem { .. })),
            Self::Weakens => power.does(|it| {
                matches!(it, Effect::ChangeAttribute { attribute: Some(Attribute::Strength), .. })
            }),
            Self::Bites => {
                Self::Weakens.is_in(power)
                    && power.does(|it| *it == Effect::Feel(Sensation::BiteResisted))
            }
            Self::Paralyzes => {
                power.does(|it| matches!(it, Effect::Paralyze { .. }))
                    && !power.does(|it| *it == Effect::Spend)
            }
            Self::Festers => power.does(
                |it| matches!(it, Effect::Apply { condition, .. } if DEADLY_AILMENTS.contains(*condition)),
            ),
            Self::Grips => power.does(|it| *it == Effect::Grip),
            Self::Explodes => power.does(|it| matches!(it, Effect::Blast { .. })),
            Self::Freezes => power.does(
                |it| matches!(it, Effect::Harm(harm) if harm.cause == Some(Cause::Hypothermia)),
            ),
        }
    }
}
