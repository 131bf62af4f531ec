//! Finding out what things are.

use yendor_engine::rules::{Condition, Effect, ItemClass, ItemKind};
use yendor_engine::{Command, Direction, Slot, Status};

use super::turn::{Decision, Turn, consume, decide};
use super::{improving, rings};
use crate::intention::Intention;
use crate::judgement::{curiosity, fortunes, gear, unknowns};
use crate::memory::{PackItem, Role, RoutePurpose, is_friend};

/// He experiments with this share of his hit points, and no monster within so many steps.
const WELL_ENOUGH: f32 = 0.8;
const ELBOW_ROOM: i32 = 3;
/// In levels of depth: the worth of a point of damage, of knowing a useful potion when he has
/// one, of a useful potion drunk for nothing, and of haste that lasts.
const POINT_OF_DAMAGE: f32 = 0.6;
const KNOWLEDGE: f32 = 0.25;
const WASTE: f32 = 0.1;
const LASTING_HASTE: f32 = 10.0;
/// The depth that most heroes reach, and the potions that he finds on each level.
const USUAL_END: i32 = 17;
const POTIONS_A_LEVEL: f32 = 0.7;
/// In levels, the cost of waiting until all his food is gone. A part of it costs by its square.
const ALL_HIS_FOOD: f32 = 8.0;
/// A scroll that identifies more classes than this is as good as one that identifies all.
const FEW_CLASSES: usize = 3;
/// A bolt that flies further than this does not come back to him.
const BOLT_ROOM: usize = 3;

pub fn identify(turn: &mut Turn<'_>) -> Option<Decision> {
    let pack = &turn.memory.pack;
    let is_useful = |scroll: &&PackItem| {
        let Role::Identify(classes) = scroll.role else { return false };
        let is_general = classes.len() > FEW_CLASSES;
        let least = if is_general { curiosity::MATTERS } else { curiosity::BARELY_MATTERS };
        pack.things()
            .any(|it| classes.contains(it.class) && curiosity::of(turn.view, pack, it) > least)
    };
    if !turn.threats.is_empty() {
        return None;
    }
    consume(*pack.things().find(is_useful)?, Intention::Identifying)
}

/// Takes what is unknown to the stairs, and tries it there.
pub fn go_and_experiment(turn: &mut Turn<'_>) -> Option<Decision> {
    let experiment = try_unknown(turn)?;
    match turn.stairs() {
        Some(stairs) if stairs != turn.here => {
            turn.walk_to(RoutePurpose::Stairs, stairs, Intention::GoingToExperiment)
        }
        _ => Some(experiment),
    }
}

/// Uses what is unknown, if the hero is well and nothing is near.
pub fn try_unknown(turn: &mut Turn<'_>) -> Option<Decision> {
    let unknown = turn.memory.pack.things().filter(|thing| thing.role == Role::Unknown);
    let disturbed = !turn.threats.is_empty()
        || turn.memory.foes.present().any(|foe| foe.at.steps_to(turn.here) < ELBOW_ROOM);
    if turn.health() < WELL_ENOUGH || disturbed || turn.is(Condition::Hallucinating) {
        return None;
    }
    // Scrolls come first, as one of them may identify the rest.
    let due = unknown.clone().filter(|thing| is_due_for_trial(turn, thing));
    let urgency = |it: &PackItem| it.count as f32 + f32::from(it.class == ItemClass::Scroll);
    if let Some(thing) = gear::best(due, urgency) {
        return consume(thing, Intention::TryingUnknown);
    }
    let stick = unknown.clone().find(|thing| thing.class == ItemClass::Stick);
    rings::try_ring(turn).or_else(|| try_stick(turn, stick?))
}

