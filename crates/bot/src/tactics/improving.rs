//! The potions and scrolls that do lasting good, each used at the moment when it does the most.

use yendor_engine::rules::{Condition, Strength};
use yendor_engine::{Hunger, Slot, Status, View};

use super::turn::{Decision, Turn, consume};
use crate::intention::Intention;
use crate::judgement::{gear, outlook};
use crate::memory::{PackItem, Role, Threat};

/// The levels ahead that must be free of what saps strength, for it to be safe.
const VENOM_AHEAD: i32 = 4;
/// Each level takes twice the experience of the last, so one is raised at this level or depth.
const LATE_LEVEL: i32 = 8;
const LATE_DEPTH: i32 = 7;
/// The share of his hit points with which he can afford to sleep.
const SAFE_TO_SLEEP: f32 = 0.9;

pub fn improve(turn: &mut Turn<'_>) -> Option<Decision> {
    let thing = turn.memory.pack.things().find(|thing| is_due(turn, thing))?;
    if turn.threats.is_empty() { consume(*thing, Intention::GrowingStronger) } else { None }
}

fn is_past_venom(view: View<'_>) -> bool {
    (view.depth() + 1..=view.depth() + VENOM_AHEAD)
        .all(|it| !outlook::is_native(view, it, Threat::Weakens))
}

/// On lost strength it is half wasted, as restoring brings back no more than the best.
pub fn pays_to_gain_strength(turn: &Turn<'_>) -> bool {
    let Status { strength, best_strength, .. } = turn.status;
    if strength >= best_strength {
        return true;
    }
    let tells = Strength::of(strength.points + 1).damage() > strength.damage();
    let is_needed = tells || strength.damage() < 0 || is_past_venom(turn.view);
    is_needed && turn.memory.pack.find(Role::RestoreStrength).is_none()
}

fn is_due(turn: &Turn<'_>, thing: &PackItem) -> bool {
    let view = turn.view;
    let status = &turn.status;
    let pack = &turn.memory.pack;
    let is_sapped = status.strength < status.best_strength;
    match thing.role {
        Role::GainStrength => pays_to_gain_strength(turn),
        Role::RestoreStrength => {
            let loss = status.best_strength.damage() - status.strength.damage();
            is_sapped && (loss > 0 || is_past_venom(view))
        }
        Role::RaiseLevel => status.level >= LATE_LEVEL || view.depth() >= LATE_DEPTH,
        Role::EnchantArmor | Role::ProtectArmor => {
            // A hero with no suit can still choose a ring or a weapon.
            gear::best_armor(pack).map_or(view.rules().items.fortunes, |suit| suit.slot.is_some())
        }
        Role::EnchantWeapon => pack.in_slot(Slot::Hand).is_some_and(|it| !it.is_stopgap()),
        Role::Genocide => true,
        // Waking puts him on guard.
        Role::Sleep => {
            turn.memory.stomach.off_guard
                && status.hunger <= Hunger::Fed
                && turn.health() > SAFE_TO_SLEEP
        }
        // A second dose on top of the first makes it last for good.
        Role::Haste { lasts: true } => {
            !pack.quickened && (thing.count > 1 || turn.is(Condition::Hasted))
        }
        _ => false,
    }
}
