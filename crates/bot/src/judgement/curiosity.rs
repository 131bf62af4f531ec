//! What to spend an identification on.

use yendor_engine::rules::{ItemClass, ItemKind};
use yendor_engine::{Slot, View};

use super::{gear, worth};
use crate::memory::{Pack, PackItem, Role};

// Ranks, of which only the order counts.
const RING_BONUS: f32 = 10.0;
const RING: f32 = 9.0;
/// What may be worth much, and is too risky to try.
const RISKY: f32 = 7.5;
const STICK: f32 = 7.0;
const RISKY_WEAPON: f32 = 6.0;
const PRECIOUS_POTION: f32 = 6.0;
/// From here up, a thing is worth the last of his spell points.
pub const PRESSING: f32 = 6.0;
const SCROLL: f32 = 5.0;
const POTION: f32 = 4.0;
const ODDMENT: f32 = 3.5;
/// Magic that identifies anything is kept for this much.
pub const MATTERS: f32 = 3.0;
/// A suit as good as his own. Each point of armor moves it by one.
const SUIT: f32 = 2.5;
const WEAPON: f32 = 1.0;
/// A scroll that identifies one class is spent on this much.
pub const BARELY_MATTERS: f32 = 0.5;
/// A weapon that does no more damage than this is not worth knowing.
const FEEBLE: f32 = 4.0;

/// How much it would be worth to identify a thing.
pub fn of(view: View<'_>, pack: &Pack, thing: &PackItem) -> f32 {
    if let Some(rank) = of_risky(view, pack, thing) {
        return rank;
    }
    let has_bonus = thing.kind.is_some_and(|it| it.quality.graded);
    match (thing.class, thing.role) {
        (ItemClass::Ring, Role::Unknown) => RING,
        (ItemClass::Ring, _) if !thing.appraised && has_bonus => RING_BONUS,
        (ItemClass::Stick, Role::Unknown | Role::Ray) => STICK,
        (ItemClass::Potion, Role::Unknown) if seeks_lasting_haste(view) => PRECIOUS_POTION,
        (ItemClass::Potion, Role::Unknown) => POTION,
        (ItemClass::Scroll, Role::Unknown) => SCROLL,
        (ItemClass::Armor, _) if !thing.appraised => {
            let worn = pack.in_slot(Slot::Body).map_or(0.0, |it| gear::armor_merit(&it));
            SUIT + gear::armor_merit(thing) - worn
        }
        (ItemClass::Weapon, _) if !thing.appraised && thing.melee() > FEEBLE => WEAPON,
        _ => 0.0,
    }
}

/// Where anything may be cursed, some things cannot be learnt by use.
fn of_risky(view: View<'_>, pack: &Pack, thing: &PackItem) -> Option<f32> {
    if !view.rules().items.fortunes || thing.appraised {
        return None;
    }
    let is_useful =
        || view.item(thing.letter).is_some_and(|it| worth::worth(view, pack, 0.0, &it) > 0.0);
    // A hero with no suit may wear a cloak and bracers.
    let is_unarmored = view.in_slot(Slot::Body).is_none();
    match (thing.class, thing.role) {
        (ItemClass::Misc, Role::Unknown) if is_unarmored => Some(RISKY),
        (ItemClass::Misc, Role::Unknown) => Some(ODDMENT),
        (ItemClass::Misc, Role::Gear) if is_useful() => Some(RISKY),
        (ItemClass::Scroll, Role::Unknown) => Some(RISKY),
        (ItemClass::Weapon, _) if thing.count == 1 && is_useful() => Some(RISKY_WEAPON),
        _ => None,
    }
}

/// Two potions of haste together can be worth the game, so one must not go to a test.
fn seeks_lasting_haste(view: View<'_>) -> bool {
    let is_it = |kind: &ItemKind| Role::of(ItemClass::Potion, kind) == Role::Haste { lasts: true };
    let rules = view.rules();
    let is_known = || {
        let known = view.discoveries(ItemClass::Potion);
        known.iter().filter_map(|it| it.kind).any(|kind| is_it(rules.kind(kind)))
    };
    rules.items.potions.iter().any(is_it) && !is_known()
}
