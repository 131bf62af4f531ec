//! A question that waits for its answer, with what the answer will be used for.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::CreatureId;
use crate::protocol::Question;
use crate::rules::{ItemClass, KindId, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Pending {
    Character,
    TrapKind,
    Overloaded,
    Destination,
    Consultation,
    Wish,
    Wares { merchant: CreatureId },
    Identify { offered: EnumSet<ItemClass>, accepted: EnumSet<ItemClass>, optional: bool },
    Genocide { by_name: bool, reported: bool },
    /// The kind that it `teaches` is learnt if the magic turns out to do anything.
    Alter { purpose: Purpose, potency: i32, teaches: Option<KindId> },
    /// With the serial of the artifact whose spells are on offer.
    Spell { artifact: u32 },
    Container { class: ItemClass, serial: u32 },
}

impl Pending {
    /// As much of it as the hero is told.
    pub fn question(self) -> Question {
        match self {
            Self::Character => Question::Character,
            Self::TrapKind => Question::TrapKind,
            Self::Overloaded => Question::Overloaded,
            Self::Destination => Question::Destination,
            Self::Consultation => Question::Consultation,
            Self::Wish => Question::Wish,
            Self::Wares { .. } => Question::Wares,
            Self::Identify { offered, accepted, optional } => {
                Question::Identify { offered, accepted, optional }
            }
            Self::Genocide { by_name: true, .. } => Question::Species,
            Self::Genocide { by_name: false, .. } => Question::Genocide,
            Self::Alter { purpose, .. } => Question::Item(purpose),
            Self::Spell { .. } => Question::Power,
            Self::Container { class, .. } => Question::Container(class),
        }
    }
}
