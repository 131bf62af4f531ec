//! What an item is good for, read from the rules or from what using it did.

use enumset::EnumSet;
use yendor_engine::rules::{Condition, Effect, ItemClass, ItemKind, Purpose, Sensation, Zap};
use yendor_engine::{Command, Event};

use super::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unknown,
    /// A stick that shows nothing when it is zapped at nothing.
    Ray,
    Junk,
    /// Anything that is eaten, worn or wielded.
    Kit,
    Heal {
        die: i32,
    },
    CureBlindness,
    GainStrength,
    RestoreStrength,
    RaiseLevel,
    Haste {
        lasts: bool,
    },
    Confuse,
    Map,
    Hold,
    Sleep,
    EnchantArmor,
    ProtectArmor,
    EnchantWeapon,
    Identify(EnumSet<ItemClass>),
    Ward,
    Teleport,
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
        match class {
            _ if kind.wards => Self::Ward,
            ItemClass::Potion | ItemClass::Scroll | ItemClass::Stick => {
                Self::of_effects(kind.effects)
            }
            _ => Self::Kit,
        }
    }

    pub fn of_effects(effects: &[Effect]) -> Self {
        effects.iter().find_map(Self::of_effect).unwrap_or(Self::Junk)
    }

    fn of_effect(effect: &Effect) -> Option<Self> {
        Some(match *effect {
            Effect::Heal { die, .. } | Effect::Mend(die) => Self::Heal { die },
            Effect::HealByClass(part) => Self::Heal { die: 8 / part },
            Effect::Cure(Condition::Blind) => Self::CureBlindness,
            Effect::GainStrength | Effect::ShiftAttribute(_, 1..) => Self::GainStrength,
            Effect::RestoreStrength | Effect::RestoreAttributes(_) => Self::RestoreStrength,
            Effect::RaiseLevel => Self::RaiseLevel,
            Effect::Haste { overdose_lasts, .. } => Self::Haste { lasts: overdose_lasts },
            Effect::Quicken { .. } => Self::Haste { lasts: false },
            Effect::GlowHands => Self::Confuse,
            Effect::MapLevel { .. } | Effect::ChartLevel => Self::Map,
            Effect::HoldMonsters { .. } => Self::Hold,
            Effect::Disable(..) => Self::Sleep,
            Effect::EnchantArmor(_) | Effect::Alter(Purpose::Enchant, 1..) => Self::EnchantArmor,
            Effect::ProtectArmor | Effect::Alter(Purpose::Protect, 1..) => Self::ProtectArmor,
            Effect::EnchantWeapon { .. } => Self::EnchantWeapon,
            Effect::Identify { classes, also, .. } => Self::Identify(classes | also),
            Effect::Alter(Purpose::Identify, _) => Self::Identify(EnumSet::all()),
            Effect::Teleport => Self::Teleport,
            Effect::RemoveCurse | Effect::Alter(Purpose::Uncurse, 1..) => Self::RemoveCurse,
            Effect::Genocide { .. } => Self::Genocide,
            Effect::Light => Self::Light,
            Effect::Bolt(_) => Self::Bolt,
            Effect::DrainLife { blunt } => Self::Drain { blunt },
            Effect::MagicMissile(_) => Self::Missile,
            Effect::Ray(zaps) => zaps.iter().find_map(|zap| match zap {
                Zap::Polymorph { .. } => Some(Self::Polymorph),
                Zap::Slow => Some(Self::Slow),
                Zap::SendAway(_) | Zap::Paralyze | Zap::Frighten => Some(Self::SendAway),
                Zap::Cancel => Some(Self::Cancel),
                _ => None,
            })?,
            _ => return None,
        })
    }

    /// What a potion or scroll that did not name itself must have been.
    pub fn shown_by(step: &Step<'_>) -> Self {
        let told = step.events.iter().find_map(|event| match event {
            Event::Felt(Sensation::Warmth) => Some(Self::RestoreStrength),
            Event::Felt(Sensation::ArmorGlowsSilver | Sensation::ArmorGlowsFaintly) => {
                Some(Self::EnchantArmor)
            }
            Event::Felt(Sensation::ArmorProtected) => Some(Self::ProtectArmor),
            Event::Felt(Sensation::WatchedOver) => Some(Self::RemoveCurse),
            Event::Felt(Sensation::Laughter) => Some(Self::Ward),
            Event::Felt(Sensation::Loss) => Some(Self::Hold),
            Event::Felt(Sensation::ScrollVanishes) => None,
            Event::Felt(_) | Event::Detected { .. } => Some(Self::Junk),
            Event::WeaponEnchanted(_) => Some(Self::EnchantWeapon),
            Event::Began(Condition::HandsGlowing) => Some(Self::Confuse),
            Event::Began(Condition::SeeingInvisible) => Some(Self::CureBlindness),
            _ => None,
        });
        let view = step.view;
        let silent_hold = Effect::HoldMonsters { sleepers: true, reported: false };
        let may_hold = matches!(step.command, Command::Read(_))
            && view.rules().items.scrolls.iter().any(|kind| kind.effects.contains(&silent_hold))
            && !view.monsters().any(|monster| monster.at.touches(view.hero_at()));
        match told {
            Some(role) => role,
            None if view.hero_at() != step.before.at => Self::Teleport,
            None if may_hold => Self::Hold,
            None => Self::Junk,
        }
    }
}
