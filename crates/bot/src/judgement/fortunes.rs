//! What to leave untried, where anything may be cursed or blessed.

use yendor_engine::View;
use yendor_engine::rules::{Condition, Effect, ItemKind, ItemProperty, Purpose};

use super::{unknowns, worth};
use crate::memory::{Pack, PackItem, Role};

/// The end of his hopes, in the measure of [`worth`].
const DOOM: f32 = 15.0;
/// The same of a level or a wish, of a point of a random attribute, and of knowing a good potion.
const WINDFALL: f32 = 2.0;
const ATTRIBUTE: f32 = 0.25;
const KNOWLEDGE: f32 = 0.1;
/// The same, of identifying one thing.
const IDENTIFYING: f32 = 0.5;

/// What some effects do for a hero with nothing near, and food for `supply` rounds.
fn outcome(view: View<'_>, supply: f32, effects: &[Effect]) -> f32 {
    let is_fatal = |effect: &Effect| match *effect {
        Effect::Plunge => true,
        Effect::Blast { damage, .. } => damage.max() >= view.status().hp,
        _ => false,
    };
    if effects.iter().any(|effect| effect.any(&is_fatal)) {
        return -DOOM;
    }
    let gain = |effect: &Effect| match *effect {
        Effect::Alter { purpose: Purpose::Enchant | Purpose::Protect, potency } => potency as f32,
        Effect::Alter { purpose: Purpose::Identify, .. } => IDENTIFYING,
        Effect::IdentifyPack | Effect::Wish | Effect::GainLevel => WINDFALL,
        Effect::CursePack | Effect::LoseLevels { .. } => -WINDFALL,
        Effect::ChangeAttribute { points, .. } => ATTRIBUTE * points.max() as f32,
        Effect::Heal { .. } | Effect::Hasten(_) | Effect::RestoreAttributes { .. } => KNOWLEDGE,
        Effect::Apply { condition: Condition::Blind, rounds: Some(rounds), .. } => {
            let share = (rounds.max() as f32 / supply.max(1.0)).min(1.0);
            -DOOM * share * share
        }
        _ => 0.0,
    };
    effects.iter().map(gain).sum()
}

/// What he gains by using a potion or a scroll of this kind now, rather than keeping it.
fn gain_by_trying(view: View<'_>, pack: &Pack, supply: f32, kind: &ItemKind) -> f32 {
    let magic = &kind.magic;
    if Role::of_effects(magic.effects) == Role::CureAilments {
        // Untried, it would still be found in time by a hero who is dying.
        let has_another = pack.find(Role::CureAilments).is_some();
        return if has_another {
            0.0
        } else {
            -worth::property_worth(view, ItemProperty::SustainHealth, 0)
        };
    }
    let cursed = kind.quality.cursed_odds as f32 / 100.0;
    let blessed = (1.0 - cursed) * kind.quality.blessed_odds as f32 / 100.0;
    cursed * outcome(view, supply, magic.if_cursed.unwrap_or(magic.effects))
        + blessed * outcome(view, supply, magic.if_blessed.unwrap_or(magic.effects))
        + (1.0 - cursed - blessed) * outcome(view, supply, magic.effects)
}

/// Whether an unknown potion or scroll would, on average, do more harm than good just now.
pub fn is_best_untried(view: View<'_>, pack: &Pack, supply: f32, thing: &PackItem) -> bool {
    let gain = |kind| gain_by_trying(view, pack, supply, kind);
    view.rules().items.fortunes && unknowns::expected(view, thing, gain).is_some_and(|it| it < 0.0)
}
