//! What items do by being worn or carried.

use enumset::EnumSetType;

/// What a worn item grants, for better or worse.
#[derive(Debug, Hash, EnumSetType)]
pub enum ItemProperty {
    /// Its bonus improves armor class.
    Protection,
    /// Its bonus is added to strength.
    Strength,
    /// Its bonus helps melee blows to hit.
    Accuracy,
    /// Its bonus is added to melee damage.
    Damage,
    /// Poison and the like take nothing from strength or any other attribute.
    SustainAttributes,
    /// A search every round.
    Searching,
    SeeInvisible,
    /// Every new monster is roused.
    Aggravation,
    /// A hit point every round.
    Regeneration,
    /// A teleport one round in fifty.
    Teleportitis,
    /// Mean monsters sleep on.
    Stealth,
    /// Armor does not rust.
    MaintainArmor,
    /// Its bonus is added to intelligence.
    Intelligence,
    /// Its bonus is added to wisdom.
    Wisdom,
    /// Its bonus is added to dexterity.
    Dexterity,
    /// Strength counts as 18, or 3 if it is cursed.
    FixedStrength,
    /// Dexterity counts as 18, or 3 if it is cursed.
    FixedDexterity,
    /// Its bonus improves armor class, but not saving throws.
    Armoring,
    /// The first attack of each monster but the cleverest misses.
    Displacement,
    /// Lurkers are seen, and sleep and pain do not overcome the wearer.
    Alertness,
    /// No disease, infestation or rot takes hold.
    SustainHealth,
    /// A quarter is taken off the load, or added if it is cursed.
    Carrying,
    /// Every room that the wearer is in becomes lit.
    Illumination,
    /// One step in four goes astray.
    Delusion,
    /// Nothing frightens the wearer.
    Heroism,
    FireResistance,
    ColdResistance,
    /// Melee blows heal the wearer by half their damage.
    Vampirism,
    /// The wearer cannot be slowed, gripped or suffocated.
    FreeAction,
    TeleportControl,
    /// The wearer sets off no trap but a pool.
    LightFoot,
    Dancing,
    /// The wearer has no spells, prayers or chants.
    Powerless,
    /// Chlorine does no harm.
    Adaptation,
    /// No bolt or breath does harm.
    BoltProof,
    AbsorbsMissiles,
    /// Damage dice always give their most.
    PerfectBlows,
    /// Any class can pray and turn undead.
    Piety,
    /// Food is sensed on arriving at each level.
    SensesFood,
    /// No dust can choke the wearer.
    Unchokable,
    /// Luck counts as 3 more and good luck does not fade; if it is cursed, the reverse.
    Luck,
    /// Bolts rebound, and gazes fail.
    Reflection,
}
