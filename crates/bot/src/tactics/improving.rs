//! The potions and scrolls that do lasting good, each used at the moment when it does the most.

use yendor_engine::rules::Condition;
use yendor_engine::{Hunger, Slot};

use super::turn::{Decision, Turn, consume};
use crate::intention::Intention;
use crate::judgement::{gear, outlook};
use crate::memory::{PackItem, Role, Threat};

pub fn improve(turn: &mut Turn<'_>) -> Option<Decision> {
    let thing = turn.memory.pack.things().find(|thing| is_due(turn, thing))?;
    if turn.threats.is_empty() { consume(*thing, Intention::GrowingStronger) } else { None }
}

fn is_due(turn: &Turn<'_>, thing: &PackItem) -> bool {
    let view = turn.view;
    let status = &turn.status;
    let pack = &turn.memory.pack;
    let is_sapped = status.strength < status.best_strength;
    let is_past_venom = || {
        let comes = |ability| outlook::is_native(view, view.depth() + 1, ability);
        view.depth() > 5 && !comes(Threat::Weakens)
    };
    match thing.role {
        // On lost strength it would be wasted, as restoring brings back no more than the best.
        Role::GainStrength => {
            !is_sapped
                || (is_past_venom() || status.strength.damage() < 0)
                    && pack.find(Role::RestoreStrength).is_none()
        }
        Role::RestoreStrength => {
            let loss = status.best_strength.damage() - status.strength.damage();
            is_sapped && (loss > 0 || is_past_venom())
        }
        // Each level takes twice the experience of the last.
        Role::RaiseLevel => status.level >= 8 || view.depth() >= 11,
        Role::EnchantArmor | Role::ProtectArmor => {
            gear::best_armor(pack).is_some_and(|suit| suit.slot.is_some())
        }
        Role::EnchantWeapon => pack.in_slot(Slot::Hand).is_some_and(|it| !it.is_stopgap()),
        Role::Genocide => true,
        // Waking puts him on guard.
        Role::Sleep => {
            turn.memory.stomach.off_guard && status.hunger <= Hunger::Fed && turn.health() > 0.9
        }
        // A second dose on top of the first makes it last for good.
        Role::Haste { lasts: true } => {
            !pack.quickened && (thing.count > 1 || turn.is(Condition::Hasted))
        }
        _ => false,
    }
}
