//! What a ring is worth. A merit of 1 is that of a point to hit.

use yendor_engine::View;
use yendor_engine::rules::{ItemKind, ItemProperty};

use super::outlook::is_native;
use super::unknowns;
use crate::memory::{PackItem, Stomach, Threat};

/// A point of armor or of damage.
const POINT: f32 = 1.5;
const STEALTH: f32 = 3.0;
const MENDING: f32 = 9.0;
const SEARCHING: f32 = 0.4;
/// At the depths of the monsters that they are an answer to.
const SEEING_INVISIBLE: f32 = 2.5;
const MAINTAINING_ARMOR: f32 = 1.5;
const SUSTAINING_STRENGTH: f32 = 1.0;
/// What stays on his finger for good.
const AGGRAVATION: f32 = -8.0;
const TELEPORTITIS: f32 = -3.0;
const SAVING_FOOD: f32 = 0.5;
/// The bonus of a ring that has one and is not cursed, on average.
const USUAL_BONUS: f32 = 1.5;
/// From this experience level he heals faster without a ring of regeneration.
const VETERAN: i32 = 11;

/// The ring that makes a threat harmless.
pub fn answer_to(threat: Threat) -> Option<ItemProperty> {
    match threat {
        Threat::Invisible => Some(ItemProperty::SeeInvisible),
        Threat::Rusts => Some(ItemProperty::MaintainArmor),
        Threat::Bites => Some(ItemProperty::SustainAttributes),
        _ => None,
    }
}

/// The good that a ring does at this depth, less its food at `food_price` for each unit of upkeep.
/// If it may be cursed, that is counted in.
pub fn merit(view: View<'_>, ring: &PackItem, food_price: f32) -> f32 {
    let of_kind = |kind: &'static ItemKind, plus| {
        let upkeep = Stomach::upkeep(&PackItem { kind: Some(kind), ..*ring });
        let thrift = if upkeep < 0.0 { SAVING_FOOD } else { 0.0 };
        merit_of(view, kind, plus, ring.slot.is_some()) + thrift - food_price * upkeep
    };
    let outcome = |kind: &'static ItemKind| {
        if ring.appraised {
            of_kind(kind, ring.plus as f32)
        } else if ring.tried {
            if kind.quality.cursed { 0.0 } else { of_kind(kind, USUAL_BONUS) }
        } else if kind.quality.graded {
            (2.0 * of_kind(kind, USUAL_BONUS) + of_kind(kind, -1.0)) / 3.0
        } else {
            of_kind(kind, 0.0)
        }
    };
    unknowns::expected(view, ring, outcome).unwrap_or(0.0)
}

fn merit_of(view: View<'_>, kind: &ItemKind, plus: f32, is_worn: bool) -> f32 {
    let against = |threat, merit| if is_native(view, view.depth(), threat) { merit } else { 0.0 };
    // It goes on when he is badly hurt, and stays until he is well.
    let status = view.status();
    let well_from = if is_worn { status.max_hp } else { status.max_hp * 2 / 3 };
    let needs_mending = status.hp < well_from && status.level < VETERAN;
    let merit = |property| match property {
        ItemProperty::Protection | ItemProperty::Damage => POINT * plus,
        ItemProperty::Accuracy | ItemProperty::Strength => plus,
        ItemProperty::Stealth => STEALTH,
        ItemProperty::Regeneration if needs_mending => MENDING,
        ItemProperty::SeeInvisible => against(Threat::Invisible, SEEING_INVISIBLE),
        ItemProperty::MaintainArmor => against(Threat::Rusts, MAINTAINING_ARMOR),
        ItemProperty::SustainAttributes if status.strength.damage() > 0 => {
            against(Threat::Weakens, SUSTAINING_STRENGTH)
        }
        ItemProperty::Searching => SEARCHING,
        ItemProperty::Aggravation => AGGRAVATION,
        ItemProperty::Teleportitis => TELEPORTITIS,
        _ => 0.0,
    };
    kind.worn.properties.iter().map(merit).sum()
}
