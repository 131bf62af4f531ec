//! The parameters of effects.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};

use super::Cause;
use crate::base::{Amount, Dice};

/// What a bolt is made of. Whatever resists a gas resists all magic of the same effect.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum Element {
    Lightning,
    Fire,
    Cold,
    /// Breathed; it also eats armor.
    Acid,
    Chlorine,
    /// Breathed; it paralyses.
    NerveGas,
    SleepGas,
    SlowGas,
    ConfusionGas,
    FearGas,
}

/// Whom some effects are applied to, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    /// Their source.
    Source,
    /// The first creature in the line of aim.
    Ray,
    /// Every other monster within so many steps of their source.
    Near(i32),
    /// Every monster on the level.
    Level,
}

/// A number of hit points, which may depend on the source of an effect or on its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitPoints {
    Roll(Dice),
    /// The dice of a wand, or of a staff.
    ByForm {
        wand: Dice,
        staff: Dice,
    },
    /// A die for each of the source's levels.
    PerLevel {
        sides: i32,
    },
    /// The hero's hit die over a divisor, rolled for each of his levels and some extra times.
    HitDice {
        divisor: i32,
        extra: i32,
    },
    /// As many as the source has.
    OfSource,
    /// A quarter of the target's, rounded down.
    Quarter,
    /// Half of the target's, rounded up.
    Half,
    All,
}

/// Harm done to a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub amount: HitPoints,
    /// What a hero dies of, if not of the monster that is its source.
    pub cause: Option<Cause>,
    pub kills: Kills,
    /// A saving throw that halves it.
    pub halved_by: Option<Save>,
}

impl Damage {
    /// Ordinary damage from a monster.
    pub const fn of(amount: HitPoints) -> Self {
        Self { amount, cause: None, kills: Kills::IfEnough, halved_by: None }
    }
}

/// When damage kills. Otherwise it leaves a hit point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kills {
    /// If it is as much as its target has.
    IfEnough,
    /// Only if it is more.
    IfMore,
    Never,
}

/// What a saving throw is made against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Save {
    /// Poison or paralysis.
    Poison,
    Petrification,
    Wand,
    Breath,
    Magic,
}

/// What a further dose does to a condition that the hero is in already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// Its time is added.
    Extends,
    /// Its time is added to a timer. If he has it for good, or is immune, nothing seems to happen.
    ExtendsTimer,
    /// Nothing.
    Wasted,
}

/// When the hero is told that he is in a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    Always,
    IfNew,
    Never,
}

/// The figures of haste.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haste {
    pub rounds: Amount,
    /// How long it lasts after undoing slowness, if at all.
    pub after_slowness: Option<Amount>,
    /// The turns for which a second dose makes him faint.
    pub faint: Amount,
    pub overdose: Overdose,
}

/// What a second dose of haste does to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overdose {
    Ends,
    Extends,
    LastsForGood,
}

/// Which monsters a drain of life reaches, and how hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drain {
    /// Those of his area share what he loses, and are roused.
    Area,
    /// Those of his room and its lower and right edge, or else those beside him, share all that he
    /// had, and sleep on.
    Room,
    /// Those beside him share all that he had, as an attack. A unique may save for half.
    Adjacent,
}

/// Where and how a created monster appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appears {
    /// Asleep beside the hero, and perhaps on a scroll of scare monster.
    Beside { on_wards: bool },
    /// Awake, within two steps.
    Hunting,
}

/// The armor that corrosion eats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// Suits that rust, and bracers.
    Metal,
    /// Suits that dissolve.
    Soft,
    /// Any suit.
    Any,
}

/// What a moment of detection shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sought {
    /// Magical items, on the floor or carried.
    Magic,
    Food,
    Gold,
    /// Monsters, as their true letters.
    Monsters,
}

/// What an item is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Identify,
    Enchant,
    Uncurse,
    /// To be made proof against rust.
    Protect,
    Charge,
}
