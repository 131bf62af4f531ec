//! Which rings to wear, and when.

use yendor_engine::Command;
use yendor_engine::rules::ItemClass;

use super::outfitting::take_off;
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::{gear, rings};
use crate::memory::{PackItem, Role, Threat, actions_take_time};

/// With food for so many rounds, doubling his appetite costs as much as a ring's merit of 1. The
/// price rises with the square of the shortage.
const AMPLE_FOOD: f32 = 4400.0;
/// With more than this, a hero who is diving will not live to eat it all.
const ENOUGH_TO_DIVE: f32 = 900.0;
const DIVING_PRICE: f32 = 0.4;
const HIGHEST_PRICE: f32 = 6.0;
/// A change must gain more than this.
const MARGIN: f32 = 0.1;
/// The turns between looks at his hands.
const REVIEW: u64 = 15;

fn put_on(ring: &PackItem, intention: Intention) -> Option<Decision> {
    decide(Command::PutOn { item: ring.letter, finger: None }, intention)
}

/// A ring goes on before the monster's next blow, so it need not be fed until then.
pub fn guard_with_ring(turn: &mut Turn<'_>) -> Option<Decision> {
    let pack = &turn.memory.pack;
    let threats = [Threat::Rusts, Threat::Bites, Threat::Invisible].into_iter();
    let faced = threats.filter(|&threat| turn.threats.iter().any(|foe| foe.poses(threat)));
    let mut wanted = faced.filter_map(rings::answer_to).filter(|&it| !pack.wears(it));
    let spare = |property| pack.things().find(|it| it.role == Role::Gear && it.grants(property));
    let ring = wanted.find_map(spare).filter(|it| it.class == ItemClass::Ring)?;
    if turn.has_free_finger() { put_on(ring, Intention::GuardingWithRing) } else { None }
}

fn food_price(turn: &mut Turn<'_>) -> f32 {
    let supply = turn.supply().max(1.0);
    if supply > ENOUGH_TO_DIVE && turn.is_diving() {
        DIVING_PRICE
    } else {
        (AMPLE_FOOD / supply * AMPLE_FOOD / supply).min(HIGHEST_PRICE)
    }
}

/// Wears the rings that are worth their food.
pub fn change_rings(turn: &mut Turn<'_>) -> Option<Decision> {
    turn.memory.pack.of_class(ItemClass::Ring).next()?;
    let now = turn.view.turn();
    // Where a change takes time, `arming::wear_accessories` weighs that.
    if actions_take_time(turn.view) || !turn.threats.is_empty() || now < turn.memory.plans.rings_due
    {
        return None;
    }
    let decision = best_change(turn);
    if decision.is_none() {
        turn.memory.plans.rings_due = now + REVIEW;
    }
    decision
}

fn best_change(turn: &mut Turn<'_>) -> Option<Decision> {
    let food_price = food_price(turn);
    let pack = &turn.memory.pack;
    let merit = |ring: &PackItem| match ring.role {
        Role::Junk => f32::MIN,
        _ => rings::merit(turn.view, ring, food_price),
    };
    let mut to_shed = pack.rings_worn().filter(|it| it.role == Role::Junk || is_on_trial(turn, it));
    if let Some(decision) = to_shed.find_map(|ring| take_off(turn, ring, Intention::TestingRing)) {
        return Some(decision);
    }
    let spare = gear::best(pack.of_class(ItemClass::Ring).filter(|it| it.slot.is_none()), merit);
    let spare = spare.filter(|ring| merit(ring) > MARGIN);
    let hands_full = !turn.has_free_finger();
    let bar = if hands_full { spare.map_or(0.0, |ring| merit(&ring) - MARGIN) } else { 0.0 };
    match gear::best(pack.rings_worn().filter(|ring| !ring.cursed), |ring| -merit(ring)) {
        Some(worst) if merit(&worst) < bar => take_off(turn, &worst, Intention::RemovingRing),
        _ if hands_full => None,
        _ => put_on(&spare?, Intention::PuttingOnRing),
    }
}

/// Whether a ring may be cursed, and he could lift the curse.
fn is_on_trial(turn: &Turn<'_>, ring: &PackItem) -> bool {
    let is_doubtful = ring.role == Role::Unknown && !ring.tried;
    is_doubtful && !actions_take_time(turn.view) && turn.find(Role::RemoveCurse).is_some()
}

/// Most rings that come off again are good ones.
pub fn try_ring(turn: &Turn<'_>) -> Option<Decision> {
    let mut rings = turn.memory.pack.of_class(ItemClass::Ring).filter(|it| is_on_trial(turn, it));
    if let Some(worn) = rings.clone().find(|ring| ring.slot.is_some()) {
        return take_off(turn, worn, Intention::TestingRing);
    }
    if turn.has_free_finger() { put_on(rings.next()?, Intention::TestingRing) } else { None }
}
