//! What an item is good for, read from the rules or from what using it did.

use enumset::EnumSet;
use yendor_engine::rules::{
    Condition, Drain, Effect, HitPoints, ItemClass, ItemKind, Overdose, Purpose, Sensation, Targets,
};
use yendor_engine::{Command, Event};

use super::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unknown,
    /// A stick that shows nothing when it is zapped at nothing.
    Ray,
    Junk,
    /// Anything that is eaten, worn or wielded.
    Gear,
    Heal {
        die: i32,
    },
    CureBlindness,
    /// It ends disease, parasites and rot.
    CureAilments,
    GainStrength,
    RestoreStrength,
    RaiseLevel,
    Haste {
        lasts: bool,
    },
    Confuse,
    Map,
    Hold,
    /// The monsters near him lose a few turns.
    Stun,
    Sleep,
    EnchantArmor,
    ProtectArmor,
    EnchantWeapon,
    Identify(EnumSet<ItemClass>),
    Ward,
    Teleport,
    /// He passes through rock, and so needs no stairs.
    Phase,
    RemoveCurse,
    Genocide,
    Light,
    Bolt,
    Missile,
    /// It takes half of his hit points, and as many from the monsters; if blunt, twice as many.
    Drain {
        blunt: bool,
    },
    Polymorph,
    Slow,
    SendAway,
    Cancel,
}

impl Role {
    pub fn of(class: ItemClass, kind: &ItemKind) -> Self {
        if kind.wards {
            return Self::Ward;
        }
        match class {
            ItemClass::Potion | ItemClass::Scroll | ItemClass::Stick => {
                Self::of_effects(kind.magic.effects)
            }
            ItemClass::Misc
                if kind.magic.if_used.map(Self::of_effects) == Some(Self::CureAilments) =>
            {
                Self::CureAilments
            }
            _ => Self::Gear,
        }
    }

    pub fn of_effects(effects: &[Effect]) -> Self {
        effects.iter().find_map(Self::of_effect).unwrap_or(Self::Junk)
    }

    fn of_effect(effect: &Effect) -> Option<Self> {
        Some(match *effect {
            Effect::Heal { amount: HitPoints::PerLevel { sides }, .. } => Self::Heal { die: sides },
            Effect::Heal { amount: HitPoints::HitDice { divisor, .. }, .. } => {
                Self::Heal { die: 8 / divisor }
            }
            Effect::Cure(Condition::Blind) => Self::CureBlindness,
            Effect::Cure(Condition::Infested) => Self::CureAilments,
            Effect::ChangeAttribute { points, .. } if points.min() > 0 => Self::GainStrength,
            Effect::RestoreStrength | Effect::RestoreAttributes { .. } => Self::RestoreStrength,
            Effect::GainLevel => Self::RaiseLevel,
            Effect::Hasten(haste) => {
                Self::Haste { lasts: haste.overdose == Overdose::LastsForGood }
            }
            Effect::Apply { condition: Condition::HandsGlowing, .. } => Self::Confuse,
            Effect::Apply { condition: Condition::Phasing, .. } => Self::Phase,
            Effect::Map { .. } => Self::Map,
            Effect::HoldMonsters { .. } => Self::Hold,
            Effect::Paralyze { .. } => Self::Sleep,
            Effect::EnchantArmor(_) => Self::EnchantArmor,
            Effect::ProtectArmor => Self::ProtectArmor,
            Effect::EnchantWeapon { .. } => Self::EnchantWeapon,
            Effect::Identify { classes, also, .. } => Self::Identify(classes | also),
            Effect::Alter { purpose, potency: 1.. } => match purpose {
                Purpose::Enchant => Self::EnchantArmor,
                Purpose::Protect => Self::ProtectArmor,
                Purpose::Identify => Self::Identify(EnumSet::all()),
                Purpose::Uncurse => Self::RemoveCurse,
                Purpose::Charge => return None,
            },
            Effect::Teleport => Self::Teleport,
            Effect::RemoveCurse { .. } => Self::RemoveCurse,
            Effect::Genocide { by_name: false, .. } => Self::Genocide,
            Effect::Light { .. } => Self::Light,
            Effect::Shoot(_) => Self::Bolt,
            Effect::DrainLife(drain @ (Drain::Area | Drain::Room)) => {
                Self::Drain { blunt: drain == Drain::Room }
            }
            Effect::MagicMissile { .. } => Self::Missile,
            Effect::On(Targets::Near(_), effects) => {
                effects.iter().find_map(|effect| match effect {
                    Effect::Apply { condition: Condition::Held, .. } => Some(Self::Hold),
                    Effect::Paralyze { .. } => Some(Self::Stun),
                    _ => None,
                })?
            }
            Effect::On(Targets::Ray, effects) => {
                effects.iter().find_map(|effect| match effect {
                    Effect::Polymorph { .. } => Some(Self::Polymorph),
                    Effect::Apply { condition: Condition::Slowed, .. } => Some(Self::Slow),
                    Effect::Teleport
                    | Effect::Petrify
                    | Effect::Paralyze { .. }
                    | Effect::Apply { condition: Condition::Turned, .. } => Some(Self::SendAway),
                    Effect::Cancel => Some(Self::Cancel),
                    _ => None,
                })?
            }
            _ => return None,
        })
    }

    /// What a potion or scroll that did not name itself must have been.
    pub fn shown_by(step: &Step<'_>) -> Self {
        let is_read = matches!(step.command, Command::Read(_));
        let told = step.events.iter().find_map(|event| match event {
            Event::Felt(Sensation::Warmth) if is_read => Some(Self::CureAilments),
            Event::Felt(Sensation::Warmth) => Some(Self::RestoreStrength),
            Event::Felt(Sensation::ArmorGlowsSilver | Sensation::ArmorGlowsFaintly) => {
                Some(Self::EnchantArmor)
            }
            Event::Felt(Sensation::ArmorProtected) => Some(Self::ProtectArmor),
            Event::Felt(Sensation::WatchedOver) => Some(Self::RemoveCurse),
            Event::Felt(Sensation::Laughter) => Some(Self::Ward),
            Event::Felt(Sensation::Loss | Sensation::Stillness) => Some(Self::Hold),
            Event::Felt(Sensation::ScrollVanishes) => None,
            Event::Felt(_) | Event::Detected { .. } => Some(Self::Junk),
            Event::WeaponEnchanted(_) => Some(Self::EnchantWeapon),
            Event::Began(Condition::HandsGlowing) => Some(Self::Confuse),
            Event::Began(Condition::Phasing) => Some(Self::Phase),
            Event::Began(Condition::SeeingInvisible) => Some(Self::CureBlindness),
            _ => None,
        });
        let view = step.view;
        let silent_hold = Effect::HoldMonsters { reach: 2, sleepers: true, reported: false };
        let may_hold = is_read
            && view
                .rules()
                .items
                .scrolls
                .iter()
                .any(|kind| kind.magic.effects.contains(&silent_hold))
            && !view.monsters().any(|monster| monster.at.touches(view.hero_at()));
        match told {
            Some(role) => role,
            None if view.hero_at() != step.before.at => Self::Teleport,
            None if may_hold => Self::Hold,
            None => Self::Junk,
        }
    }
}