fn is_due_for_trial(turn: &Turn<'_>, thing: &PackItem) -> bool {
    let view = turn.view;
    let pack = &turn.memory.pack;
    if fortunes::is_best_untried(view, pack, turn.supply(), thing) {
        return false;
    }
    match thing.class {
        // An enchantment would go to the bow.
        ItemClass::Scroll if pack.in_slot(Slot::Hand).is_some_and(|it| it.is_stopgap()) => false,
        ItemClass::Scroll => thing.count > 1 || view.depth() > 1,
        ItemClass::Potion => {
            let crowded = view.slots_used() >= view.rules().items.pack_slots - 1;
            let worth = unknowns::expected(view, thing, |kind| worth_of_tasting(turn, thing, kind));
            crowded || worth.is_some_and(|worth| worth > 0.0)
        }
        _ => false,
    }
}

/// In levels of depth: what he gains by drinking an unknown potion now, if it is of this kind.
fn worth_of_tasting(turn: &Turn<'_>, potion: &PackItem, kind: &ItemKind) -> f32 {
    let Status { strength, best_strength, .. } = turn.status;
    let lost = (best_strength.damage() - strength.damage()) as f32;
    let known = KNOWLEDGE * (potion.count as f32 - 0.5);
    match Role::of(ItemClass::Potion, kind) {
        Role::GainStrength if improving::pays_to_gain_strength(turn) => POINT_OF_DAMAGE,
        Role::GainStrength => known - WASTE,
        Role::RestoreStrength if lost > 0.0 => known + POINT_OF_DAMAGE * lost,
        Role::RestoreStrength => known - WASTE,
        Role::RaiseLevel => POINT_OF_DAMAGE,
        Role::Haste { lasts: true } if potion.count > 1 => LASTING_HASTE,
        Role::Haste { lasts: true } => -LASTING_HASTE * chance_of_another(turn, kind),
        Role::Heal { .. } | Role::Haste { .. } => known - WASTE,
        _ => -kind.magic.effects.iter().map(|effect| harm_of(turn, effect)).sum::<f32>(),
    }
}

/// The chance that he finds a potion of this kind before the monsters get too strong for him.
fn chance_of_another(turn: &Turn<'_>, kind: &ItemKind) -> f32 {
    let levels_left = (USUAL_END - turn.view.depth()).max(1) as f32;
    (levels_left * POTIONS_A_LEVEL * kind.odds as f32 / 100.0).min(1.0)
}

/// In levels of depth, what a bad potion does.
fn harm_of(turn: &Turn<'_>, effect: &Effect) -> f32 {
    let weakens =
        |it: &Effect| matches!(it, Effect::ChangeAttribute { points, .. } if points.max() < 0);
    if effect.any(&weakens) {
        let can_mend = turn.find(Role::RestoreStrength).is_some();
        return if can_mend || turn.status.strength.damage() == 0 {
            WASTE
        } else {
            POINT_OF_DAMAGE
        };
    }
    let Effect::Apply { condition, rounds: Some(rounds), .. } = *effect else { return 0.0 };
    let has_cure = turn.memory.pack.things().any(|it| matches!(it.role, Role::Heal { .. }));
    let share_of_food = rounds.max() as f32 / turn.supply().max(1.0);
    match condition {
        Condition::Blind if has_cure => WASTE,
        Condition::Blind | Condition::Hallucinating => ALL_HIS_FOOD * share_of_food * share_of_food,
        _ => 0.0,
    }
}

/// Zaps at nothing, and where a bolt has room not to come back.
fn try_stick(turn: &Turn<'_>, stick: &PackItem) -> Option<Decision> {
    // It may drain the life of a friend in any direction.
    if turn.view.monsters().any(is_friend) {
        return None;
    }
    let is_clear = |&way: &Direction| {
        let is_vacant =
            |at| turn.memory.foes.at(at).is_none() && turn.view.monster_at(at).is_none();
        turn.flight(way).count() > BOLT_ROOM && turn.flight(way).all(is_vacant)
    };
    let direction = Some(Direction::ALL.into_iter().find(is_clear)?);
    decide(Command::Zap { item: stick.letter, direction }, Intention::TryingStick)
}
